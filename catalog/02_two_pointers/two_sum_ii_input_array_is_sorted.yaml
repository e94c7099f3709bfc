title: 167. Two Sum II - Input Array Is Sorted
source: https://leetcode.com/problems/two-sum-ii-input-array-is-sorted/
tags: [two-pointers, medium, neetcode150]
description: |
  `numbers` is sorted from low to high, and exactly one pair of its positions holds values whose
  sum is `target`. Return those two positions, counted from 1, the lower first. A position cannot
  be paired with itself. Use only constant extra memory.

function: twoSum
params: {numbers: list<int>, target: int}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  2 <= numbers.length <= 3 * 10^4
  -1000 <= numbers[i] <= 1000
  numbers is sorted
  -1000 <= target <= 1000
generated_cases: true

approaches:
  two pointers: two_pointers
  binary search: binary_search
  hash map: hash

cases:
  - input: {numbers: [1, 4, 6, 10, 15], target: 14}
    expected: [2, 4]
  - name: two_values
    input: {numbers: [-1000, 1000], target: 0}
    expected: [1, 2]
  - name: not_with_itself
    input: {numbers: [1, 5, 9], target: 10}
    expected: [1, 3]
  - name: equal_values
    input: {numbers: [0, 3, 3, 8], target: 6}
    expected: [2, 3]
  - name: value_above_the_target
    input: {numbers: [-9, -2, 1, 12, 20], target: 3}
    expected: [1, 4]
  - name: repeats_before_the_pair
    input: {numbers: [-8, -8, -8, -3, -1], target: -4}
    expected: [4, 5]
