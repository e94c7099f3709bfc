title: 50. Pow(x, n)
source: https://leetcode.com/problems/powx-n/
tags: [math-and-geometry, medium, neetcode150]
description: |
  Return `x` to the power of the integer `n`, which may be negative or 0. If `x` is 0, then `n` is
  positive. The answer lies between -10^4 and 10^4, and may be off by 10^-5.

function: myPow
params: {x: float, n: int}
returns: float
tolerance: 1e-5
overflow: wrap
time_limit: 1s

constraints: |
  -100 < x < 100
  -2^31 <= n <= 2^31 - 1
generated_cases: true

approaches:
  iterative squaring: [bits, one_pass]
  recursive squaring: recursion
  built-in power: formula

cases:
  - input: {x: 1.5, n: 4}
    expected: 5.0625
  - name: negative_exponent
    input: {x: 4.0, n: -3}
    expected: 0.015625
  - name: exponent_zero
    input: {x: -7.25, n: 0}
    expected: 1.0
  - name: base_zero
    input: {x: 0.0, n: 5}
    expected: 0.0
  - name: negative_base
    input: {x: -3.0, n: 5}
    expected: -243.0
  - name: lowest_exponent
    input: {x: -1.0, n: -2147483648}
    expected: 1.0
  - name: highest_exponent
    input: {x: -1.0, n: 2147483647}
    expected: -1.0
  - name: close_to_zero
    input: {x: 3.0, n: -2147483648}
    expected: 0.0
  - name: close_to_one
    input: {x: 1.000000001, n: 2000000000}
    expected: 7.389057
