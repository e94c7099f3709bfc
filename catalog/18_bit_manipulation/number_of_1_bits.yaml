title: 191. Number of 1 Bits
source: https://leetcode.com/problems/number-of-1-bits/
tags: [bit-manipulation, easy, blind75, neetcode150]
description: |
  Write the positive integer `n` in binary, and return how many of its digits are 1.

function: hammingWeight
params: {n: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 2^31 - 1
generated_cases: true

approaches:
  test each bit: [bits, one_pass]
  clear the lowest set bit: lowest_bit
  binary text: text
  built-in count: formula

cases:
  - input: 22
    expected: 3
  - name: lowest
    input: 1
    expected: 1
  - name: only_the_top_bit
    input: 1073741824
    expected: 1
  - name: all_bits
    input: 2147483647
    expected: 31
  - name: alternating
    input: 1431655765
    expected: 16
  - name: both_ends
    input: 1073741825
    expected: 2
