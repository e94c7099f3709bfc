title: 1851. Minimum Interval to Include Each Query
source: https://leetcode.com/problems/minimum-interval-to-include-each-query/
tags: [intervals, hard, neetcode150]
description: |
  Each of the `intervals` is a pair `[left, right]`. It holds the integers from `left` to `right`,
  including both, and its size is how many those are. For each of the `queries`, find the size of
  the smallest interval that holds it, or -1 if none does. Return these answers in the order of
  `queries`.

function: minInterval
params: {intervals: list<list<int>>, queries: list<int>}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  1 <= intervals.length, queries.length <= 10^5
  intervals[i].length == 2
  1 <= intervals[i][0] <= intervals[i][1] <= 10^7
  1 <= queries[i] <= 10^7
scale: [intervals.length, queries.length]
generated_cases: true

approaches:
  "sort, then heap": heap
  "sort, then binary search": sort_binary_search
  union-find: union_find

cases:
  - input: {intervals: [[10, 19], [12, 14], [30, 33]], queries: [13, 31, 17, 26]}
    expected: [3, 4, 10, -1]
  - name: both_ends_count
    input: {intervals: [[6, 9]], queries: [5, 6, 9, 10]}
    expected: [-1, 4, 4, -1]
  - name: one_point
    input: {intervals: [[7, 7], [6, 8]], queries: [7, 8]}
    expected: [1, 3]
  - name: repeated_queries
    input: {intervals: [[3, 7], [9, 10]], queries: [9, 4, 9, 4]}
    expected: [2, 5, 2, 5]
  - name: several_have_ended
    input: {intervals: [[1, 20], [2, 3], [4, 6], [5, 8]], queries: [5, 15]}
    expected: [3, 20]
  - name: the_smallest_ends_last
    input: {intervals: [[1, 10], [9, 12]], queries: [10]}
    expected: [4]
  - name: widest_interval
    input: {intervals: [[1, 10000000]], queries: [10000000, 1]}
    expected: [10000000, 10000000]
