title: 73. Set Matrix Zeroes
source: https://leetcode.com/problems/set-matrix-zeroes/
tags: [math-and-geometry, medium, blind75, neetcode150]
description: |
  Write 0 into every cell of `matrix` that shares a row or a column with a cell that was 0 at the
  start. Change `matrix` itself, and return nothing.

function: setZeroes
params: {matrix: list<list<int>>}
answer: matrix
overflow: wrap
time_limit: 1s

constraints: |
  m == matrix.length
  n == matrix[i].length
  1 <= m, n <= 200
  -2^31 <= matrix[i][j] <= 2^31 - 1
generated_cases: true

approaches:
  mark rows and columns: [nested_loops, hash]

cases:
  - input: [[4, 7, 2, 9], [5, 8, 0, 3], [6, 2, 7, 4]]
    expected: [[4, 7, 0, 9], [0, 0, 0, 0], [6, 2, 0, 4]]
  - name: no_zero
    input: [[3, -4], [5, 6]]
    expected: [[3, -4], [5, 6]]
  - name: in_the_corner
    input: [[0, 2, 3], [4, 5, 6]]
    expected: [[0, 0, 0], [0, 5, 6]]
  - name: in_the_first_row
    input: [[7, 0, 3], [4, 5, 6]]
    expected: [[0, 0, 0], [4, 0, 6]]
  - name: in_the_first_column
    input: [[7, 2], [0, 5], [8, 9]]
    expected: [[0, 2], [0, 0], [0, 9]]
  - name: two_in_a_row
    input: [[5, 6, 7], [8, 0, 0]]
    expected: [[5, 0, 0], [0, 0, 0]]
  - name: one_column
    input: [[3], [0], [2]]
    expected: [[0], [0], [0]]
  - name: no_value_is_special
    input: [[-1, -2147483648, 2147483647, 2], [3, 4, 5, 0]]
    expected: [[-1, -2147483648, 2147483647, 0], [0, 0, 0, 0]]
