title: 199. Binary Tree Right Side View
source: https://leetcode.com/problems/binary-tree-right-side-view/
tags: [trees, medium, neetcode150]
description: |
  For each depth of the binary tree `root`, take the node that lies furthest to the right. Return
  the values of those nodes, starting with the root's. The tree may be empty.

function: rightSideView
params: {root: tree}
returns: list<int>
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
  - input: [8, 6, 9, 7, null, null, 12]
    expected: [8, 9, 12]
  - name: empty
    input: []
    expected: []
  - name: only_left_children
    input: [9, 8, null, 7]
    expected: [9, 8, 7]
  - name: deeper_on_the_left
    input: [10, 20, 30, 40, 50, null, null, 60]
    expected: [10, 30, 50, 60]
  - name: rightmost_is_a_left_child
    input: [6, 7, 8, null, 9, -5]
    expected: [6, 8, -5]
  - name: zeros
    input: [0, 7, 0]
    expected: [0, 0]
