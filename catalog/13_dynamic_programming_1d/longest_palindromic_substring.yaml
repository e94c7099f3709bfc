title: 5. Longest Palindromic Substring
source: https://leetcode.com/problems/longest-palindromic-substring/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Return a longest stretch of consecutive characters of `s` that reads the same in both
  directions. If several are equally long, any of them will do. Upper and lower case differ.

function: longestPalindrome
params: {s: string}
returns: string
many_answers: true
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 1000
  s[i] in ['a'..'z', 'A'..'Z', '0'..'9']
generated_cases: true

approaches:
  expand around each centre: two_pointers
  DP table or Manacher's: table
  every substring: nested_loops

cases:
  - input: xlevelup
    expected: level
  - name: even_length_at_the_end
    input: atnoon
    expected: noon
  - name: one_character
    input: "7"
    expected: "7"
  - name: several_answers
    input: pq
    one_of: [p, q]
  - name: case_matters
    input: Abba
    expected: bb
  - name: reversed_copy_is_no_palindrome
    input: xyzkmzyxx
    expected: xx
  - name: whole_string
    input: r2d2r
    expected: r2d2r
