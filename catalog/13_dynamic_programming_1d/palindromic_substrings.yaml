title: 647. Palindromic Substrings
source: https://leetcode.com/problems/palindromic-substrings/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Count the stretches of one or more consecutive letters of `s` that read the same in both
  directions. Equal stretches at different positions count separately.

function: countSubstrings
params: {s: string}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 1000
  s[i] in ['a'..'z']
generated_cases: true

approaches:
  expand around each centre: two_pointers
  DP table or Manacher's: table
  every substring: nested_loops
  memoised recursion: memo

cases:
  - input: level
    expected: 7
  - name: one_letter
    input: k
    expected: 1
  - name: even_length
    input: noon
    expected: 6
  - name: equal_stretches_count_separately
    input: zzzz
    expected: 10
  - name: equal_ends_are_not_enough
    input: test
    expected: 4
  - name: overlapping
    input: xyxyx
    expected: 9
