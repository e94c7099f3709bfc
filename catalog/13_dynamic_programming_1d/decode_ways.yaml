title: 91. Decode Ways
source: https://leetcode.com/problems/decode-ways/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  The letters `A` to `Z` are written as the numbers 1 to 26, with no leading zeros and nothing
  between them. Return how many different texts are written as the digits `s`, which may be none.
  The answer fits in a signed 32-bit integer.

function: numDecodings
params: {s: string}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 100
  s[i] in ['0'..'9']
  result <= 2^31 - 1
generated_cases: true

approaches:
  rolling variables: one_pass
  DP table: [table, hash]
  memoised recursion: memo

cases:
  - input: "1214"
    expected: 5
  - name: only_a_zero
    input: "0"
    expected: 0
  - name: leading_zero
    input: "015"
    expected: 0
  - name: zero_takes_the_digit_before
    input: "1205"
    expected: 1
  - name: zero_after_a_high_digit
    input: "130"
    expected: 0
  - name: two_zeros
    input: "2001"
    expected: 0
  - name: last_letter
    input: "2627"
    expected: 2
  - name: nineteen_and_ten
    input: "1910"
    expected: 2
