title: 1143. Longest Common Subsequence
source: https://leetcode.com/problems/longest-common-subsequence/
tags: [dynamic-programming-2d, medium, blind75, neetcode150]
description: |
  A subsequence of a string is what remains after you cross out any of its letters, or none.
  Return the length of the longest string that is a subsequence of both `text1` and `text2`. It is
  0 if they share no letter.

function: longestCommonSubsequence
params: {text1: string, text2: string}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= text1.length, text2.length <= 1000
  text1[i] in ['a'..'z']
  text2[i] in ['a'..'z']
generated_cases: true

approaches:
  DP table: table
  DP in one row: [one_row, nested_loops]
  memoised recursion: memo

cases:
  - input: {text1: planet, text2: palette}
    expected: 4
  - name: nothing_shared
    input: {text1: fox, text2: hen}
    expected: 0
  - name: one_letter_each
    input: {text1: q, text2: q}
    expected: 1
  - name: a_letter_counts_once
    input: {text1: z, text2: zzz}
    expected: 1
  - name: order_matters
    input: {text1: stop, text2: pots}
    expected: 1
  - name: first_match_misleads
    input: {text1: xmnop, text2: mnopx}
    expected: 4
  - name: gaps_in_both
    input: {text1: kxlxm, text2: kylym}
    expected: 3
