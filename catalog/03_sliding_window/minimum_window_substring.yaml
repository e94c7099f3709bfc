title: 76. Minimum Window Substring
source: https://leetcode.com/problems/minimum-window-substring/
tags: [sliding-window, hard, blind75, neetcode150]
description: |
  Return the shortest stretch of adjacent letters in `s` that holds each letter of `t` at least as
  many times as `t` does, or `""` if there is none. A capital letter differs from its small one.
  Only one string is the right answer.

function: minWindow
params: {s: string, t: string}
returns: string
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length, t.length <= 10^5
  s[i] in ['a'..'z', 'A'..'Z']
  t[i] in ['a'..'z', 'A'..'Z']
scale: s.length
generated_cases: true

approaches:
  sliding window: [hash, two_pointers]

cases:
  - input: {s: thunderstorm, t: rot}
    expected: tor
  - name: letter_is_missing
    input: {s: cloud, t: cow}
    expected: ""
  - name: whole_string
    input: {s: zqA, t: Az}
    expected: zqA
  - name: letter_needed_twice
    input: {s: xyzzxwx, t: xxw}
    expected: xwx
  - name: too_few_copies
    input: {s: pqr, t: pp}
    expected: ""
  - name: case_matters
    input: {s: kMxxm, t: km}
    expected: kMxxm
  - name: spare_copies_at_the_start
    input: {s: eeefg, t: ge}
    expected: efg
  - name: first_window_is_shortest
    input: {s: uvwwu, t: vu}
    expected: uv
