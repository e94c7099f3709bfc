title: 19. Remove Nth Node From End of List
source: https://leetcode.com/problems/remove-nth-node-from-end-of-list/
tags: [linked-list, medium, blind75, neetcode150]
description: |
  Take one node out of the linked list that starts at `head`: number `n`, counting backwards with
  the last node as number 1. Return the first node of what remains, which may be empty.

function: removeNthFromEnd
params: {head: linked_list, n: int}
returns: linked_list
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= head.nodes <= 30
  0 <= head.val <= 100
generated_cases: true

approaches:
  two pointers: [one_pass, two_pointers, slow_fast]
  count the nodes first: count_first
  recursion: recursion
  copy into a list: stack

cases:
  - input: {head: [8, 3, 12, 6, 9, 20], n: 3}
    expected: [8, 3, 12, 9, 20]
  - name: only_node
    input: {head: [7], n: 1}
    expected: []
  - name: first_node
    input: {head: [4, 9, 6], n: 3}
    expected: [9, 6]
  - name: second_node
    input: {head: [4, 9, 6, 0], n: 3}
    expected: [4, 6, 0]
  - name: last_node
    input: {head: [4, 9, 6], n: 1}
    expected: [4, 9]
  - name: equal_values
    input: {head: [5, 0, 5, 8], n: 2}
    expected: [5, 0, 8]
