title: 128. Longest Consecutive Sequence
source: https://leetcode.com/problems/longest-consecutive-sequence/
tags: [arrays-and-hashing, medium, blind75, neetcode150]
description: |
  Return the length of the longest run of integers `x`, `x + 1`, `x + 2`, ... that all occur in
  `nums`, at any positions. Aim for linear time.

function: longestConsecutive
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  0 <= nums.length <= 10^5
  -10^9 <= nums[i] <= 10^9
generated_cases: true

approaches:
  hash set or map: hash
  sort: [sort, sort_two_pointers]
  union-find: union_find

cases:
  - input: [12, 40, 10, 41, 11, 7]
    expected: 3
  - name: empty
    input: []
    expected: 0
  - name: one_value
    input: [5]
    expected: 1
  - name: repeats_within_a_run
    input: [6, 7, 7, 8, 6, 9]
    expected: 4
  - name: across_zero
    input: [1, -2, 0, -1, 3]
    expected: 4
  - name: highest_run_is_longest
    input: [2, 3, 9, 11, 10]
    expected: 3
  - name: last_value_joins_two_runs
    input: [4, 5, 7, 8, 6]
    expected: 5
  - name: extreme_values
    input: [1000000000, -1000000000, 999999999]
    expected: 2
