title: 72. Edit Distance
source: https://leetcode.com/problems/edit-distance/
tags: [dynamic-programming-2d, medium, neetcode150]
description: |
  One edit inserts a letter anywhere in a word, removes a letter, or changes a letter into
  another. Return the fewest edits that turn `word1` into `word2`.

function: minDistance
params: {word1: string, word2: string}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  0 <= word1.length, word2.length <= 500
  word1[i] in ['a'..'z']
  word2[i] in ['a'..'z']
generated_cases: true

approaches:
  DP table: [table, nested_loops]
  memoised recursion: memo

cases:
  - input: {word1: garden, word2: warned}
    expected: 3
  - name: both_empty
    input: {word1: "", word2: ""}
    expected: 0
  - name: only_insertions
    input: {word1: "", word2: tree}
    expected: 4
  - name: only_removals
    input: {word1: leaf, word2: ""}
    expected: 4
  - name: a_change_is_one_edit
    input: {word1: cold, word2: cord}
    expected: 1
  - name: a_swap_is_two_edits
    input: {word1: form, word2: from}
    expected: 2
  - name: shifted
    input: {word1: stable, word2: tables}
    expected: 2
  - name: repeated_letter
    input: {word1: ooo, word2: o}
    expected: 2
