title: 226. Invert Binary Tree
source: https://leetcode.com/problems/invert-binary-tree/
tags: [trees, easy, blind75, neetcode150]
description: |
  Turn the binary tree `root` into its mirror image, in which left and right have changed places
  at every node. Return the root of the result. The tree may be empty.

function: invertTree
params: {root: tree}
returns: tree
overflow: wrap
time_limit: 1s

constraints: |
  0 <= root.nodes <= 100
  -100 <= root.val <= 100
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [10, 20, 30, 40, 50, 60, 70]
    expected: [10, 30, 20, 70, 60, 50, 40]
  - name: empty
    input: []
    expected: []
  - name: one_node
    input: [0]
    expected: [0]
  - name: only_a_left_child
    input: [8, 5]
    expected: [8, null, 5]
  - name: only_right_children
    input: [8, null, 5, null, -6]
    expected: [8, 5, null, -6]
  - name: equal_values_in_another_shape
    input: [7, 7, 7, 7]
    expected: [7, 7, 7, null, null, null, 7]
