title: 312. Burst Balloons
source: https://leetcode.com/problems/burst-balloons/
tags: [dynamic-programming-2d, hard, neetcode150]
description: |
  Balloons stand in a row, and `nums` holds their values. You burst them all, one at a time, in an
  order of your choice. Each earns the product of its own value and those of its nearest remaining
  neighbours on the left and on the right. A side with no balloon left counts as 1. Return the
  most that you can earn in total.

function: maxCoins
params: {nums: list<int>}
returns: int
overflow: wrap
# LeetCode accepts cubic time with a cached recursion, which is slow in Python.
time_limit: 2s

constraints: |
  1 <= nums.length <= 300
  0 <= nums[i] <= 100
generated_cases: true

approaches:
  DP table: [table, nested_loops]
  memoised recursion: memo

cases:
  - input: [4, 2, 6]
    expected: 78
  - name: one_balloon
    input: [7]
    expected: 7
  - name: two_balloons
    input: [9, 3]
    expected: 36
  - name: only_a_zero
    input: [0]
    expected: 0
  - name: zeros_between
    input: [5, 0, 6, 0, 4]
    expected: 145
  - name: smallest_first_misleads
    input: [2, 3, 7, 9, 4]
    expected: 372
  - name: highest_values
    input: [100, 100, 100, 100]
    expected: 2010100
