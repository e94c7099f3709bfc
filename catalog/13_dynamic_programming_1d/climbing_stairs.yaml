title: 70. Climbing Stairs
source: https://leetcode.com/problems/climbing-stairs/
tags: [dynamic-programming-1d, easy, blind75, neetcode150]
description: |
  Each move takes you up one stair or two. Return how many different sequences of moves take you
  up exactly `n` stairs.

function: climbStairs
params: {n: int}
returns: int
overflow: wrap
# LeetCode rejects plain recursion, which a fast machine finishes in about a second.
time_limit: 500ms

constraints: |
  1 <= n <= 45
generated_cases: true

approaches:
  rolling variables: one_pass
  DP table: table
  memoised recursion: memo
  matrix power: [nested_loops, bits]
  closed formula: formula

cases:
  - input: 4
    expected: 5
  - input: 7
    expected: 21
  - name: one_stair
    input: 1
    expected: 1
  - name: many_stairs
    input: 25
    expected: 121393
