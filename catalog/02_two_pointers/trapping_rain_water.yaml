title: 42. Trapping Rain Water
source: https://leetcode.com/problems/trapping-rain-water/
tags: [two-pointers, hard, neetcode150]
description: |
  Columns of width 1 stand side by side, and `height[i]` is the height of the one at position `i`.
  Rain fills every hollow between them, and runs off at both ends of the row. Return the area of
  the water that stays.

function: trap
params: {height: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= height.length <= 2 * 10^4
  0 <= height[i] <= 10^5
generated_cases: true

approaches:
  two pointers: two_pointers
  prefix and suffix maxima: [table, one_pass]
  monotonic stack: stack

cases:
  - input: [3, 1, 5, 2, 0, 4, 1]
    expected: 8
  - name: one_column
    input: [7]
    expected: 0
  - name: hill
    input: [1, 4, 6, 6, 2]
    expected: 0
  - name: lower_wall_on_the_right
    input: [9, 2, 5]
    expected: 3
  - name: lower_wall_on_the_left
    input: [5, 2, 9]
    expected: 3
  - name: peak_under_water
    input: [6, 1, 3, 1, 6]
    expected: 13
  - name: falling_hollows
    input: [8, 0, 5, 0, 2, 0]
    expected: 7
