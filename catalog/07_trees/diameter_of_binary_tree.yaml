title: 543. Diameter of Binary Tree
source: https://leetcode.com/problems/diameter-of-binary-tree/
tags: [trees, easy, neetcode150]
description: |
  Return the number of edges on the longest path between two nodes of the binary tree `root`. A
  path follows edges up or down, visits no node twice, and need not include the root. For a tree
  of one node, return 0.

function: diameterOfBinaryTree
params: {root: tree}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= root.nodes <= 10^4
  -100 <= root.val <= 100
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [7, 4, 9, 6, null, null, 8]
    expected: 4
  - name: one_node
    input: [5]
    expected: 0
  - name: edges_not_nodes
    input: [5, null, 6]
    expected: 1
  - name: ends_at_the_root
    input: [3, 8, null, null, 6, 0]
    expected: 3
  - name: below_the_root_on_the_left
    input: [9, 8, null, 7, 6, 5, null, null, 4]
    expected: 4
  - name: below_the_root_on_the_right
    input: [0, 0, 0, null, null, 0, 0, 0, null, null, 0, 0, null, null, 0]
    expected: 6
