title: 416. Partition Equal Subset Sum
source: https://leetcode.com/problems/partition-equal-subset-sum/
tags: [dynamic-programming-1d, medium, neetcode150]
description: |
  Return whether the values of `nums` can be dealt into two groups with the same sum. Each value
  goes into exactly one group, whatever its position.

function: canPartition
params: {nums: list<int>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 200
  1 <= nums[i] <= 100
generated_cases: true

approaches:
  DP table: [table, nested_loops]
  set of reachable sums: hash
  bitset: bits
  memoised recursion: memo

cases:
  - input: [6, 2, 9, 5]
    expected: true
  - name: odd_sum
    input: [3, 4, 8]
    expected: false
  - name: one_value
    input: [8]
    expected: false
  - name: even_sum_is_not_enough
    input: [4, 4, 6]
    expected: false
  - name: each_value_only_once
    input: [2, 3, 7]
    expected: false
  - name: largest_first_misleads
    input: [5, 5, 4, 3, 3]
    expected: true
  - name: one_value_is_half
    input: [100, 60, 40]
    expected: true
