title: 238. Product of Array Except Self
source: https://leetcode.com/problems/product-of-array-except-self/
tags: [arrays-and-hashing, medium, blind75, neetcode150]
description: |
  Return a list that holds, for each position of `nums`, the product of the values at all other
  positions. Take linear time, and do not divide. Each of these products fits in a signed 32-bit
  integer, and so does the product of any prefix or suffix of `nums`.

function: productExceptSelf
params: {nums: list<int>}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  2 <= nums.length <= 10^5
  -30 <= nums[i] <= 30
  -2^31 <= result[i] <= 2^31 - 1
generated_cases: true

approaches:
  prefix and suffix products: [table, hash, two_pointers, one_pass]
  total product and division: division

cases:
  - input: [3, 5, 2, 7]
    expected: [70, 42, 105, 30]
  - name: two_values
    input: [-6, 9]
    expected: [9, -6]
  - name: one_zero
    input: [4, 0, -5]
    expected: [0, -20, 0]
  - name: two_zeros
    input: [0, 8, 0, 2]
    expected: [0, 0, 0, 0]
  - name: repeated_negatives
    input: [-2, -2, -2, 3]
    expected: [12, 12, 12, -8]
  - name: large_products
    input: [29, 29, 29, 29, 29, 29, 1]
    expected: [20511149, 20511149, 20511149, 20511149, 20511149, 20511149, 594823321]
