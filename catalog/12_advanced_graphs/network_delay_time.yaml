title: 743. Network Delay Time
source: https://leetcode.com/problems/network-delay-time/
tags: [advanced-graphs, medium, neetcode150]
description: |
  A network has the nodes 1 to `n`. A row `[u, v, w]` of `times` is a one-way link that carries a
  message from `u` to `v` in time `w`. Node `k` has a message at time 0, and each node passes it
  along all its links as soon as it has it. Return the time at which the last node gets the
  message, or -1 if some node never does.

function: networkDelayTime
params: {times: list<list<int>>, n: int, k: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= k <= n <= 100
  1 <= times.length <= 6000
  times[i] == [u, v, w]
  1 <= u, v <= n
  0 <= w <= 100
  times is a simple directed graph
scale: n
generated_cases: true

approaches:
  Dijkstra with a heap: heap
  relaxation over arrays: [table, hash, nested_loops]
  relaxation with a queue: search
  recursive DFS: recursion

cases:
  - input: {times: [[1, 2, 4], [1, 3, 2], [3, 4, 5]], n: 4, k: 1}
    expected: 7
  - name: links_go_one_way
    input: {times: [[1, 2, 6], [3, 2, 4]], n: 3, k: 1}
    expected: -1
  - name: more_links_are_faster
    input: {times: [[3, 1, 9], [3, 2, 2], [2, 1, 3]], n: 3, k: 3}
    expected: 5
  - name: node_without_links
    input: {times: [[1, 2, 3], [2, 1, 3]], n: 3, k: 2}
    expected: -1
  - name: cycle_that_takes_no_time
    input: {times: [[1, 2, 0], [2, 3, 0], [3, 1, 0]], n: 3, k: 2}
    expected: 0
  - name: late_shortcut_helps_later_nodes
    input: {times: [[2, 5, 1], [1, 2, 50], [4, 2, 1], [3, 4, 1], [1, 3, 1]], n: 5, k: 1}
    expected: 4
