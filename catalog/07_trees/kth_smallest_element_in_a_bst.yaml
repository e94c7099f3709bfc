title: 230. Kth Smallest Element in a BST
source: https://leetcode.com/problems/kth-smallest-element-in-a-bst/
tags: [trees, medium, blind75, neetcode150]
description: |
  `root` is a binary search tree. In such a tree, all values in a node's left subtree are less
  than its own, and all values in its right subtree are greater. Return the `k`th smallest of its
  values, where `k` = 1 means the smallest.

function: kthSmallest
params: {root: tree, k: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  n == root.nodes
  1 <= k <= n <= 10^4
  0 <= root.val <= 10^4
  root is sorted and distinct
generated_cases: true

approaches:
  recursive in-order traversal: recursion
  iterative in-order traversal: [search, stack]
  heap: heap

cases:
  - input: {root: [40, 20, 60, 10, 30, 50], k: 3}
    expected: 30
  - name: the_root
    input: {root: [40, 20, 60, 10, 30, 50], k: 4}
    expected: 40
  - name: the_largest
    input: {root: [40, 20, 60, 10, 30, 50], k: 6}
    expected: 60
  - name: one_node
    input: {root: [10000], k: 1}
    expected: 10000
  - name: the_answer_is_zero
    input: {root: [7, 0, 9], k: 1}
    expected: 0
  - name: only_right_children
    input: {root: [0, null, 8, null, 11], k: 2}
    expected: 8
