title: 56. Merge Intervals
source: https://leetcode.com/problems/merge-intervals/
tags: [intervals, medium, blind75, neetcode150]
description: |
  An interval `[start, end]` includes both its ends, so two that share even one point overlap.
  Join overlapping `intervals` into one, until no two overlap. Return the intervals that remain,
  in any order.

function: merge
params: {intervals: list<list<int>>}
returns: list<list<int>>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= intervals.length <= 10^4
  intervals[i].length == 2
  0 <= intervals[i][0] <= intervals[i][1] <= 10^4
scale: intervals.length
generated_cases: true

approaches:
  "sort, then merge": [sort, sort_two_pointers]

cases:
  - input: [[20, 24], [3, 9], [7, 12]]
    expected: [[3, 12], [20, 24]]
  - name: one_point
    input: [[0, 0]]
    expected: [[0, 0]]
  - name: touching_ends
    input: [[2, 8], [8, 11]]
    expected: [[2, 11]]
  - name: next_to_is_not_touching
    input: [[2, 8], [9, 9], [10, 10000]]
    expected: [[2, 8], [9, 9], [10, 10000]]
  - name: inside_another
    input: [[0, 20], [3, 5], [9, 12]]
    expected: [[0, 20]]
  - name: the_last_joins_all
    input: [[2, 3], [6, 7], [10, 11], [3, 10]]
    expected: [[2, 11]]
  - name: equal_intervals
    input: [[5, 9], [5, 9]]
    expected: [[5, 9]]
