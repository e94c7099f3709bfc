title: 20. Valid Parentheses
source: https://leetcode.com/problems/valid-parentheses/
tags: [stack, easy, blind75, neetcode150]
description: |
  `s` consists of the brackets `()`, `[]` and `{}`. Return whether they are properly matched: each
  opening bracket pairs with a later closing one of its kind, no bracket is left over, and no two
  pairs cross.

function: isValid
params: {s: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 10^4
  s[i] in '()[]{}'
generated_cases: true

approaches:
  stack: stack

cases:
  - input: "{[]()}[]"
    expected: true
  - name: wrong_kind
    input: "[}"
    expected: false
  - name: crossing_pairs
    input: "{(})"
    expected: false
  - name: never_closed
    input: "{}(("
    expected: false
  - name: never_opened
    input: "[]]]"
    expected: false
  - name: closed_before_opened
    input: "}{"
    expected: false
  - name: one_bracket
    input: "["
    expected: false
