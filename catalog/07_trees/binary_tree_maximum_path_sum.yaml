title: 124. Binary Tree Maximum Path Sum
source: https://leetcode.com/problems/binary-tree-maximum-path-sum/
tags: [trees, hard, blind75, neetcode150]
description: |
  A path in the binary tree `root` has at least one node, follows edges up or down, and visits no
  node twice. It may start and end anywhere. Return the greatest sum that the values on a path can
  have.

function: maxPathSum
params: {root: tree}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= root.nodes <= 3 * 10^4
  -1000 <= root.val <= 1000
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: [4, 6, -2, null, null, 8, 5]
    expected: 16
  - name: lowest_value
    input: [-1000]
    expected: -1000
  - name: all_negative
    input: [-7, -4, -9]
    expected: -4
  - name: not_through_the_root
    input: [-30, 5, 8, 6, 7]
    expected: 18
  - name: stops_above_the_leaves
    input: [8, 5, -6, -4, -2]
    expected: 13
  - name: a_path_cannot_fork
    input: [5, 5, 5, 5, 5, 5, 5]
    expected: 25
  - name: through_a_negative_root
    input: [-4, 11, 12]
    expected: 19
