title: 66. Plus One
source: https://leetcode.com/problems/plus-one/
tags: [math-and-geometry, easy, neetcode150]
description: |
  `digits` holds the decimal digits of a whole number, in the order in which they are written. It
  starts with 0 only if it is `[0]`. Return the digits of the next greater whole number, in the
  same form.

function: plusOne
params: {digits: list<int>}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  1 <= digits.length <= 100
  0 <= digits[i] <= 9
  digits[0] >= min(1, digits.length - 1)   # no leading zero
generated_cases: true

approaches:
  carry or convert: [one_pass, reversal, formula]
  recursion: recursion

cases:
  - input: [5, 0, 7]
    expected: [5, 0, 8]
  - name: zero
    input: [0]
    expected: [1]
  - name: carry
    input: [3, 9, 9]
    expected: [4, 0, 0]
  - name: one_digit_longer
    input: [9, 9, 9]
    expected: [1, 0, 0, 0]
  - name: carry_stops
    input: [9, 8, 9]
    expected: [9, 9, 0]
  - name: becomes_nine
    input: [9, 8]
    expected: [9, 9]
  - name: beyond_64_bits
    input: [7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 9]
    expected: [7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 3, 7, 4, 0]
