title: 210. Course Schedule II
source: https://leetcode.com/problems/course-schedule-ii/
tags: [graphs, medium, neetcode150]
description: |
  The courses are numbered from 0 to `numCourses - 1`. Each pair `[a, b]` in `prerequisites` says
  that course `b` must come before course `a`. Return all the courses in any order that respects
  every pair, or an empty list if there is no such order.

function: findOrder
params: {numCourses: int, prerequisites: list<list<int>>}
returns: list<int>
many_answers: true
overflow: wrap
time_limit: 1s

constraints: |
  1 <= numCourses <= 2000
  0 <= prerequisites.length <= numCourses * (numCourses - 1)
  prerequisites.length <= 10^4  # LeetCode accepts a pass over all pairs for each course
  prerequisites[i] == [a, b]
  0 <= a, b < numCourses
  prerequisites is a simple directed graph
scale: numCourses
generated_cases: true

approaches:
  DFS: [recursion, memo]
  topological sort: search

cases:
  - input: {numCourses: 3, prerequisites: [[0, 2], [2, 1]]}
    expected: [1, 2, 0]
  - name: cycle
    input: {numCourses: 3, prerequisites: [[0, 2], [2, 1], [1, 0]]}
    expected: []
  - name: no_prerequisites
    input: {numCourses: 2, prerequisites: []}
    one_of: [[0, 1], [1, 0]]
  - name: course_in_no_pair
    input: {numCourses: 3, prerequisites: [[0, 1]]}
    one_of: [[2, 1, 0], [1, 2, 0], [1, 0, 2]]
  - name: short_and_long_way_to_one_course
    input: {numCourses: 4, prerequisites: [[0, 3], [0, 1], [1, 2], [2, 3]]}
    expected: [3, 2, 1, 0]
  - name: only_some_can_be_taken
    input: {numCourses: 4, prerequisites: [[1, 0], [2, 3], [3, 2]]}
    expected: []
