title: 678. Valid Parenthesis String
source: https://leetcode.com/problems/valid-parenthesis-string/
tags: [greedy, medium, neetcode150]
description: |
  `s` consists of `(`, `)` and `*`. Each `*` may become `(`, become `)` or vanish, whatever the
  others do. Return whether the brackets can then be paired off, each `(` with a `)` somewhere
  after it.

function: checkValidString
params: {s: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 100
  s[i] in '()*'
generated_cases: true

approaches:
  greedy counts: one_pass
  two stacks: stack
  DP table: table
  memoised recursion: memo

cases:
  - input: "((*)"
    expected: true
  - name: star_vanishes
    input: "*"
    expected: true
  - name: star_opens
    input: "*())"
    expected: true
  - name: wrong_order
    input: ")("
    expected: false
  - name: star_too_early_to_close
    input: "*("
    expected: false
  - name: star_too_late_to_open
    input: "())*"
    expected: false
  - name: too_few_stars
    input: "(((*)"
    expected: false
  - name: spare_stars_do_not_carry_over
    input: "(**)(()"
    expected: false
