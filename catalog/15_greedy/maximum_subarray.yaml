title: 53. Maximum Subarray
source: https://leetcode.com/problems/maximum-subarray/
tags: [greedy, medium, blind75, neetcode150]
description: |
  Return the largest sum of a stretch of one or more consecutive values of `nums`.

function: maxSubArray
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10^5
  -10^4 <= nums[i] <= 10^4
generated_cases: true

approaches:
  Kadane's algorithm: one_pass
  DP table: table
  divide and conquer: recursion
  memoised recursion: memo

cases:
  - input: [3, -6, 5, -2, 7, -9, 4]
    expected: 10
  - name: one_value
    input: [-10000]
    expected: -10000
  - name: all_negative
    input: [-8, -3, -5]
    expected: -3
  - name: zero_is_best
    input: [-4, 0, -1]
    expected: 0
  - name: worth_crossing_a_dip
    input: [6, -5, 6]
    expected: 7
  - name: best_at_the_start
    input: [9, -20, 2, 3]
    expected: 9
  - name: best_at_the_end
    input: [2, -7, 4, 4]
    expected: 8
