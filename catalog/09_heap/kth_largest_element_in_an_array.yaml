title: 215. Kth Largest Element in an Array
source: https://leetcode.com/problems/kth-largest-element-in-an-array/
tags: [heap, medium, neetcode150]
description: |
  Return the value that is in place `k` when `nums` is ranked from the largest down. The first place
  is 1, and equal values each take a place. Try to do it without sorting.

function: findKthLargest
params: {nums: list<int>, k: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= k <= nums.length <= 10^5
  -10^4 <= nums[i] <= 10^4
scale: nums.length
generated_cases: true

approaches:
  heap: heap
  sort: sort
  quickselect: [recursion, table, two_pointers]
  counting: hash

cases:
  - input: {nums: [14, -2, 30, 9, 21, 7], k: 3}
    expected: 14
  - name: one_value
    input: {nums: [7], k: 1}
    expected: 7
  - name: equal_values
    input: {nums: [8, 12, 12, 5, 12], k: 3}
    expected: 12
  - name: all_negative
    input: {nums: [-6, -1, -9], k: 2}
    expected: -6
  - name: largest
    input: {nums: [0, 10000, -10000], k: 1}
    expected: 10000
  - name: smallest
    input: {nums: [0, 10000, -10000], k: 3}
    expected: -10000
