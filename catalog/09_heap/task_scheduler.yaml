title: 621. Task Scheduler
source: https://leetcode.com/problems/task-scheduler/
tags: [heap, medium, neetcode150]
description: |
  Each item of `tasks` is one job, and its letter is its kind. In each step a processor does one job
  or rests. It may do the jobs in any order, but at least `n` other steps must lie between two jobs
  of the same kind. Return the fewest steps in which it can do all the jobs.

function: leastInterval
params: {tasks: list<char>, n: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= tasks.length <= 10^4
  tasks[i] in ['A'..'Z']
  0 <= n <= 100
scale: tasks.length
generated_cases: true

approaches:
  heap: heap
  counting without a heap: [hash, sort]

cases:
  - input: {tasks: [P, Q, P, R, P], n: 2}
    expected: 7
  - name: no_wait
    input: {tasks: [Z, Z, Z, K], n: 0}
    expected: 4
  - name: no_rest_after_the_last
    input: {tasks: [Z], n: 100}
    expected: 1
  - name: several_most_common_kinds
    input: {tasks: [X, Y, Z, X, Y, Z, W], n: 4}
    expected: 8
  - name: enough_kinds_to_never_rest
    input: {tasks: [E, E, F, F, G, G, H, I, J], n: 2}
    expected: 9
  - name: common_kind_must_start_early
    input: {tasks: [B, C, D, Z, Z, Z, Z], n: 1}
    expected: 7
  - name: one_kind
    input: {tasks: [M, M, M], n: 100}
    expected: 203
