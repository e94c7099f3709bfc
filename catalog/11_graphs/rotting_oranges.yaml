title: 994. Rotting Oranges
source: https://leetcode.com/problems/rotting-oranges/
tags: [graphs, medium, neetcode150]
description: |
  In `grid`, 0 is an empty cell, 1 a fresh orange and 2 a rotten one. In each minute, all the
  fresh oranges that share a side with a rotten one turn rotten. Return after how many minutes no
  fresh orange is left, or -1 if some orange stays fresh for ever.

function: orangesRotting
params: {grid: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  m == grid.length
  n == grid[i].length
  1 <= m, n <= 10
  grid[i][j] in [0, 1, 2]
generated_cases: true

approaches:
  BFS: [search, stack]
  recursive DFS: recursion

cases:
  - input: [[1, 2, 1, 0], [0, 1, 1, 1]]
    expected: 3
  - name: no_oranges
    input: [[0]]
    expected: 0
  - name: none_is_fresh
    input: [[2, 2], [2, 0]]
    expected: 0
  - name: none_is_rotten
    input: [[1, 1]]
    expected: -1
  - name: corners_do_not_touch
    input: [[2, 0], [0, 1]]
    expected: -1
  - name: from_both_ends_at_once
    input: [[2, 1, 1, 1, 1, 2]]
    expected: 2
  - name: slowest_group_decides
    input: [[1, 2, 0, 1, 1, 1, 2]]
    expected: 3
  - name: around_a_gap
    input:
      - [2, 0, 1]
      - [1, 0, 1]
      - [1, 1, 1]
    expected: 6
