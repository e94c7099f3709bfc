title: 1448. Count Good Nodes in Binary Tree
source: https://leetcode.com/problems/count-good-nodes-in-binary-tree/
tags: [trees, medium, neetcode150]
description: |
  A node of the binary tree `root` is good if its value is at least that of every node above it,
  all the way up to the root. So the root is always good. Return how many nodes are good.

function: goodNodes
params: {root: tree}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= root.nodes <= 10^5
  -10^4 <= root.val <= 10^4
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [6, 8, 2, 7, 9, null, 10]
    expected: 4
  - name: equal_values
    input: [7, 7, 7]
    expected: 3
  - name: lowest_value
    input: [-10000]
    expected: 1
  - name: negative_values
    input: [-6, -8, -2]
    expected: 2
  - name: greater_than_its_parent_only
    input: [9, 2, null, 5]
    expected: 1
  - name: other_branches_do_not_count
    input: [5, 20, 6, null, null, 30, 7]
    expected: 5
