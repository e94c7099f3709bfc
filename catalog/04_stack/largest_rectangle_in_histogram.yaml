title: 84. Largest Rectangle in Histogram
source: https://leetcode.com/problems/largest-rectangle-in-histogram/
tags: [stack, hard, neetcode150]
description: |
  Bars of width 1 stand side by side, and `heights[i]` is the height of the one at position `i`.
  Return the area of the largest upright rectangle that lies wholly within the bars.

function: largestRectangleArea
params: {heights: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= heights.length <= 10^5
  0 <= heights[i] <= 10^4
generated_cases: true

approaches:
  monotonic stack: [stack, search]
  jumps or a stack in an array: table
  divide and conquer: recursion

cases:
  - input: [3, 7, 4, 8, 1, 5]
    expected: 12
  - name: no_area
    input: [0]
    expected: 0
  - name: one_tall_bar
    input: [1, 20, 1]
    expected: 20
  - name: lowest_bar_in_the_middle
    input: [5, 3, 5]
    expected: 9
  - name: only_rising
    input: [2, 4, 6, 8]
    expected: 12
  - name: only_falling
    input: [8, 6, 4, 2]
    expected: 12
  - name: equal_bars
    input: [6, 6, 6]
    expected: 18
  - name: split_by_a_gap
    input: [4, 4, 0, 3, 3, 3]
    expected: 9
