title: 973. K Closest Points to Origin
source: https://leetcode.com/problems/k-closest-points-to-origin/
tags: [heap, medium, neetcode150]
description: |
  Each item of `points` is a point `[x, y]`. Return the `k` points that are nearest to `[0, 0]` in a
  straight line, in any order. A point that is listed twice counts twice. There is never a tie
  between a point that belongs in the answer and one that does not.

function: kClosest
params: {points: list<list<int>>, k: int}
returns: list<list<int>>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= k <= points.length <= 10^4
  points[i] == [x, y]
  -10^4 <= x, y <= 10^4
scale: points.length
generated_cases: true

approaches:
  heap: heap
  sort: sort
  quickselect: [recursion, table, two_pointers]
  binary search on the distance: binary_search

cases:
  - input: {points: [[6, -7], [0, 2], [-9, 1], [4, -1]], k: 2}
    expected: [[0, 2], [4, -1]]
  - name: all_points
    input: {points: [[-10000, 10000], [0, 0]], k: 2}
    expected: [[0, 0], [-10000, 10000]]
  - name: not_the_sum_of_the_sides
    input: {points: [[0, 6], [4, 4]], k: 1}
    expected: [[4, 4]]
  - name: not_the_longer_side
    input: {points: [[4, 4], [-5, 0]], k: 1}
    expected: [[-5, 0]]
  - name: roots_with_one_whole_part
    input: {points: [[5, 2], [5, 1], [5, 3]], k: 1}
    expected: [[5, 1]]
  - name: equal_distances
    input: {points: [[3, 4], [8, 8], [-4, 3], [0, -5]], k: 3}
    expected: [[3, 4], [-4, 3], [0, -5]]
  - name: repeated_point
    input: {points: [[2, 1], [7, 0], [2, 1]], k: 2}
    expected: [[2, 1], [2, 1]]
