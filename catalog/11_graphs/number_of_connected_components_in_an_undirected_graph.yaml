title: 323. Number of Connected Components in an Undirected Graph
source: https://leetcode.com/problems/number-of-connected-components-in-an-undirected-graph/
tags: [graphs, medium, blind75, neetcode150]
description: |
  A graph has the nodes 0 to `n - 1`. Each pair in `edges` joins two of them, in both directions.
  Two nodes are in the same component if some path leads from one to the other, and a node without
  edges is a component by itself. Return how many components there are.

function: countComponents
params: {n: int, edges: list<list<int>>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 2000
  1 <= edges.length <= 5000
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
  - input: {n: 6, edges: [[0, 4], [1, 5], [2, 3], [3, 5]]}
    expected: 2
  - name: nodes_without_edges
    input: {n: 5, edges: [[1, 3]]}
    expected: 4
  - name: cycle
    input: {n: 4, edges: [[0, 1], [1, 2], [2, 0]]}
    expected: 2
  - name: edges_go_both_ways
    input: {n: 3, edges: [[0, 2], [1, 2]]}
    expected: 1
  - name: late_edge_joins_two_groups
    input: {n: 6, edges: [[0, 1], [2, 3], [4, 5], [1, 3], [5, 3]]}
    expected: 1
