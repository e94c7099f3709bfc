title: 329. Longest Increasing Path in a Matrix
source: https://leetcode.com/problems/longest-increasing-path-in-a-matrix/
tags: [dynamic-programming-2d, hard, neetcode150]
description: |
  A path may start in any cell of `matrix`. Each step goes one cell up, down, left or right, stays
  inside the matrix, and must reach a strictly greater value. Return the number of cells on the
  longest path.

function: longestIncreasingPath
params: {matrix: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  m == matrix.length
  n == matrix[i].length
  1 <= m, n <= 200
  0 <= matrix[i][j] <= 2^31 - 1
generated_cases: true

approaches:
  memoised recursion: [memo, recursion]
  topological sort: search
  DP in order of value: [table, sort]

cases:
  - input: [[7, 3, 2], [8, 5, 9]]
    expected: 4
  - name: one_cell
    input: [[0]]
    expected: 1
  - name: equal_is_not_greater
    input: [[4, 4], [4, 4]]
    expected: 1
  - name: no_diagonal_steps
    input: [[1, 9], [9, 2]]
    expected: 2
  - name: no_wrapping_around
    input: [[3, 4, 1, 2]]
    expected: 2
  - name: all_four_directions
    input: [[11, 12, 13], [18, 19, 14], [17, 16, 15]]
    expected: 9
  - name: extreme_values
    input: [[2147483647], [5], [0]]
    expected: 3
