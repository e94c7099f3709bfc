title: 268. Missing Number
source: https://leetcode.com/problems/missing-number/
tags: [bit-manipulation, easy, blind75, neetcode150]
description: |
  `nums` has `n` items. They are all the integers from 0 to `n` except one, in any order. Return
  the one that is left out.

function: missingNumber
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  n == nums.length
  1 <= n <= 10^4
  0 <= nums[i] <= n
  nums is distinct
generated_cases: true

approaches:
  difference of sums: [one_pass, formula]
  search for each value: nested_loops
  XOR: bits
  sort: [sort, sort_binary_search]
  mark the values seen: hash

cases:
  - input: [4, 0, 2, 1]
    expected: 3
  - name: zero_is_missing
    input: [2, 3, 1]
    expected: 0
  - name: n_is_missing
    input: [2, 0, 3, 1]
    expected: 4
  - name: only_zero
    input: [0]
    expected: 1
  - name: only_one
    input: [1]
    expected: 0
