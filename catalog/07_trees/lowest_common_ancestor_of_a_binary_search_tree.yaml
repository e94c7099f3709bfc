title: 235. Lowest Common Ancestor of a Binary Search Tree
source: https://leetcode.com/problems/lowest-common-ancestor-of-a-binary-search-tree/
tags: [trees, medium, blind75, neetcode150]
description: |
  `p` and `q` are two different nodes of the binary search tree `root`. In such a tree, all values
  in a node's left subtree are less than its own, and all values in its right subtree are greater.
  Return the deepest node whose subtree holds both `p` and `q`. A node's subtree includes the node
  itself.

function: lowestCommonAncestor
params: {root: tree, p: node<root>, q: node<root>}
returns: node<root>
overflow: wrap
time_limit: 1s

constraints: |
  2 <= root.nodes <= 10^5
  -10^9 <= root.val <= 10^9
  root is sorted and distinct
  p != q
generated_cases: true

approaches:
  recursive: recursion
  iterative descent: one_pass

cases:
  - input: {root: [50, 20, 70, 10, 30, 60, 80, null, null, 25, 35], p: 10, q: 35}
    expected: 20
  - input: {root: [50, 20, 70, 10, 30, 60, 80, null, null, 25, 35], p: 25, q: 60}
    expected: 50
  - name: greater_value_first
    input: {root: [50, 20, 70, 10, 30, 60, 80, null, null, 25, 35], p: 80, q: 60}
    expected: 70
  - name: p_is_above_q
    input: {root: [50, 20, 70, 10, 30, 60, 80, null, null, 25, 35], p: 20, q: 25}
    expected: 20
  - name: q_is_above_p
    input: {root: [50, 20, 70, 10, 30, 60, 80, null, null, 25, 35], p: 25, q: 30}
    expected: 30
  - name: two_nodes
    input: {root: [-4, null, 0], p: 0, q: -4}
    expected: -4
  - name: values_far_apart
    input: {root: [-1000000000, null, 0, -65536, 65536], p: -65536, q: 65536}
    expected: 0
