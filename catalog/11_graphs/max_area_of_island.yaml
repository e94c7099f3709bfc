title: 695. Max Area of Island
source: https://leetcode.com/problems/max-area-of-island/
tags: [graphs, medium, neetcode150]
description: |
  In `grid`, 1 is land and 0 is water. Two cells of land that share a side belong to the same
  island; sharing a corner is not enough. Return the number of cells in the largest island, or 0
  if there is no land.

function: maxAreaOfIsland
params: {grid: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  m == grid.length
  n == grid[i].length
  1 <= m, n <= 50
  grid[i][j] in [0, 1]
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search
  union-find: union_find

cases:
  - input:
      - [1, 0, 0, 1]
      - [1, 0, 1, 1]
      - [0, 0, 1, 0]
    expected: 4
  - name: only_water
    input: [[0, 0], [0, 0]]
    expected: 0
  - name: one_cell
    input: [[1]]
    expected: 1
  - name: corners_do_not_join
    input: [[1, 0], [0, 1]]
    expected: 1
  - name: each_cell_counts_once
    input: [[1, 1, 1], [1, 1, 1]]
    expected: 6
  - name: arms_that_meet_below
    input: [[1, 0, 1], [1, 1, 1]]
    expected: 5
  - name: edges_do_not_wrap
    input: [[1, 1, 1, 0, 1]]
    expected: 3
  - name: lake_does_not_count
    input:
      - [1, 1, 1]
      - [1, 0, 1]
      - [1, 1, 1]
    expected: 8
