title: 105. Construct Binary Tree from Preorder and Inorder Traversal
source: https://leetcode.com/problems/construct-binary-tree-from-preorder-and-inorder-traversal/
tags: [trees, medium, blind75, neetcode150]
description: |
  The two lists hold the values of one binary tree, in which no value repeats. `preorder` lists
  each node, then its left subtree, then its right subtree. `inorder` lists each node's left
  subtree, then the node, then its right subtree. Build that tree, and return its root.

function: buildTree
params: {preorder: list<int>, inorder: list<int>}
returns: tree
overflow: wrap
time_limit: 1s

constraints: |
  1 <= preorder.length <= 3000
  -3000 <= preorder[i] <= 3000
  preorder is distinct
  inorder is a permutation of preorder
generated_cases: true

approaches:
  recursive: recursion
  iterative with a stack: [search, stack]

cases:
  - input: {preorder: [8, 4, 6, 11, 2, 5], inorder: [6, 4, 11, 8, 2, 5]}
    expected: [8, 4, 2, 6, 11, null, 5]
  - name: one_node
    input: {preorder: [0], inorder: [0]}
    expected: [0]
  - name: only_left_children
    input: {preorder: [4, 6, 5], inorder: [5, 6, 4]}
    expected: [4, 6, null, 5]
  - name: only_right_children
    input: {preorder: [4, 6, 5], inorder: [4, 6, 5]}
    expected: [4, null, 6, null, 5]
  - name: zigzag
    input: {preorder: [1, 2, 0, 4], inorder: [2, 4, 0, 1]}
    expected: [1, 2, null, null, 0, 4]
  - name: lowest_and_highest_values
    input: {preorder: [0, 3000, -3000], inorder: [3000, 0, -3000]}
    expected: [0, 3000, -3000]
