title: 102. Binary Tree Level Order Traversal
source: https://leetcode.com/problems/binary-tree-level-order-traversal/
tags: [trees, medium, blind75, neetcode150]
description: |
  Return the values of the binary tree `root` as one list for each depth, starting with the
  root's. Each list runs from left to right. An empty tree gives no lists.

function: levelOrder
params: {root: tree}
returns: list<list<int>>
overflow: wrap
time_limit: 1s

constraints: |
  0 <= root.nodes <= 2000
  -1000 <= root.val <= 1000
generated_cases: true

approaches:
  BFS: search
  recursive DFS: recursion

cases:
  - input: [8, 12, 5, 6, null, 4, 11]
    expected: [[8], [12, 5], [6, 4, 11]]
  - name: empty
    input: []
    expected: []
  - name: zeros
    input: [0, 0, 0]
    expected: [[0], [0, 0]]
  - name: one_node_on_each_level
    input: [4, null, -2, 6, null, null, 5]
    expected: [[4], [-2], [6], [5]]
  - name: gaps_within_a_level
    input: [5, 6, 7, 8, null, null, 9, null, 2, 1]
    expected: [[5], [6, 7], [8, 9], [2, 1]]
