title: 261. Graph Valid Tree
source: https://leetcode.com/problems/graph-valid-tree/
tags: [graphs, medium, blind75, neetcode150]
description: |
  A graph has the nodes 0 to `n - 1`. Each pair in `edges` joins two of them, in both directions.
  Return whether the graph is a tree: all nodes are connected, and there is no cycle.

function: validTree
params: {n: int, edges: list<list<int>>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 2000
  0 <= edges.length <= 5000
  edges[i] == [a, b]
  0 <= a, b < n
  edges is a simple graph
scale: n
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search
  union-find: union_find

cases:
  - input: {n: 4, edges: [[2, 0], [2, 3], [3, 1]]}
    expected: true
  - name: cycle
    input: {n: 3, edges: [[0, 1], [1, 2], [2, 0]]}
    expected: false
  - name: one_node
    input: {n: 1, edges: []}
    expected: true
  - name: two_nodes_and_no_edge
    input: {n: 2, edges: []}
    expected: false
  - name: two_trees
    input: {n: 4, edges: [[0, 3], [1, 2]]}
    expected: false
  - name: as_many_edges_as_a_tree
    input: {n: 5, edges: [[0, 1], [2, 3], [3, 4], [4, 2]]}
    expected: false
  - name: edges_go_both_ways
    input: {n: 3, edges: [[1, 0], [2, 0]]}
    expected: true
