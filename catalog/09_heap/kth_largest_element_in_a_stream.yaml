title: 703. Kth Largest Element in a Stream
source: https://leetcode.com/problems/kth-largest-element-in-a-stream/
tags: [heap, easy, neetcode150]
description: |
  Write a class `KthLargest` that is made from `k` and a first list of values, `nums`. Its method
  `add(val)` takes one more value, and returns the one that is now in place `k` when all are ranked
  from the largest down. The first place is 1, and equal values each take a place.

class: KthLargest
params: {k: int, nums: list<int>}
methods:
  add: {params: {val: int}, returns: int}
overflow: wrap
time_limit: 1s

constraints: |
  0 <= nums.length <= 10^4
  1 <= k <= nums.length + 1
  -10^4 <= nums[i], val <= 10^4
  1 <= calls <= 10^4
generated_cases: true

approaches:
  heap: heap
  sorted list: [sort, sort_binary_search, binary_search]

cases:
  - name: second_largest
    input: {k: 2, nums: [12, 30, 6, 18]}
    calls:
      - {call: add, input: 1, expected: 18}
      - {call: add, input: 25, expected: 25}
      - {call: add, input: 40, expected: 30}
  - name: starts_empty
    input: {k: 1, nums: []}
    calls:
      - {call: add, input: -7, expected: -7}
      - {call: add, input: -9, expected: -7}
      - {call: add, input: 0, expected: 0}
  - name: starts_one_short
    input: {k: 3, nums: [6, 11]}
    calls:
      - {call: add, input: -2, expected: -2}
      - {call: add, input: -5, expected: -2}
      - {call: add, input: 20, expected: 6}
  - name: equal_values
    input: {k: 2, nums: [9, 1]}
    calls:
      - {call: add, input: 9, expected: 9}
      - {call: add, input: 14, expected: 9}
      - {call: add, input: 14, expected: 14}
  - name: extreme_values
    input: {k: 2, nums: [-10000]}
    calls:
      - {call: add, input: 10000, expected: -10000}
      - {call: add, input: 10000, expected: 10000}
