title: 494. Target Sum
source: https://leetcode.com/problems/target-sum/
tags: [dynamic-programming-2d, medium, neetcode150]
description: |
  Give each item of `nums` a plus or a minus sign, and add the items up. Return the number of
  choices of signs for which the total is `target`. The two signs are different choices even for a
  0.

function: findTargetSumWays
params: {nums: list<int>, target: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 20
  0 <= nums[i] <= 1000
  sum(nums) <= 1000
  -1000 <= target <= 1000
generated_cases: true

approaches:
  DP table or map of sums: [table, hash, nested_loops]
  memoised recursion: memo
  plain recursion: recursion

cases:
  - input: {nums: [2, 3, 1, 4], target: 2}
    expected: 2
  - name: negative_target
    input: {nums: [5, 2, 3], target: -4}
    expected: 1
  - name: zeros_take_both_signs
    input: {nums: [0, 4, 0], target: 4}
    expected: 4
  - name: odd_and_even
    input: {nums: [2, 4, 6], target: 3}
    expected: 0
  - name: above_the_sum
    input: {nums: [3, 5], target: 10}
    expected: 0
  - name: below_minus_the_sum
    input: {nums: [3, 5], target: -1000}
    expected: 0
  - name: lowest_total
    input: {nums: [1000], target: -1000}
    expected: 1
  - name: only_zeros
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], target: 0}
    expected: 1048576
