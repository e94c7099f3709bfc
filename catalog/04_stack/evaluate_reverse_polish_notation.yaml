title: 150. Evaluate Reverse Polish Notation
source: https://leetcode.com/problems/evaluate-reverse-polish-notation/
tags: [stack, medium, neetcode150]
description: |
  `tokens` is a well-formed expression of integers and the operators `+`, `-`, `*` and `/`, in
  which each operator comes after its left and its right operand. Return its value. Division
  rounds toward zero, and is never by zero. Every value on the way fits in a signed 32-bit
  integer.

function: evalRPN
params: {tokens: list<string>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= tokens.length <= 10^4
  1 <= tokens[i].length <= 4
  tokens[i][j] in '0123456789+-*/'
  tokens[i] matches '[-+*/]|0|-?([1-9][0-9]?|1[0-9][0-9]|200)'
scale: tokens.length
generated_cases: true

approaches:
  stack: [stack, division]
  recursion: recursion

cases:
  - name: seven_times_a_sum
    input: ["7", "4", "2", "+", "*"]
    expected: 42
  - name: one_number
    input: ["-200"]
    expected: -200
  - name: order_of_subtraction
    input: ["3", "10", "-"]
    expected: -7
  - name: order_of_division
    input: ["20", "6", "/"]
    expected: 3
  - name: negative_quotient
    input: ["-7", "2", "/"]
    expected: -3
  - name: exact_negative_quotient
    input: ["8", "-4", "/"]
    expected: -2
  - name: each_quotient_is_rounded
    input: ["1", "2", "/", "50", "*"]
    expected: 0
  - name: large_value
    input: ["199", "199", "*", "199", "*", "199", "*", "1", "/"]
    expected: 1568239201
