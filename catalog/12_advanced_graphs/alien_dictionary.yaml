title: 269. Alien Dictionary
source: https://leetcode.com/problems/alien-dictionary/
tags: [advanced-graphs, hard, blind75, neetcode150]
description: |
  A language uses the letters `a` to `z` in an unknown order, and `words` is said to be sorted by
  it: the first letter in which two words differ decides, a word comes before any longer word that
  starts with it, and words may repeat. Return the letters that occur in `words`, each once, in
  any order under which the list is sorted. If there is no such order, return the empty string.

function: alienOrder
params: {words: list<string>}
returns: string
many_answers: true
overflow: wrap
time_limit: 1s

constraints: |
  1 <= words.length <= 100
  1 <= words[i].length <= 100
  words[i][j] in ['a'..'z']
scale: words.length
generated_cases: true

approaches:
  DFS: [recursion, memo]
  topological sort: search

cases:
  - input: [to, tm, om, mo]
    expected: tom
  - name: contradiction
    input: [pa, ka, kp]
    expected: ""
  - name: one_word
    input: [dad]
    one_of: [ad, da]
  - name: longer_word_before_its_prefix
    input: [mom, mo]
    expected: ""
  - name: equal_words
    input: [q, q, qq]
    expected: q
  - name: only_the_first_difference_counts
    input: [gh, hg]
    expected: gh
  - name: same_rule_twice
    input: [cc, cb, bc, bb]
    expected: cb
  - name: cycle_beside_a_free_letter
    input: [dx, e, f, d]
    expected: ""
