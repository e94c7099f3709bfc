title: 74. Search a 2D Matrix
source: https://leetcode.com/problems/search-a-2d-matrix/
tags: [binary-search, medium, neetcode150]
description: |
  `matrix` has `m` rows of `n` integers. The values in a row never decrease, and each row starts
  with a greater value than the row before it ends with. Return whether `target` is in the matrix.
  Aim for O(log(m * n)) time.

function: searchMatrix
params: {matrix: list<list<int>>, target: int}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  m == matrix.length
  n == matrix[i].length
  1 <= m, n <= 100
  -10^4 <= matrix[i][j], target <= 10^4
  matrix[i] is sorted
  matrix columns are sorted
generated_cases: true

approaches:
  binary search: binary_search
  staircase walk: two_pointers
  linear scan: [nested_loops, one_pass]

cases:
  - input: {matrix: [[-6, -2, 4], [8, 9, 15], [21, 27, 40]], target: 9}
    expected: true
  - input: {matrix: [[-6, -2, 4], [8, 9, 15], [21, 27, 40]], target: 25}
    expected: false
  - name: one_cell
    input: {matrix: [[4]], target: 4}
    expected: true
  - name: between_rows
    input: {matrix: [[2, 4], [8, 9]], target: 6}
    expected: false
  - name: start_of_a_row_in_one_column
    input: {matrix: [[2], [5], [9]], target: 9}
    expected: true
  - name: last_cell_of_a_wide_matrix
    input: {matrix: [[0, 2, 2, 4], [6, 6, 8, 12]], target: 12}
    expected: true
  - name: below_all
    input: {matrix: [[2, 4], [8, 9]], target: -10000}
    expected: false
  - name: above_all
    input: {matrix: [[2, 4], [8, 9]], target: 10000}
    expected: false
