title: 54. Spiral Matrix
source: https://leetcode.com/problems/spiral-matrix/
tags: [math-and-geometry, medium, blind75, neetcode150]
description: |
  List every value of `matrix` along a clockwise spiral. It starts in the top left cell, goes
  right along the top row, continues around the edge, and then winds inwards until it has passed
  each cell once.

function: spiralOrder
params: {matrix: list<list<int>>}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  m == matrix.length
  n == matrix[i].length
  1 <= m, n <= 10
  -100 <= matrix[i][j] <= 100
generated_cases: true

approaches:
  walk the spiral: [table, two_pointers, nested_loops, one_pass]
  peel and rotate: reversal
  recursion: recursion

cases:
  - input: [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
    expected: [8, 1, 6, 7, 2, 9, 4, 3, 5]
  - name: one_cell
    input: [[-3]]
    expected: [-3]
  - name: one_row
    input: [[4, 7, 2]]
    expected: [4, 7, 2]
  - name: one_column
    input: [[4], [7], [2]]
    expected: [4, 7, 2]
  - name: ends_in_a_row
    input: [[11, 12, 13, 14, 15], [22, 23, 24, 25, 16], [21, 20, 19, 18, 17]]
    expected: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]
  - name: ends_in_a_column
    input: [[11, 12, 13], [20, 21, 14], [19, 22, 15], [18, 17, 16]]
    expected: [11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22]
  - name: no_value_is_special
    input: [[0, -1, 100], [-100, 0, -1]]
    expected: [0, -1, 100, -1, 0, -100]
