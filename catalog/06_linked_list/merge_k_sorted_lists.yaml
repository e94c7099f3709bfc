title: 23. Merge k Sorted Lists
source: https://leetcode.com/problems/merge-k-sorted-lists/
tags: [linked-list, hard, blind75, neetcode150]
description: |
  Each item of `lists` is a linked list whose values never decrease. Any of them may be empty, and
  there may be none. Return one linked list with all their values, in ascending order and with
  repeats kept.

function: mergeKLists
params: {lists: list<linked_list>}
returns: linked_list
overflow: wrap
# LeetCode accepts merging the lists one after another.
time_limit: 2s

constraints: |
  0 <= lists.length <= 10^4
  0 <= lists[i].nodes <= 500
  sum(lists[i].nodes) <= 10^4
  -10^4 <= lists[i].val <= 10^4
  lists[i] is sorted
scale: lists.length
generated_cases: true

approaches:
  heap: heap
  merge without a heap: [recursion, search, table, nested_loops]
  sort all values: sort

cases:
  - input: [[3, 10], [-4, 7, 12], [8, 9]]
    expected: [-4, 3, 7, 8, 9, 10, 12]
  - name: no_lists
    input: []
    expected: []
  - name: only_empty_lists
    input: [[], []]
    expected: []
  - name: some_empty_lists
    input: [[], [6], [], [0, 9], []]
    expected: [0, 6, 9]
  - name: one_list
    input: [[2, 8]]
    expected: [2, 8]
  - name: equal_values
    input: [[5, 5], [5], [5, 7]]
    expected: [5, 5, 5, 5, 7]
  - name: extreme_values
    input: [[10000], [-10000, 10000]]
    expected: [-10000, 10000, 10000]
