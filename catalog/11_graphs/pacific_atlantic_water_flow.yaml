title: 417. Pacific Atlantic Water Flow
source: https://leetcode.com/problems/pacific-atlantic-water-flow/
tags: [graphs, medium, blind75, neetcode150]
description: |
  `heights` gives the height of each cell of an island. Water moves from a cell to any cell that
  shares a side with it and is not higher. From the first row and the first column it can run into
  the Pacific, and from the last row and the last column into the Atlantic.

  Return `[row, column]`, counted from 0, for each cell from which water can get to both oceans.
  The cells may come in any order.

function: pacificAtlantic
params: {heights: list<list<int>>}
returns: list<list<int>>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  m == heights.length
  n == heights[i].length
  1 <= m, n <= 200
  0 <= heights[i][j] <= 10^5
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input:
      - [2, 3, 4]
      - [3, 9, 2]
      - [5, 2, 1]
    expected: [[0, 2], [1, 1], [2, 0]]
  - name: one_cell
    input: [[0]]
    expected: [[0, 0]]
  - name: one_row_touches_both
    input: [[7, 0, 100000]]
    expected: [[0, 0], [0, 1], [0, 2]]
  - name: level_ground
    input: [[6, 6], [6, 6]]
    expected: [[0, 0], [0, 1], [1, 0], [1, 1]]
  - name: no_diagonal_flow
    input:
      - [1, 8, 8]
      - [8, 5, 8]
      - [8, 8, 1]
    expected: [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]
  - name: away_from_the_ocean_first
    input:
      - [1, 2, 3]
      - [8, 9, 4]
      - [7, 6, 5]
    expected: [[0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]]
