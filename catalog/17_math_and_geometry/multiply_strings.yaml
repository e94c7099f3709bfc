title: 43. Multiply Strings
source: https://leetcode.com/problems/multiply-strings/
tags: [math-and-geometry, medium, neetcode150]
description: |
  `num1` and `num2` are whole numbers, written in decimal without a sign or leading zeros. Return
  their product, written in the same way. Use no library for big integers, and do not convert a
  whole string to a number.

function: multiply
params: {num1: string, num2: string}
returns: string
overflow: wrap
time_limit: 1s

constraints: |
  1 <= num1.length, num2.length <= 200
  num1[i] in ['0'..'9']
  num2[i] in ['0'..'9']
  num1 matches '0|[^0].*'
  num2 matches '0|[^0].*'
generated_cases: true

approaches:
  long multiplication: [table, hash, nested_loops]
  convert to integers: formula

cases:
  - input: {num1: "47", num2: "18"}
    expected: "846"
  - name: first_is_zero
    input: {num1: "0", num2: "805"}
    expected: "0"
  - name: second_is_zero
    input: {num1: "805", num2: "0"}
    expected: "0"
  - name: short_product
    input: {num1: "11", num2: "7"}
    expected: "77"
  - name: zeros_at_the_end
    input: {num1: "250", num2: "40"}
    expected: "10000"
  - name: zeros_inside
    input: {num1: "1002", num2: "3004"}
    expected: "3010008"
  - name: long_carries
    input: {num1: "9999", num2: "999"}
    expected: "9989001"
  - name: beyond_64_bits
    input: {num1: "73018446744073709551", num2: "59223372036854775"}
    expected: "4324398637077544521761145120917456025"
