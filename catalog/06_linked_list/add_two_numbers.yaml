title: 2. Add Two Numbers
source: https://leetcode.com/problems/add-two-numbers/
tags: [linked-list, medium, neetcode150]
description: |
  The linked lists `l1` and `l2` each hold a whole number, one decimal digit in each node, with the
  units first: `[0, 5, 3]` is 350. A list ends in 0 only if it is `[0]`. Return the sum of the two
  numbers as a list of the same form.

function: addTwoNumbers
params: {l1: linked_list, l2: linked_list}
returns: linked_list
overflow: wrap
time_limit: 1s

constraints: |
  1 <= l1.nodes, l2.nodes <= 100
  0 <= l1.val, l2.val <= 9
generated_cases: true

approaches:
  iterative: one_pass
  recursive: recursion

cases:
  - input: {l1: [8, 1, 6], l2: [5, 3, 2]}
    expected: [3, 5, 8]
  - name: zero
    input: {l1: [0], l2: [0, 0, 4]}
    expected: [0, 0, 4]
  - name: last_carry
    input: {l1: [7], l2: [3]}
    expected: [0, 1]
  - name: carry_through_the_first
    input: {l1: [8, 9, 9], l2: [4]}
    expected: [2, 0, 0, 1]
  - name: carry_stops_in_the_second
    input: {l1: [6], l2: [6, 9, 3, 9]}
    expected: [2, 0, 4, 9]
  - name: beyond_64_bits
    input: {l1: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7], l2: [2, 5]}
    expected: [3, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7]
