title: 567. Permutation in String
source: https://leetcode.com/problems/permutation-in-string/
tags: [sliding-window, medium, neetcode150]
description: |
  Return whether some stretch of adjacent letters in `s2` has exactly the letters of `s1`, each as
  many times, in any order.

function: checkInclusion
params: {s1: string, s2: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s1.length, s2.length <= 10^4
  s1[i] in ['a'..'z']
  s2[i] in ['a'..'z']
scale: s2.length
generated_cases: true

approaches:
  sliding window of counts: [hash, two_pointers]
  sort each window: sort

cases:
  - input: {s1: tar, s2: pirates}
    expected: true
  - name: letters_apart
    input: {s1: tip, s2: pirates}
    expected: false
  - name: at_the_start
    input: {s1: zy, s2: yzxx}
    expected: true
  - name: at_the_end
    input: {s1: zy, s2: xxyz}
    expected: true
  - name: first_is_longer
    input: {s1: mmn, s2: mn}
    expected: false
  - name: same_letters_other_counts
    input: {s1: ppq, s2: qqpqq}
    expected: false
  - name: same_sum_of_codes
    input: {s1: ad, s2: xbcx}
    expected: false
  - name: overlaps_a_false_start
    input: {s1: efg, s2: fgfe}
    expected: true
