title: 104. Maximum Depth of Binary Tree
source: https://leetcode.com/problems/maximum-depth-of-binary-tree/
tags: [trees, easy, blind75, neetcode150]
description: |
  Return how many nodes lie on the longest way down from the root of the binary tree `root` to a
  leaf, counting both ends. For an empty tree, return 0.

function: maxDepth
params: {root: tree}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  0 <= root.nodes <= 10^4
  -100 <= root.val <= 100
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [6, 11, 4, null, 8]
    expected: 3
  - name: empty
    input: []
    expected: 0
  - name: one_node
    input: [0]
    expected: 1
  - name: only_left_children
    input: [5, 5, null, 5, null, 5]
    expected: 4
  - name: deepest_on_the_right
    input: [2, 7, 9, null, null, null, 4, null, -3]
    expected: 4
  - name: deepest_in_the_middle
    input: [1, 8, 6, 0, 4, null, null, null, null, 2]
    expected: 4
