title: 25. Reverse Nodes in k-Group
source: https://leetcode.com/problems/reverse-nodes-in-k-group/
tags: [linked-list, hard, neetcode150]
description: |
  Divide the linked list that starts at `head` into groups of `k` nodes, from the front, and reverse
  the order within each group. If fewer than `k` nodes are left at the end, they keep their order.
  Change links, not values, and return the new first node.

function: reverseKGroup
params: {head: linked_list, k: int}
returns: linked_list
overflow: wrap
time_limit: 1s

constraints: |
  1 <= k <= head.nodes <= 5000
  0 <= head.val <= 1000
scale: head.nodes
generated_cases: true

approaches:
  iterative: [nested_loops, one_pass, two_pointers]
  recursive: recursion
  copy into a list: stack

cases:
  - input: {head: [10, 20, 30, 40, 50, 60, 70, 80], k: 3}
    expected: [30, 20, 10, 60, 50, 40, 70, 80]
  - name: nothing_left_over
    input: {head: [8, 3, 6, 0, 9, 4], k: 2}
    expected: [3, 8, 0, 6, 4, 9]
  - name: groups_of_one
    input: {head: [4, 9, 6], k: 1}
    expected: [4, 9, 6]
  - name: one_group
    input: {head: [4, 9, 6, 7], k: 4}
    expected: [7, 6, 9, 4]
  - name: one_node
    input: {head: [7], k: 1}
    expected: [7]
  - name: one_short_of_a_group
    input: {head: [5, 5, 8, 2, 7, 0, 3], k: 4}
    expected: [2, 8, 5, 5, 7, 0, 3]
