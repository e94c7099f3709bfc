title: 572. Subtree of Another Tree
source: https://leetcode.com/problems/subtree-of-another-tree/
tags: [trees, easy, blind75, neetcode150]
description: |
  Return whether some node of the binary tree `root`, taken with everything below it, forms a tree
  of the same shape and values as `subRoot`. That node may be the root itself.

function: isSubtree
params: {root: tree, subRoot: tree}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= root.nodes <= 2000
  1 <= subRoot.nodes <= 1000
  -10^4 <= root.val, subRoot.val <= 10^4
scale: root.nodes
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: {root: [9, 6, 7, null, null, 8, 10], subRoot: [7, 8, 10]}
    expected: true
  - name: more_nodes_below
    input: {root: [9, 6, 7, 8], subRoot: [9, 6, 7]}
    expected: false
  - name: the_whole_tree
    input: {root: [6, null, 8], subRoot: [6, null, 8]}
    expected: true
  - name: below_an_equal_value
    input: {root: [7, 7, null, 7, null, 9], subRoot: [7, 9]}
    expected: true
  - name: child_on_the_other_side
    input: {root: [9, 6, null, 6], subRoot: [6, null, 6]}
    expected: false
  - name: a_node_in_between
    input: {root: [6, 7, 8, null, null, 9], subRoot: [6, 7, 9]}
    expected: false
  - name: same_last_digit
    input: {root: [0, 47, -7], subRoot: [7]}
    expected: false
  - name: larger_than_the_tree
    input: {root: [8], subRoot: [8, 8]}
    expected: false
