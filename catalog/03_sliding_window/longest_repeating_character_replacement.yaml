title: 424. Longest Repeating Character Replacement
source: https://leetcode.com/problems/longest-repeating-character-replacement/
tags: [sliding-window, medium, blind75, neetcode150]
description: |
  You may overwrite up to `k` letters of `s`, each with any capital letter. Return the length of
  the longest run of equal, adjacent letters that you can make.

function: characterReplacement
params: {s: string, k: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 10^5
  s[i] in ['A'..'Z']
  0 <= k <= s.length
scale: s.length
generated_cases: true

approaches:
  sliding window: [hash, two_pointers, sort]
  binary search on the length: binary_search

cases:
  - input: {s: XYXXZXY, k: 2}
    expected: 6
  - name: no_changes
    input: {s: PQQQPP, k: 0}
    expected: 3
  - name: more_changes_than_needed
    input: {s: ZAZ, k: 3}
    expected: 3
  - name: change_the_first_letter
    input: {s: CDDD, k: 1}
    expected: 4
  - name: all_different
    input: {s: EFGHI, k: 2}
    expected: 3
  - name: not_the_commonest_letter
    input: {s: MNOMPQMRSMTTUT, k: 1}
    expected: 4
  - name: changes_on_both_sides
    input: {s: KLLLM, k: 2}
    expected: 5
