title: 704. Binary Search
source: https://leetcode.com/problems/binary-search/
tags: [binary-search, easy, neetcode150]
description: |
  The values of `nums` are distinct and in ascending order. Return the position of `target` in it,
  counted from 0, or -1 if it is not there. Aim for O(log n) time.

function: search
params: {nums: list<int>, target: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10^4
  -10^4 < nums[i], target < 10^4
  nums is sorted and distinct
generated_cases: true

approaches:
  binary search: [binary_search, recursion]
  linear scan: one_pass

cases:
  - input: {nums: [-8, -3, 4, 7, 15, 21, 30], target: 15}
    expected: 4
  - input: {nums: [-8, -3, 4, 7, 15, 21, 30], target: 6}
    expected: -1
  - name: one_value
    input: {nums: [7], target: 7}
    expected: 0
  - name: first
    input: {nums: [2, 6, 11, 14], target: 2}
    expected: 0
  - name: last
    input: {nums: [2, 6, 11, 14], target: 14}
    expected: 3
  - name: below_all
    input: {nums: [3, 8], target: -9999}
    expected: -1
  - name: above_all
    input: {nums: [3, 8], target: 9999}
    expected: -1
