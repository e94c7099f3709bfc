title: 153. Find Minimum in Rotated Sorted Array
source: https://leetcode.com/problems/find-minimum-in-rotated-sorted-array/
tags: [binary-search, medium, blind75, neetcode150]
description: |
  `nums` was made from an ascending list of distinct integers, by moving some of its first values,
  perhaps none, to the end in the same order. Return its smallest value. Aim for O(log n) time.

function: findMin
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 5000
  -5000 <= nums[i] <= 5000
  nums is rotated sorted and distinct
generated_cases: true

approaches:
  binary search: [binary_search, recursion]
  linear scan: one_pass
  sort: sort

cases:
  - input: [14, 20, 31, -2, 6, 9]
    expected: -2
  - name: not_rotated
    input: [-7, 3, 8, 22]
    expected: -7
  - name: one_value
    input: [5000]
    expected: 5000
  - name: two_values
    input: [9, 4]
    expected: 4
  - name: second
    input: [40, 6, 12, 18, 25]
    expected: 6
  - name: in_the_middle
    input: [25, 40, 6, 12, 18]
    expected: 6
  - name: last
    input: [12, 18, 25, 40, 6]
    expected: 6
