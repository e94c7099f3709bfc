title: 217. Contains Duplicate
source: https://leetcode.com/problems/contains-duplicate/
tags: [arrays-and-hashing, easy, blind75, neetcode150]
description: |
  Return whether some value occurs more than once in `nums`.

function: containsDuplicate
params: {nums: list<int>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10^5
  -10^9 <= nums[i] <= 10^9
generated_cases: true

approaches:
  hash set: hash
  sort: [sort, sort_two_pointers]

cases:
  - input: [7, 4, 9, 4, 2]
    expected: true
  - input: [6, 2, 8]
    expected: false
  - name: one_value
    input: [0]
    expected: false
  - name: first_and_last
    input: [5, 8, 3, 5]
    expected: true
  - name: two_zeros
    input: [0, 0]
    expected: true
  - name: opposite_signs
    input: [1000000000, -1000000000, 3, -3]
    expected: false
