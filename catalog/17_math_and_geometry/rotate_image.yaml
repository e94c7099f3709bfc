title: 48. Rotate Image
source: https://leetcode.com/problems/rotate-image/
tags: [math-and-geometry, medium, blind75, neetcode150]
description: |
  Turn the square `matrix` clockwise by a quarter of a turn, so that its top row becomes its
  rightmost column. Change `matrix` itself, without building a second matrix, and return nothing.

function: rotate
params: {matrix: list<list<int>>}
answer: matrix
overflow: wrap
time_limit: 1s

constraints: |
  n == matrix.length
  n == matrix[i].length
  1 <= n <= 20
  -1000 <= matrix[i][j] <= 1000
generated_cases: true

approaches:
  swaps or reversals: [nested_loops, two_pointers, reversal, one_pass]

cases:
  - input: [[10, 20], [30, 40]]
    expected: [[30, 10], [40, 20]]
  - name: one_cell
    input: [[-6]]
    expected: [[-6]]
  - name: odd_size
    input: [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
    expected: [[4, 3, 8], [9, 5, 1], [2, 7, 6]]
  - name: inner_ring
    input: [[0, 0, 0, 0], [0, 1, 2, 0], [0, 3, 4, 0], [0, 0, 0, 0]]
    expected: [[0, 0, 0, 0], [0, 3, 1, 0], [0, 4, 2, 0], [0, 0, 0, 0]]
  - name: extreme_values
    input: [[-1000, 1000], [0, -1]]
    expected: [[0, -1000], [-1, 1000]]
