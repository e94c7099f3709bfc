title: 746. Min Cost Climbing Stairs
source: https://leetcode.com/problems/min-cost-climbing-stairs/
tags: [dynamic-programming-1d, easy, neetcode150]
description: |
  Standing on stair `i` costs `cost[i]`. You start on stair 0 or stair 1, as you like, and each
  move takes you up one stair or two. Return the least that you must pay to get beyond the last
  stair.

function: minCostClimbingStairs
params: {cost: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  2 <= cost.length <= 1000
  0 <= cost[i] <= 999
generated_cases: true

approaches:
  rolling variables: one_pass
  DP table: table
  memoised recursion: memo

cases:
  - input: [4, 9, 3, 8, 2]
    expected: 9
  - name: start_on_the_second
    input: [7, 3]
    expected: 3
  - name: skip_the_last
    input: [2, 6]
    expected: 2
  - name: all_free
    input: [0, 0, 0]
    expected: 0
  - name: cheaper_next_stair_misleads
    input: [0, 3, 4, 9, 1]
    expected: 5
  - name: both_kinds_of_move
    input: [1, 50, 2, 3, 50, 4]
    expected: 10
