title: 57. Insert Interval
source: https://leetcode.com/problems/insert-interval/
tags: [intervals, medium, blind75, neetcode150]
description: |
  An interval `[start, end]` includes both its ends, so two that share even one point overlap. The
  `intervals` are in ascending order, and no two of them overlap. Add `newInterval`, joining it
  and all that it overlaps into one interval. Return the resulting list, in ascending order.

function: insert
params: {intervals: list<list<int>>, newInterval: list<int>}
returns: list<list<int>>
overflow: wrap
time_limit: 1s

constraints: |
  0 <= intervals.length <= 10^4
  intervals[i].length == 2
  0 <= intervals[i][0] <= intervals[i][1] <= 10^5
  intervals[i][1] < intervals[i + 1][0]
  newInterval.length == 2
  0 <= newInterval[0] <= newInterval[1] <= 10^5
scale: intervals.length
generated_cases: true

approaches:
  one pass: one_pass
  "sort, then merge": [sort, sort_two_pointers]
  binary search: binary_search

cases:
  - input: {intervals: [[0, 4], [10, 14], [17, 20], [30, 31]], newInterval: [12, 18]}
    expected: [[0, 4], [10, 20], [30, 31]]
  - name: empty
    input: {intervals: [], newInterval: [0, 0]}
    expected: [[0, 0]]
  - name: before_all
    input: {intervals: [[7, 9]], newInterval: [2, 4]}
    expected: [[2, 4], [7, 9]]
  - name: after_all
    input: {intervals: [[7, 9]], newInterval: [11, 100000]}
    expected: [[7, 9], [11, 100000]]
  - name: touching_ends
    input: {intervals: [[2, 6], [9, 13]], newInterval: [6, 9]}
    expected: [[2, 13]]
  - name: next_to_is_not_touching
    input: {intervals: [[2, 6], [9, 13]], newInterval: [7, 8]}
    expected: [[2, 6], [7, 8], [9, 13]]
  - name: inside_another
    input: {intervals: [[3, 20]], newInterval: [8, 9]}
    expected: [[3, 20]]
  - name: around_all
    input: {intervals: [[4, 4], [7, 9]], newInterval: [0, 15]}
    expected: [[0, 15]]
