title: 33. Search in Rotated Sorted Array
source: https://leetcode.com/problems/search-in-rotated-sorted-array/
tags: [binary-search, medium, blind75, neetcode150]
description: |
  `nums` was made from an ascending list of distinct integers, by moving some of its first values,
  perhaps none, to the end in the same order. Return the position of `target` in `nums`, counted
  from 0, or -1 if it is not there. Aim for O(log n) time.

function: search
params: {nums: list<int>, target: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 5000
  -10^4 <= nums[i], target <= 10^4
  nums is rotated sorted and distinct
generated_cases: true

approaches:
  one binary search: [binary_search, recursion]
  find the pivot first: two_searches
  linear scan: one_pass

cases:
  - input: {nums: [14, 20, 31, -2, 6, 9], target: 6}
    expected: 4
  - input: {nums: [14, 20, 31, -2, 6, 9], target: 11}
    expected: -1
  - name: one_value
    input: {nums: [8], target: 8}
    expected: 0
  - name: two_values
    input: {nums: [9, 4], target: 4}
    expected: 1
  - name: not_rotated
    input: {nums: [-7, 3, 8, 22], target: 22}
    expected: 3
  - name: first
    input: {nums: [40, 6, 12, 18, 25], target: 40}
    expected: 0
  - name: largest_after_the_middle
    input: {nums: [10, 12, 18, 25, 40, 3, 6], target: 40}
    expected: 4
  - name: smallest_before_the_middle
    input: {nums: [40, 3, 6, 10, 12, 18, 25], target: 3}
    expected: 1
