title: 207. Course Schedule
source: https://leetcode.com/problems/course-schedule/
tags: [graphs, medium, blind75, neetcode150]
description: |
  The courses are numbered from 0 to `numCourses - 1`. Each pair `[a, b]` in `prerequisites` says
  that course `a` can only be started once course `b` is finished. Return whether it is possible
  to finish every course.

function: canFinish
params: {numCourses: int, prerequisites: list<list<int>>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= numCourses <= 2000
  0 <= prerequisites.length <= 5000
  prerequisites[i] == [a, b]
  0 <= a, b < numCourses
  prerequisites is distinct
scale: numCourses
generated_cases: true

approaches:
  DFS: [recursion, memo]
  topological sort: search

cases:
  - input: {numCourses: 3, prerequisites: [[0, 2], [2, 1]]}
    expected: true
  - input: {numCourses: 3, prerequisites: [[0, 2], [2, 1], [1, 0]]}
    expected: false
  - name: no_prerequisites
    input: {numCourses: 4, prerequisites: []}
    expected: true
  - name: needs_itself
    input: {numCourses: 3, prerequisites: [[1, 0], [2, 2]]}
    expected: false
  - name: two_ways_to_one_course
    input: {numCourses: 4, prerequisites: [[0, 1], [0, 2], [1, 3], [2, 3]]}
    expected: true
  - name: cycle_away_from_course_zero
    input: {numCourses: 5, prerequisites: [[1, 0], [3, 4], [4, 3]]}
    expected: false
  - name: cycle_through_the_middle_one_of_three_needs
    input: {numCourses: 4, prerequisites: [[1, 0], [1, 2], [1, 3], [2, 1]]}
    expected: false
