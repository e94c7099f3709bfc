title: 7. Reverse Integer
source: https://leetcode.com/problems/reverse-integer/
tags: [bit-manipulation, medium, neetcode150]
description: |
  Return the number that has the sign of `x`, and its decimal digits in the opposite order. If
  that number is below -2^31 or above 2^31 - 1, return 0 instead. Try to use no integer type wider
  than 32 bits.

function: reverse
params: {x: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  -2^31 <= x <= 2^31 - 1
generated_cases: true

approaches:
  digit by digit: [one_pass, bits, division]
  digits as text: [text, reversal]

cases:
  - input: 4725
    expected: 5274
  - name: negative
    input: -86
    expected: -68
  - name: zero
    input: 0
    expected: 0
  - name: zeros_at_the_end
    input: 50700
    expected: 705
  - name: just_fits
    input: 1463847412
    expected: 2147483641
  - name: just_fits_below_zero
    input: -1463847412
    expected: -2147483641
  - name: just_too_large
    input: 1563847412
    expected: 0
  - name: wraps_to_a_positive
    input: 1000000005
    expected: 0
  - name: lowest
    input: -2147483648
    expected: 0
