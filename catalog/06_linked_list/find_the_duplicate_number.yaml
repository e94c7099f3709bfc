title: 287. Find the Duplicate Number
source: https://leetcode.com/problems/find-the-duplicate-number/
tags: [linked-list, medium, neetcode150]
description: |
  `nums` has `n + 1` values, each from 1 to `n`. Exactly one value occurs more than once, perhaps
  many times. Return it. Aim to leave `nums` unchanged and to use constant extra memory.

function: findDuplicate
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 10^5
  nums.length == n + 1
  1 <= nums[i] <= n
scale: nums.length
generated_cases: true

approaches:
  slow and fast pointers: slow_fast
  mark the values seen: hash
  binary search on the value: binary_search
  sort: sort
  count each bit: bits

cases:
  - input: [5, 2, 4, 1, 4, 3]
    expected: 4
  - name: shortest
    input: [1, 1]
    expected: 1
  - name: more_than_twice
    input: [2, 5, 2, 1, 2, 4]
    expected: 2
  - name: all_equal
    input: [2, 2, 2, 2]
    expected: 2
  - name: largest_value
    input: [4, 1, 2, 3, 4]
    expected: 4
  - name: smallest_value
    input: [3, 2, 4, 1, 1]
    expected: 1
