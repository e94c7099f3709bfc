title: 110. Balanced Binary Tree
source: https://leetcode.com/problems/balanced-binary-tree/
tags: [trees, easy, neetcode150]
description: |
  Return whether the binary tree `root` is balanced: at every node, the heights of the left and
  the right subtree differ by at most 1. A tree's height is its number of levels. An empty tree
  has height 0, and is balanced.

function: isBalanced
params: {root: tree}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  0 <= root.nodes <= 5000
  -10^4 <= root.val <= 10^4
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [6, 4, 8, null, 5]
    expected: true
  - input: [6, null, 8, 7]
    expected: false
  - name: empty
    input: []
    expected: true
  - name: too_deep_on_the_left
    input: [9, 5, 7, 4, null, null, null, 0]
    expected: false
  - name: balanced_only_at_the_root
    input: [5, 6, 7, 8, null, null, 9, 10, null, null, 11]
    expected: false
  - name: leaves_two_levels_apart
    input: [8, 5, 11, 3, 7, 10, 12, 2, 4, 6, null, 9, null, null, null, 1]
    expected: true
  - name: many_more_nodes_on_one_side
    input: [0, 0, 0, 0, 0, 0, null, 0, 0, 0, 0]
    expected: true
