title: 1584. Min Cost to Connect All Points
source: https://leetcode.com/problems/min-cost-to-connect-all-points/
tags: [advanced-graphs, medium, neetcode150]
description: |
  `points` lists different points `[x, y]` of the plane. A link between `[x1, y1]` and `[x2, y2]`
  costs `|x1 - x2| + |y1 - y2|`. Return the least total cost of links along which every point can
  be reached from every other.

function: minCostConnectPoints
params: {points: list<list<int>>}
returns: int
overflow: wrap
# LeetCode accepts sorting all pairs.
time_limit: 2s

constraints: |
  1 <= points.length <= 1000
  points[i].length == 2
  -10^6 <= points[i][j] <= 10^6
  points is distinct
scale: points.length
generated_cases: true

approaches:
  Kruskal's algorithm: union_find
  Prim's algorithm with a heap: heap
  Prim's algorithm with a scan: [table, hash, nested_loops]

cases:
  - input: [[1, 1], [4, 2], [1, 6], [5, 5]]
    expected: 13
  - name: one_point
    input: [[7, -3]]
    expected: 0
  - name: nearest_neighbours_are_not_enough
    input: [[0, 0], [1, 0], [20, 0], [21, 0]]
    expected: 21
  - name: a_star_beats_any_path
    input: [[5, 0], [-5, 0], [0, 5], [0, -5], [0, 0]]
    expected: 20
  - name: cheap_links_close_a_cycle
    input: [[0, 0], [0, 1], [1, 0], [1, 1], [9, 9]]
    expected: 19
  - name: far_corners
    input: [[-1000000, -1000000], [1000000, 1000000]]
    expected: 4000000
