title: 1. Two Sum
source: https://leetcode.com/problems/two-sum/
tags: [arrays-and-hashing, easy, blind75, neetcode150]
description: |
  Exactly one pair of positions in `nums` holds values whose sum is `target`. Return those two
  positions, counted from 0, in either order. A position cannot be paired with itself.

function: twoSum
params: {nums: list<int>, target: int}
returns: list<int>
order: any
overflow: wrap
# LeetCode accepts trying every pair.
time_limit: 2s

constraints: |
  2 <= nums.length <= 10^4
  -10^9 <= nums[i] <= 10^9
  -10^9 <= target <= 10^9
generated_cases: true

approaches:
  hash map: hash
  "sort, then two pointers": sort_two_pointers
  every pair: nested_loops

cases:
  - input: {nums: [8, 1, 12, 6], target: 13}
    expected: [1, 2]
  - name: not_with_itself
    input: {nums: [5, 1, 9], target: 10}
    expected: [1, 2]
  - name: equal_values
    input: {nums: [6, 2, 6], target: 12}
    expected: [0, 2]
  - name: first_position_and_zero
    input: {nums: [0, 7, 0], target: 0}
    expected: [0, 2]
  - name: negative_target
    input: {nums: [-4, 9, -11, 2], target: -15}
    expected: [0, 2]
