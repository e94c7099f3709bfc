title: 138. Copy List with Random Pointer
source: https://leetcode.com/problems/copy-list-with-random-pointer/
tags: [linked-list, medium, neetcode150]
description: |
  Besides `val` and `next`, each node of a linked list has a link `random`, which is null or leads
  to any node of the list. Return the first node of a copy: new nodes with the same values, whose
  links lead to the matching new nodes. The original must be unchanged when you return.

  Cases write a node as its value and the position that `random` leads to, counted from 0.

function: copyRandomList
params: {head: random_list}
returns: random_list
copy_of: head
overflow: wrap
time_limit: 1s

constraints: |
  0 <= head.nodes <= 1000
  -10^4 <= head.val <= 10^4
generated_cases: true

approaches:
  hash map: hash
  interleaved copies: [slow_fast, one_pass]
  recursion with a hash map: [memo, recursion]

cases:
  - input: [[4, 2], [-9, null], [6, 0], [15, 1]]
    expected: [[4, 2], [-9, null], [6, 0], [15, 1]]
  - name: empty
    input: []
    expected: []
  - name: one_node
    input: [[8, null]]
    expected: [[8, null]]
  - name: leads_to_itself
    input: [[8, 0]]
    expected: [[8, 0]]
  - name: equal_values
    input: [[5, 2], [5, 0], [5, 1]]
    expected: [[5, 2], [5, 0], [5, 1]]
  - name: all_lead_to_the_last
    input: [[0, 2], [-4, 2], [9, 2]]
    expected: [[0, 2], [-4, 2], [9, 2]]
