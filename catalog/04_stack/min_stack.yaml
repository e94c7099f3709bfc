title: 155. Min Stack
source: https://leetcode.com/problems/min-stack/
tags: [stack, medium, neetcode150]
description: |
  Write a stack of integers that starts empty. `push` puts `val` on top, `pop` removes the top
  value, `top` returns it, and `getMin` returns the lowest value on the stack. Only `push` is ever
  called on an empty stack. Each method should take constant time.

class: MinStack
methods:
  push: {params: {val: int}}
  pop: {}
  top: {returns: int}
  getMin: {returns: int}
overflow: wrap
# LeetCode accepts a scan of the stack for each `getMin`.
time_limit: 2s

constraints: |
  -2^31 <= val <= 2^31 - 1
  1 <= calls <= 3 * 10^4
generated_cases: true

approaches:
  stack or linked list: [stack, one_pass, formula]

cases:
  - name: lowest_value_is_popped
    calls:
      - {call: push, input: 6}
      - {call: push, input: 9}
      - {call: push, input: 4}
      - {call: getMin, expected: 4}
      - {call: pop}
      - {call: getMin, expected: 6}
      - {call: top, expected: 9}
  - name: lowest_value_twice
    calls:
      - {call: push, input: 1000}
      - {call: push, input: 500}
      - {call: push, input: 500}
      - {call: pop}
      - {call: getMin, expected: 500}
      - {call: pop}
      - {call: getMin, expected: 1000}
  - name: emptied_and_filled_again
    calls:
      - {call: push, input: -7}
      - {call: pop}
      - {call: push, input: 3}
      - {call: getMin, expected: 3}
  - name: lowest_value_is_zero
    calls:
      - {call: push, input: 0}
      - {call: push, input: 5}
      - {call: getMin, expected: 0}
      - {call: top, expected: 5}
  - name: extreme_values
    calls:
      - {call: push, input: 2147483647}
      - {call: getMin, expected: 2147483647}
      - {call: push, input: -2147483648}
      - {call: top, expected: -2147483648}
      - {call: pop}
      - {call: getMin, expected: 2147483647}
