title: 435. Non-overlapping Intervals
source: https://leetcode.com/problems/non-overlapping-intervals/
tags: [intervals, medium, blind75, neetcode150]
description: |
  Each of the `intervals` is a pair `[start, end]`. Return how few of them you can remove so that
  no two of the rest overlap. An interval that starts exactly where another ends does not overlap
  it.

function: eraseOverlapIntervals
params: {intervals: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= intervals.length <= 10^5
  intervals[i].length == 2
  -5 * 10^4 <= intervals[i][0] < intervals[i][1] <= 5 * 10^4
scale: intervals.length
generated_cases: true

approaches:
  "sort, then greedy": [sort, sort_two_pointers]

cases:
  - input: [[10, 14], [4, 8], [6, 9]]
    expected: 1
  - name: widest_interval
    input: [[-50000, 50000]]
    expected: 0
  - name: touching_ends
    input: [[5, 9], [0, 5], [9, 12]]
    expected: 0
  - name: equal_intervals
    input: [[4, 7], [4, 7], [4, 7], [4, 7]]
    expected: 3
  - name: the_earliest_covers_the_rest
    input: [[0, 30], [4, 6], [8, 10], [12, 14]]
    expected: 1
  - name: the_shortest_is_in_the_way
    input: [[0, 10], [9, 12], [11, 20]]
    expected: 1
  - name: negative_ends
    input: [[-50000, -9], [-9, -4], [-6, -2]]
    expected: 1
