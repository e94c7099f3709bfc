title: 213. House Robber II
source: https://leetcode.com/problems/house-robber-ii/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Houses stand in a ring, so the last is next to the first, and house `i` holds the amount
  `nums[i]`. Return the most that you can take from houses of which no two are neighbours. A lone
  house has no neighbour.

function: rob
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 100
  0 <= nums[i] <= 1000
generated_cases: true

approaches:
  rolling variables: one_pass
  DP table: table
  memoised recursion: memo

cases:
  - input: [6, 2, 5, 8, 4]
    expected: 14
  - name: one_house
    input: [9]
    expected: 9
  - name: two_houses
    input: [3, 8]
    expected: 8
  - name: ends_are_neighbours
    input: [7, 1, 6]
    expected: 7
  - name: last_but_not_first
    input: [4, 6, 1, 2, 9]
    expected: 15
  - name: neither_end
    input: [2, 9, 1, 9, 2]
    expected: 18
  - name: all_empty
    input: [0, 0, 0, 0]
    expected: 0
