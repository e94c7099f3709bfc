title: 141. Linked List Cycle
source: https://leetcode.com/problems/linked-list-cycle/
tags: [linked-list, easy, blind75, neetcode150]
description: |
  Return whether following `next` from `head` ever comes back to a node that it has passed. The list
  may be empty, and values may repeat.

  In a case, a last item such as `{to: 2}` says that the last node leads back to that position,
  counted from 0. Your function is given only `head`.

function: hasCycle
params: {head: cyclic_list}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  0 <= head.nodes <= 10^4
  -10^5 <= head.val <= 10^5
generated_cases: true

approaches:
  slow and fast pointers: slow_fast
  hash set: hash

cases:
  - input: [6, -1, 9, 4, 12, {to: 2}]
    expected: true
  - input: [6, -1, 9, 4]
    expected: false
  - name: empty
    input: []
    expected: false
  - name: one_node
    input: [7]
    expected: false
  - name: leads_to_itself
    input: [7, {to: 0}]
    expected: true
  - name: back_to_the_head
    input: [8, 5, 3, {to: 0}]
    expected: true
  - name: equal_values
    input: [5, 5, 5, 5, 5]
    expected: false
  - name: values_that_look_like_marks
    input: [0, -1, 100000, -100000]
    expected: false
