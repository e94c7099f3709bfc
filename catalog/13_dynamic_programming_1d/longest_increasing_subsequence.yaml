title: 300. Longest Increasing Subsequence
source: https://leetcode.com/problems/longest-increasing-subsequence/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Pick values from `nums`, keeping their order, so that each is greater than the one picked before
  it. They need not be neighbours. Return the most that can be picked.

function: lengthOfLIS
params: {nums: list<int>}
returns: int
overflow: wrap
# LeetCode accepts comparing every pair.
time_limit: 2s

constraints: |
  1 <= nums.length <= 2500
  -10^4 <= nums[i] <= 10^4
generated_cases: true

approaches:
  DP table: table
  binary search on tails: binary_search
  memoised recursion: memo
  Fenwick or segment tree: sort_binary_search

cases:
  - input: [6, 1, 8, 3, 4, 12, 9]
    expected: 4
  - name: one_value
    input: [-5]
    expected: 1
  - name: equal_values_do_not_rise
    input: [2, 2, 5, 5, 5]
    expected: 2
  - name: falling
    input: [9, 4, 0, -3]
    expected: 1
  - name: best_ends_before_the_last
    input: [3, 6, 8, 1]
    expected: 3
  - name: first_rise_misleads
    input: [1, 20, 2, 3, 4]
    expected: 4
  - name: extreme_values
    input: [-10000, -1, 0, 10000]
    expected: 4
