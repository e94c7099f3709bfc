title: 198. House Robber
source: https://leetcode.com/problems/house-robber/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Houses stand in a row, and house `i` holds the amount `nums[i]`. Return the most that you can
  take from houses of which no two are neighbours.

function: rob
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 100
  0 <= nums[i] <= 400
generated_cases: true

approaches:
  rolling variables: one_pass
  DP table: table
  memoised recursion: memo

cases:
  - input: [6, 2, 5, 8, 4]
    expected: 15
  - name: one_house
    input: [9]
    expected: 9
  - name: two_houses
    input: [8, 3]
    expected: 8
  - name: skip_two_in_a_row
    input: [7, 1, 2, 9]
    expected: 16
  - name: richest_house_misleads
    input: [5, 8, 6]
    expected: 11
  - name: all_empty
    input: [0, 0, 0]
    expected: 0
