title: 21. Merge Two Sorted Lists
source: https://leetcode.com/problems/merge-two-sorted-lists/
tags: [linked-list, easy, blind75, neetcode150]
description: |
  `list1` and `list2` are linked lists whose values never decrease. Either may be empty. Link all
  their nodes into one list whose values never decrease, and return its first node.

function: mergeTwoLists
params: {list1: linked_list, list2: linked_list}
returns: linked_list
overflow: wrap
time_limit: 1s

constraints: |
  0 <= list1.nodes, list2.nodes <= 50
  -100 <= list1.val, list2.val <= 100
  list1 is sorted
  list2 is sorted
generated_cases: true

approaches:
  iterative: one_pass
  recursive: recursion
  sort all values: sort

cases:
  - input: {list1: [-5, 6, 9], list2: [2, 7, 12]}
    expected: [-5, 2, 6, 7, 9, 12]
  - name: both_empty
    input: {list1: [], list2: []}
    expected: []
  - name: first_is_empty
    input: {list1: [], list2: [3, 8]}
    expected: [3, 8]
  - name: second_is_empty
    input: {list1: [-100, 100], list2: []}
    expected: [-100, 100]
  - name: equal_values
    input: {list1: [0, 5, 5], list2: [0, 5]}
    expected: [0, 0, 5, 5, 5]
  - name: several_left_over
    input: {list1: [10, 20, 30], list2: [4]}
    expected: [4, 10, 20, 30]
