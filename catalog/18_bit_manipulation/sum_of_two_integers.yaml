title: 371. Sum of Two Integers
source: https://leetcode.com/problems/sum-of-two-integers/
tags: [bit-manipulation, medium, blind75, neetcode150]
description: |
  Add the integers `a` and `b`, either of which may be negative. Your code must use neither the
  operator `+` nor `-`.

function: getSum
params: {a: int, b: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  -1000 <= a, b <= 1000
generated_cases: true

approaches:
  iterative carry: bits
  recursive carry: recursion
  built-in addition: [formula, one_pass]

cases:
  - input: {a: 9, b: 5}
    expected: 14
  - name: zeros
    input: {a: 0, b: 0}
    expected: 0
  - name: long_carry
    input: {a: 511, b: 1}
    expected: 512
  - name: opposites
    input: {a: -37, b: 37}
    expected: 0
  - name: negative_sum
    input: {a: 6, b: -20}
    expected: -14
  - name: positive_sum
    input: {a: -6, b: 20}
    expected: 14
  - name: lowest
    input: {a: -1000, b: -1000}
    expected: -2000
  - name: highest
    input: {a: 1000, b: 1000}
    expected: 2000
