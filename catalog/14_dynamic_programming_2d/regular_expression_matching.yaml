title: 10. Regular Expression Matching
source: https://leetcode.com/problems/regular-expression-matching/
tags: [dynamic-programming-2d, hard, neetcode150]
description: |
  Return whether the pattern `p` matches the whole of `s`. In a pattern, a letter matches itself,
  and `.` matches any one letter. Either may be followed by `*`, and then stands for any number of
  copies of itself, even none. A `*` occurs nowhere else.

function: isMatch
params: {s: string, p: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length, p.length <= 20
  s[i] in ['a'..'z']
  p[i] in ['a'..'z', '.', '*']
  p matches '([a-z.][*]?)+'
generated_cases: true

approaches:
  DP table: [table, nested_loops]
  memoised recursion: memo
  plain recursion: recursion
  regex library: formula

cases:
  - input: {s: moon, p: "mo*."}
    expected: true
  - name: only_a_prefix
    input: {s: moon, p: "mo*"}
    expected: false
  - name: no_copies
    input: {s: k, p: "x*ky*z*"}
    expected: true
  - name: star_leaves_a_letter
    input: {s: eee, p: "e*e"}
    expected: true
  - name: dots_may_differ
    input: {s: wxyz, p: "w.*"}
    expected: true
  - name: pattern_left_over
    input: {s: go, p: ".*t"}
    expected: false
  - name: a_dot_needs_a_letter
    input: {s: g, p: "g."}
    expected: false
  - name: star_is_no_wildcard
    input: {s: hat, p: "h*t"}
    expected: false
