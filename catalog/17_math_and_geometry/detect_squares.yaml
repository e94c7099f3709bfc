title: 2013. Detect Squares
source: https://leetcode.com/problems/detect-squares/
tags: [math-and-geometry, medium, neetcode150]
description: |
  Keep a collection of points, each given as `[x, y]`. It starts empty, and `add` puts in one more
  point, even where there already is one.

  `count` returns the number of ways to pick three points of the collection that, with the given
  point, are the four corners of a square. Its sides must be parallel to the axes, and longer than
  0. Points at the same place are different picks. `count` adds no point.

class: DetectSquares
methods:
  add: {params: {point: list<int>}}
  count: {params: {point: list<int>}, returns: int}
overflow: wrap
# LeetCode accepts hash maps that gain an entry at every look-up.
time_limit: 5s

constraints: |
  point.length == 2
  0 <= point[i] <= 1000
  1 <= calls <= 3000
generated_cases: true

approaches:
  counts of points: hash

cases:
  - calls:
      - {call: add, input: [2, 5]}
      - {call: add, input: [6, 5]}
      - {call: add, input: [6, 9]}
      - {call: count, input: [2, 9], expected: 1}
      - {call: count, input: [2, 1], expected: 0}
  - name: count_adds_nothing
    calls:
      - {call: count, input: [4, 4], expected: 0}
      - {call: add, input: [4, 5]}
      - {call: add, input: [5, 4]}
      - {call: count, input: [5, 5], expected: 0}
  - name: copies_multiply
    calls:
      - {call: add, input: [1, 1]}
      - {call: add, input: [1, 1]}
      - {call: add, input: [1, 3]}
      - {call: add, input: [1, 3]}
      - {call: add, input: [1, 3]}
      - {call: add, input: [3, 1]}
      - {call: count, input: [3, 3], expected: 6}
  - name: no_area
    calls:
      - {call: add, input: [7, 7]}
      - {call: add, input: [7, 7]}
      - {call: add, input: [7, 7]}
      - {call: count, input: [7, 7], expected: 0}
  - name: rectangle
    calls:
      - {call: add, input: [0, 0]}
      - {call: add, input: [0, 2]}
      - {call: add, input: [3, 0]}
      - {call: count, input: [3, 2], expected: 0}
  - name: on_both_sides
    calls:
      - {call: add, input: [4, 6]}
      - {call: add, input: [5, 6]}
      - {call: add, input: [6, 6]}
      - {call: add, input: [4, 5]}
      - {call: add, input: [6, 5]}
      - {call: count, input: [5, 5], expected: 2}
  - name: whole_plane
    calls:
      - {call: add, input: [0, 0]}
      - {call: add, input: [0, 1000]}
      - {call: add, input: [1000, 0]}
      - {call: count, input: [1000, 1000], expected: 1}
      - {call: add, input: [1000, 1000]}
      - {call: add, input: [1000, 1000]}
      - {call: count, input: [1000, 1000], expected: 1}
      - {call: count, input: [0, 0], expected: 2}
