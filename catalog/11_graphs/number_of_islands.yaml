title: 200. Number of Islands
source: https://leetcode.com/problems/number-of-islands/
tags: [graphs, medium, blind75, neetcode150]
description: |
  In `grid`, `'1'` is land and `'0'` is water. Two cells of land that share a side belong to the
  same island; sharing a corner is not enough. Return how many islands there are.

function: numIslands
params: {grid: list<list<char>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  m == grid.length
  n == grid[i].length
  1 <= m, n <= 300
  grid[i][j] in ['0', '1']
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search
  union-find: union_find

cases:
  - input:
      - ['1', '1', '0', '1']
      - ['0', '1', '0', '1']
      - ['1', '0', '0', '0']
    expected: 3
  - name: only_water
    input: [['0']]
    expected: 0
  - name: only_land
    input: [['1']]
    expected: 1
  - name: corners_do_not_join
    input:
      - ['1', '0', '1']
      - ['0', '1', '0']
      - ['1', '0', '1']
    expected: 5
  - name: arms_that_meet_below
    input:
      - ['1', '0', '1', '0', '1']
      - ['1', '0', '1', '0', '1']
      - ['1', '1', '1', '1', '1']
    expected: 1
  - name: reached_by_going_left
    input:
      - ['0', '1', '1']
      - ['0', '0', '1']
      - ['1', '1', '1']
    expected: 1
  - name: edges_do_not_wrap
    input: [['1', '0', '1']]
    expected: 2
  - name: island_in_a_lake
    input:
      - ['1', '1', '1', '1', '1']
      - ['1', '0', '0', '0', '1']
      - ['1', '0', '1', '0', '1']
      - ['1', '0', '0', '0', '1']
      - ['1', '1', '1', '1', '1']
    expected: 2
