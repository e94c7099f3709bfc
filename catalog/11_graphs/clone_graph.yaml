title: 133. Clone Graph
source: https://leetcode.com/problems/clone-graph/
tags: [graphs, medium, blind75, neetcode150]
description: |
  `node` belongs to a connected graph whose edges have no direction. Each node has a number `val`
  and a list `neighbors`. The numbers run from 1 without gaps or repeats, and `node` has 1. No
  edge is a loop or is there twice.

  Make a copy of the graph that shares no node with it, and return the copy of `node`. Leave the
  graph as it was. If it is empty, `node` is null, and so is the answer. A case lists the
  neighbours of node 1, then those of node 2, and so on.

function: cloneGraph
params: {node: graph}
returns: graph
copy_of: node
overflow: wrap
time_limit: 1s

constraints: |
  0 <= node.nodes <= 100
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [[2], [1, 3, 4], [2], [2]]
    expected: [[2], [1, 3, 4], [2], [2]]
  - name: empty
    input: []
    expected: []
  - name: one_node
    input: [[]]
    expected: [[]]
  - name: one_edge
    input: [[2], [1]]
    expected: [[2], [1]]
  - name: triangle
    input: [[2, 3], [1, 3], [1, 2]]
    expected: [[2, 3], [1, 3], [1, 2]]
  - name: cycle_away_from_the_start
    input: [[5], [4, 3], [5, 2], [2, 5], [4, 1, 3]]
    expected: [[5], [4, 3], [5, 2], [2, 5], [4, 1, 3]]
