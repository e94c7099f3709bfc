title: 125. Valid Palindrome
source: https://leetcode.com/problems/valid-palindrome/
tags: [two-pointers, easy, blind75, neetcode150]
description: |
  Keep only the letters and digits of `s`, and ignore the case of the letters. Return whether what
  is left is the same when reversed. If nothing is left, it is.

function: isPalindrome
params: {s: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 2 * 10^5
  s[i] in [' '..'~']
generated_cases: true

approaches:
  two pointers: two_pointers
  compare with the reverse: reversal

cases:
  - input: "Step on no pets!"
    expected: true
  - input: "top, stop"
    expected: false
  - name: nothing_is_left
    input: "?! ."
    expected: true
  - name: digits_count
    input: "a12a"
    expected: false
  - name: digit_is_no_case_of_a_letter
    input: "3S"
    expected: false
  - name: underscore_is_no_letter
    input: "_x7X"
    expected: true
  - name: next_to_letters_and_digits
    input: "/:@[`{zZ"
    expected: true
  - name: one_letter_among_signs
    input: "..k"
    expected: true
