title: 3. Longest Substring Without Repeating Characters
source: https://leetcode.com/problems/longest-substring-without-repeating-characters/
tags: [sliding-window, medium, blind75, neetcode150]
description: |
  Return the length of the longest stretch of adjacent characters in `s` that all differ. A
  capital letter differs from its small one.

function: lengthOfLongestSubstring
params: {s: string}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  0 <= s.length <= 5 * 10^4
  s[i] in [' '..'~']
generated_cases: true

approaches:
  shrink a window: [hash_window, two_pointers, stack]
  jump past the repeat: hash
  restart with a set: hash_set
  window with a rescan: nested_loops

cases:
  - input: bookshelf
    expected: 7
  - name: empty
    input: ""
    expected: 0
  - name: only_a_space
    input: " "
    expected: 1
  - name: all_equal
    input: zzz
    expected: 1
  - name: starts_before_the_repeat
    input: xyxzw
    expected: 4
  - name: repeat_before_the_stretch
    input: xyyx
    expected: 2
  - name: old_character_returns
    input: pqqrsp
    expected: 4
  - name: case_digits_and_signs
    input: "aA1 ~!a"
    expected: 6
