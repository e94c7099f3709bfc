title: 253. Meeting Rooms II
source: https://leetcode.com/problems/meeting-rooms-ii/
tags: [intervals, medium, blind75, neetcode150]
description: |
  Each of the `intervals` is the `[start, end]` of a meeting. A room holds one meeting at a time,
  and is free for another from the very time at which that one ends. Return how few rooms are
  enough for all the meetings.

function: minMeetingRooms
params: {intervals: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= intervals.length <= 10^4
  intervals[i].length == 2
  0 <= intervals[i][0] < intervals[i][1] <= 10^6
scale: intervals.length
generated_cases: true

approaches:
  heap: heap
  "sort, then sweep": [sort, sort_two_pointers]
  count changes by time: [hash, table]

cases:
  - input: [[9, 12], [14, 16], [11, 13]]
    expected: 2
  - name: one_meeting
    input: [[0, 1000000]]
    expected: 1
  - name: back_to_back
    input: [[6, 9], [3, 6], [9, 11]]
    expected: 1
  - name: equal_meetings
    input: [[4, 8], [4, 8], [4, 8]]
    expected: 3
  - name: each_overlaps_the_next
    input: [[1, 4], [3, 7], [6, 10], [9, 12]]
    expected: 2
  - name: busiest_at_the_start
    input: [[1, 6], [2, 6], [3, 6], [20, 22]]
    expected: 3
  - name: an_earlier_room_is_free
    input: [[1, 3], [2, 20], [4, 6], [7, 25]]
    expected: 2
