title: 98. Validate Binary Search Tree
source: https://leetcode.com/problems/validate-binary-search-tree/
tags: [trees, medium, blind75, neetcode150]
description: |
  Return whether the binary tree `root` is a binary search tree. In such a tree, all values in a
  node's left subtree are less than its own, and all values in its right subtree are greater. That
  must hold for every node, so no value occurs twice.

function: isValidBST
params: {root: tree}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= root.nodes <= 10^4
  -2^31 <= root.val <= 2^31 - 1
generated_cases: true

approaches:
  recursion with bounds: [recursion, memo]
  in-order traversal: in_order
  BFS or iterative DFS: search

cases:
  - input: [20, 10, 40, null, 15, 30]
    expected: true
  - input: [20, 30, 40]
    expected: false
  - name: too_low_for_a_grandparent
    input: [20, 10, 40, null, null, 15, 50]
    expected: false
  - name: too_high_for_a_grandparent
    input: [0, -9, null, null, 7]
    expected: false
  - name: equal_on_the_left
    input: [8, 8]
    expected: false
  - name: equal_on_the_right
    input: [8, null, 8]
    expected: false
  - name: lowest_and_highest_values
    input: [0, -2147483648, 2147483647]
    expected: true
  - name: lowest_value_twice
    input: [-2147483648, -2147483648]
    expected: false
  - name: highest_value_twice
    input: [2147483647, null, 2147483647]
    expected: false
