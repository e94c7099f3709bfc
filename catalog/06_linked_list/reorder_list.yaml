title: 143. Reorder List
source: https://leetcode.com/problems/reorder-list/
tags: [linked-list, medium, blind75, neetcode150]
description: |
  Relink the nodes of the list that starts at `head` into this order: the first, the last, the
  second, the second to last, and so on until all are used. Change links, not values. Return
  nothing: the list is read from `head` afterwards.

function: reorderList
params: {head: linked_list}
answer: head
overflow: wrap
# LeetCode accepts, in a compiled language, a walk to the end for each node.
time_limit: 2s

constraints: |
  1 <= head.nodes <= 5 * 10^4
  1 <= head.val <= 1000
generated_cases: true

approaches:
  split at the middle: slow_fast
  copy into a list: [stack, two_pointers]
  recursion: recursion

cases:
  - input: [10, 20, 30, 40, 50, 60]
    expected: [10, 60, 20, 50, 30, 40]
  - name: odd_length
    input: [9, 4, 7, 2, 8, 6, 3]
    expected: [9, 3, 4, 6, 7, 8, 2]
  - name: one_node
    input: [7]
    expected: [7]
  - name: two_nodes
    input: [9, 4]
    expected: [9, 4]
  - name: three_nodes
    input: [5, 8, 6]
    expected: [5, 6, 8]
  - name: equal_values
    input: [5, 5, 8, 5, 5]
    expected: [5, 5, 5, 5, 8]
