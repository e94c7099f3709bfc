title: 684. Redundant Connection
source: https://leetcode.com/problems/redundant-connection/
tags: [graphs, medium, neetcode150]
description: |
  `edges` has `n` different edges without direction, which connect the nodes 1 to `n`. That is one
  edge more than a tree has. Return an edge without which all nodes are still connected, written
  as it is in `edges`. If there are several, return the one that comes last in `edges`.

function: findRedundantConnection
params: {edges: list<list<int>>}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  n == edges.length
  3 <= n <= 1000
  edges[i] == [a, b]
  1 <= a < b <= n
  edges is a simple graph
  edges is connected on 1..n
scale: edges.length
generated_cases: true

approaches:
  union-find: union_find
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [[2, 4], [1, 2], [3, 4], [1, 3]]
    expected: [1, 3]
  - name: last_in_the_list_not_highest
    input: [[2, 3], [1, 3], [1, 2]]
    expected: [1, 2]
  - name: last_edge_is_needed
    input: [[2, 5], [4, 5], [2, 4], [1, 3], [3, 4]]
    expected: [2, 4]
  - name: both_ends_were_seen_but_not_joined
    input: [[1, 2], [3, 4], [2, 3], [4, 5], [2, 5]]
    expected: [2, 5]
  - name: long_tail_before_the_cycle
    input: [[4, 6], [5, 6], [4, 5], [3, 4], [1, 2], [2, 3]]
    expected: [4, 5]
