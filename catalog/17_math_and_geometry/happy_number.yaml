title: 202. Happy Number
source: https://leetcode.com/problems/happy-number/
tags: [math-and-geometry, easy, neetcode150]
description: |
  One step squares each decimal digit of a number and adds up the squares, which gives the next
  number. Return whether such steps, starting from `n`, ever reach 1.

function: isHappy
params: {n: int}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 2^31 - 1
generated_cases: true

approaches:
  hash set: hash
  slow and fast pointers: slow_fast
  recursion: recursion

cases:
  - input: 28
    expected: true
  - name: never_reaches_one
    input: 16
    expected: false
  - name: already_one
    input: 1
    expected: true
  - name: one_digit
    input: 7
    expected: true
  - name: passes_through_one_digit
    input: 2111
    expected: true
  - name: many_steps
    input: 78999
    expected: true
  - name: zeros
    input: 1000000000
    expected: true
  - name: highest
    input: 2147483647
    expected: false
