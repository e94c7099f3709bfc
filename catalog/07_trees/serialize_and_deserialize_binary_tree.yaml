title: 297. Serialize and Deserialize Binary Tree
source: https://leetcode.com/problems/serialize-and-deserialize-binary-tree/
tags: [trees, hard, blind75, neetcode150]
description: |
  Write two methods of a class `Codec`. `serialize` turns a binary tree into a string, in any format
  that you like. The tree may be empty. `deserialize` is given that string and nothing else, and
  returns a tree of the same shape and values.

round_trip: [serialize, deserialize]
params: {root: tree}
returns: string
overflow: wrap
time_limit: 1s

constraints: |
  0 <= root.nodes <= 10^4
  -1000 <= root.val <= 1000
generated_cases: true

approaches:
  recursive DFS: recursion
  BFS or iterative DFS: search

cases:
  - input: [8, 6, 9, null, 7]
  - name: empty
    input: []
  - name: zeros
    input: [0, 0, null, null, 0]
  - name: negative_values
    input: [-1, -1, -25]
  - name: lowest_and_highest_values
    input: [1000, -1000, 1000]
  - name: equal_values
    input: [7, 7, 7, null, 7, 7]
  - name: only_right_children
    input: [6, null, 5, null, 40, null, 300]
