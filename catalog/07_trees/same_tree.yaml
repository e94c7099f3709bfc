title: 100. Same Tree
source: https://leetcode.com/problems/same-tree/
tags: [trees, easy, blind75, neetcode150]
description: |
  Return whether the binary trees `p` and `q` have the same shape, and the same value in each
  place. Either may be empty.

function: isSameTree
params: {p: tree, q: tree}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  0 <= p.nodes, q.nodes <= 100
  -10^4 <= p.val, q.val <= 10^4
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search

cases:
  - input: {p: [7, 4, 9, null, 5], q: [7, 4, 9, null, 5]}
    expected: true
  - input: {p: [7, 4, 9], q: [7, 4, 8]}
    expected: false
  - name: both_empty
    input: {p: [], q: []}
    expected: true
  - name: one_empty
    input: {p: [], q: [0]}
    expected: false
  - name: child_on_the_other_side
    input: {p: [6, 6], q: [6, null, 6]}
    expected: false
  - name: zero_is_not_a_missing_node
    input: {p: [5, 8, 0], q: [5, 8]}
    expected: false
  - name: same_digits
    input: {p: [4, 56], q: [45, 6]}
    expected: false
  - name: large_equal_values
    input: {p: [10000, -10000], q: [10000, -10000]}
    expected: true
