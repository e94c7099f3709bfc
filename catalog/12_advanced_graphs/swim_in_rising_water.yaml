title: 778. Swim in Rising Water
source: https://leetcode.com/problems/swim-in-rising-water/
tags: [advanced-graphs, hard, neetcode150]
description: |
  The square `grid` gives the height of each cell, and no two are equal. At time `t` the water
  covers the cells of height at most `t`. You can swim between two covered cells that share a
  side, which takes no time. Return the earliest time at which you can swim from the top left cell
  to the bottom right one. Both of these must be covered too.

function: swimInWater
params: {grid: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  n == grid.length
  n == grid[i].length
  1 <= n <= 50
  0 <= grid[i][j] < n^2
  all grid[i][j] are distinct
scale: n
generated_cases: true

approaches:
  Dijkstra's algorithm: heap
  binary search on the level: binary_search
  union-find: union_find

cases:
  - input: [[1, 7, 8], [2, 5, 6], [4, 3, 0]]
    expected: 4
  - name: one_cell
    input: [[0]]
    expected: 0
  - name: start_is_highest
    input: [[3, 0], [1, 2]]
    expected: 3
  - name: end_is_highest
    input: [[2, 4, 1], [0, 6, 5], [3, 7, 8]]
    expected: 8
  - name: no_diagonal_moves
    input: [[0, 3], [2, 1]]
    expected: 2
  - name: path_turns_left
    input:
      - [0, 1, 2, 3, 4]
      - [17, 18, 19, 20, 5]
      - [10, 9, 8, 7, 6]
      - [11, 21, 22, 23, 24]
      - [12, 13, 16, 15, 14]
    expected: 16
  - name: path_turns_up
    input:
      - [3, 20, 9, 1, 12]
      - [7, 24, 0, 17, 5]
      - [14, 19, 16, 22, 10]
      - [2, 21, 6, 18, 15]
      - [11, 8, 13, 23, 4]
    expected: 16
