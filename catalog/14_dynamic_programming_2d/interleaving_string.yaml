title: 97. Interleaving String
source: https://leetcode.com/problems/interleaving-string/
tags: [dynamic-programming-2d, medium, neetcode150]
description: |
  Return whether `s3` can be made by merging `s1` and `s2`. A merge uses every letter of both
  strings exactly once. It keeps the letters of `s1` in their order, and those of `s2` in theirs,
  and may switch between the two at any point.

function: isInterleave
params: {s1: string, s2: string, s3: string}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  0 <= s1.length, s2.length <= 100
  0 <= s3.length <= 200
  s1[i] in ['a'..'z']
  s2[i] in ['a'..'z']
  s3[i] in ['a'..'z']
generated_cases: true

approaches:
  DP table: [table, nested_loops]
  memoised recursion: memo
  BFS or iterative DFS: search

cases:
  - input: {s1: cat, s2: dog, s3: cdoatg}
    expected: true
  - name: order_is_kept
    input: {s1: cat, s2: dog, s3: cdotag}
    expected: false
  - name: one_is_empty
    input: {s1: "", s2: hi, s3: hi}
    expected: true
  - name: letters_left_over
    input: {s1: pq, s2: r, s3: pr}
    expected: false
  - name: too_long
    input: {s1: p, s2: q, s3: pqq}
    expected: false
  - name: tie_goes_to_the_first
    input: {s1: xy, s2: xz, s3: xyxz}
    expected: true
  - name: tie_goes_to_the_second
    input: {s1: xy, s2: xz, s3: xzxy}
    expected: true
  - name: a_letter_is_not_shared
    input: {s1: xy, s2: xz, s3: xyzx}
    expected: false
