title: 115. Distinct Subsequences
source: https://leetcode.com/problems/distinct-subsequences/
tags: [dynamic-programming-2d, hard, neetcode150]
description: |
  Return the number of ways to choose positions of `s` whose letters, read from left to right,
  spell `t`. Upper and lower case are different letters. The answer fits in a signed 32-bit
  integer.

function: numDistinct
params: {s: string, t: string}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length, t.length <= 1000
  s[i] in ['a'..'z', 'A'..'Z']
  t[i] in ['a'..'z', 'A'..'Z']
  result <= 2^31 - 1
generated_cases: true

approaches:
  DP table: [table, nested_loops, hash]
  memoised recursion: memo

cases:
  - input: {s: banana, t: ban}
    expected: 3
  - name: wrong_order
    input: {s: tac, t: cat}
    expected: 0
  - name: t_is_longer
    input: {s: go, t: goo}
    expected: 0
  - name: a_position_counts_once
    input: {s: eeee, t: ee}
    expected: 6
  - name: case_matters
    input: {s: zZzZ, t: Zz}
    expected: 1
  - name: over_a_billion
    input: {s: kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk, t: kkkkkkkkkkkkkkkk}
    expected: 1166803110
  - name: prefixes_have_more_ways
    input:
      s: kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      t: kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    expected: 2556
