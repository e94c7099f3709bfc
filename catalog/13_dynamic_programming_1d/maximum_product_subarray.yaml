title: 152. Maximum Product Subarray
source: https://leetcode.com/problems/maximum-product-subarray/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Return the largest product of a stretch of one or more consecutive values of `nums`. The product
  of every such stretch fits in a signed 32-bit integer.

function: maxProduct
params: {nums: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 2 * 10^4
  -10 <= nums[i] <= 10
generated_cases: true

approaches:
  running products: one_pass
  DP table: table

cases:
  - input: [3, -1, 4, 5]
    expected: 20
  - name: one_negative_value
    input: [-7]
    expected: -7
  - name: two_negatives_apart
    input: [-3, 2, -4]
    expected: 24
  - name: zero_is_best
    input: [-5, 0, -6]
    expected: 0
  - name: start_again_after_zero
    input: [4, 0, 2, 3]
    expected: 6
  - name: drop_the_first_negative
    input: [-2, 3, -4, -5]
    expected: 60
  - name: drop_the_last_negative
    input: [-6, -4, 3, -2]
    expected: 72
  - name: near_the_limit
    input: [-10, 10, 10, 10, 10, 10, 10, 10, 10, -2]
    expected: 2000000000
