title: 190. Reverse Bits
source: https://leetcode.com/problems/reverse-bits/
tags: [bit-manipulation, easy, blind75, neetcode150]
description: |
  Write `n` with exactly 32 binary digits, using leading zeros as needed. Return the number that
  those digits make when read backwards. `n` is even and not negative, so the answer fits in a
  signed 32-bit integer.

function: reverseBits
params: {n: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  0 <= n <= 2^31 - 2
  n is even
generated_cases: true

approaches:
  bit operations: [bits, one_pass]
  binary text: [text, reversal]

cases:
  - input: 6
    expected: 1610612736
  - name: every_byte_differs
    input: 305419896
    expected: 510274632
  - name: zero
    input: 0
    expected: 0
  - name: leading_zeros_count
    input: 2
    expected: 1073741824
  - name: only_the_top_bit
    input: 1073741824
    expected: 2
  - name: highest
    input: 2147483646
    expected: 2147483646
