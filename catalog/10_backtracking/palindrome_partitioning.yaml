title: 131. Palindrome Partitioning
source: https://leetcode.com/problems/palindrome-partitioning/
tags: [backtracking, medium, neetcode150]
description: |
  Return every way to cut `s` into pieces that each read the same in both directions. A way lists
  its pieces from left to right, and none is empty. The ways may come in any order.

function: partition
params: {s: string}
returns: list<list<string>>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 16
  s[i] in ['a'..'z']
generated_cases: true

approaches:
  backtracking: recursion
  memoised recursion: memo

cases:
  - input: see
    expected: [[s, e, e], [s, ee]]
  - name: one_letter
    input: z
    expected: [[z]]
  - name: even_length
    input: deed
    expected: [[d, e, e, d], [d, ee, d], [deed]]
  - name: overlapping_palindromes
    input: tutu
    expected: [[t, u, t, u], [tut, u], [t, utu]]
  - name: only_the_ends_match
    input: test
    expected: [[t, e, s, t]]
  - name: same_pieces_in_another_order
    input: mmm
    expected: [[m, m, m], [m, mm], [mm, m], [mmm]]
