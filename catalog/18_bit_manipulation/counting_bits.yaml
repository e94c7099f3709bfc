title: 338. Counting Bits
source: https://leetcode.com/problems/counting-bits/
tags: [bit-manipulation, easy, blind75, neetcode150]
description: |
  For each integer from 0 to `n`, both included, count the digits 1 in its binary form. Return
  those counts in that order.

function: countBits
params: {n: int}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  0 <= n <= 10^5
generated_cases: true

approaches:
  DP table: table
  count each number's bits: [nested_loops, one_pass, bits]
  binary text: text

cases:
  - input: 6
    expected: [0, 1, 1, 2, 1, 2, 2]
  - name: zero
    input: 0
    expected: [0]
  - name: one
    input: 1
    expected: [0, 1]
  - name: ends_at_a_power_of_two
    input: 8
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1]
  - name: ends_before_a_power_of_two
    input: 15
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]
