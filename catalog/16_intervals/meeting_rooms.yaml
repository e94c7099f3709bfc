title: 252. Meeting Rooms
source: https://leetcode.com/problems/meeting-rooms/
tags: [intervals, easy, blind75, neetcode150]
description: |
  Each of the `intervals` is the `[start, end]` of a meeting. Return whether one person can go to
  all the meetings, which means that no two overlap. A meeting may start at the very time at which
  another ends.

function: canAttendMeetings
params: {intervals: list<list<int>>}
returns: bool
overflow: wrap
# LeetCode accepts comparing every pair.
time_limit: 2s

constraints: |
  0 <= intervals.length <= 10^4
  intervals[i].length == 2
  0 <= intervals[i][0] < intervals[i][1] <= 10^6
scale: intervals.length
generated_cases: true

approaches:
  sort: sort
  every pair: nested_loops

cases:
  - input: [[13, 14], [8, 9], [11, 12]]
    expected: true
  - input: [[8, 11], [10, 12]]
    expected: false
  - name: no_meetings
    input: []
    expected: true
  - name: back_to_back
    input: [[9, 1000000], [0, 9]]
    expected: true
  - name: equal_meetings
    input: [[3, 6], [3, 6]]
    expected: false
  - name: inside_another
    input: [[6, 7], [1, 12]]
    expected: false
  - name: far_apart_in_the_list
    input: [[1, 4], [20, 25], [9, 11], [3, 5]]
    expected: false
