title: 206. Reverse Linked List
source: https://leetcode.com/problems/reverse-linked-list/
tags: [linked-list, easy, blind75, neetcode150]
description: |
  `head` is the first node of a singly linked list, which may be empty. Put the nodes in the
  opposite order, and return the new first node.

function: reverseList
params: {head: linked_list}
returns: linked_list
overflow: wrap
time_limit: 1s

constraints: |
  0 <= head.nodes <= 5000
  -5000 <= head.val <= 5000
generated_cases: true

approaches:
  iterative: one_pass
  recursive: recursion
  copy into a list: stack

cases:
  - input: [8, -3, 6, 11]
    expected: [11, 6, -3, 8]
  - name: empty
    input: []
    expected: []
  - name: one_node
    input: [7]
    expected: [7]
  - name: two_nodes
    input: [9, 4]
    expected: [4, 9]
  - name: zeros_and_repeats
    input: [0, 5, 5, 0, 0]
    expected: [0, 0, 5, 5, 0]
