title: 242. Valid Anagram
source: https://leetcode.com/problems/valid-anagram/
tags: [arrays-and-hashing, easy, blind75, neetcode150]
description: |
  Return whether the letters of `s` can be rearranged to spell `t`, using each of them exactly
  once.

function: isAnagram
params: {s: string, t: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length, t.length <= 5 * 10^4
  s[i] in ['a'..'z']
  t[i] in ['a'..'z']
generated_cases: true

approaches:
  letter counts: hash
  sort: sort

cases:
  - input: {s: lemon, t: melon}
    expected: true
  - input: {s: stone, t: stove}
    expected: false
  - name: equal_strings
    input: {s: z, t: z}
    expected: true
  - name: same_letters_other_counts
    input: {s: xxyz, t: xyzz}
    expected: false
  - name: first_is_longer
    input: {s: pears, t: reap}
    expected: false
  - name: second_is_longer
    input: {s: reap, t: pears}
    expected: false
  - name: same_sum_of_codes
    input: {s: ad, t: bc}
    expected: false
  - name: letters_in_pairs
    input: {s: ppqq, t: rrss}
    expected: false
