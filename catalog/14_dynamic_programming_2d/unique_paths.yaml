title: 62. Unique Paths
source: https://leetcode.com/problems/unique-paths/
tags: [dynamic-programming-2d, medium, blind75, neetcode150]
description: |
  A grid has `m` rows and `n` columns. A path starts in its top left cell and ends in its bottom
  right cell, and each step goes one cell down or one cell to the right. Return the number of
  different paths, which is at most 2 * 10^9.

function: uniquePaths
params: {m: int, n: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= m, n <= 100
  result <= 2 * 10^9
generated_cases: true

approaches:
  DP table: table
  DP in one row: [one_row, nested_loops]
  memoised recursion: memo
  binomial coefficient: [formula, division, one_pass]

cases:
  - input: {m: 3, n: 4}
    expected: 10
  - input: {m: 5, n: 5}
    expected: 70
  - name: one_cell
    input: {m: 1, n: 1}
    expected: 1
  - name: one_row
    input: {m: 1, n: 100}
    expected: 1
  - name: one_column
    input: {m: 6, n: 1}
    expected: 1
  - name: long_and_narrow
    input: {m: 100, n: 3}
    expected: 5050
  - name: over_a_billion
    input: {m: 17, n: 18}
    expected: 1166803110
