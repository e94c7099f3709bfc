title: 136. Single Number
source: https://leetcode.com/problems/single-number/
tags: [bit-manipulation, easy, neetcode150]
description: |
  One value occurs exactly once in `nums`, and each of the others exactly twice. Return the value
  that occurs once. Aim for linear time and constant extra memory.

function: singleNumber
params: {nums: list<int>}
returns: int
overflow: wrap
# LeetCode accepts counting each value with a scan of its own.
time_limit: 4s

constraints: |
  1 <= nums.length <= 3 * 10^4
  -3 * 10^4 <= nums[i] <= 3 * 10^4
generated_cases: true

approaches:
  XOR: bits
  hash set or map: hash
  sort: sort
  every pair: nested_loops

cases:
  - input: [7, 3, 9, 3, 7]
    expected: 9
  - name: alone
    input: [12]
    expected: 12
  - name: negative
    input: [5, -8, 5]
    expected: -8
  - name: zero
    input: [0, 6, 6]
    expected: 0
  - name: greatest_and_last
    input: [3, 0, 3, 0, 8]
    expected: 8
  - name: opposite_signs
    input: [-30000, 30000, -30000]
    expected: 30000
