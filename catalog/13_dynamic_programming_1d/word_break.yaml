title: 139. Word Break
source: https://leetcode.com/problems/word-break/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  Return whether `s` can be written by joining words of `wordDict`, with nothing between them.
  Each word may be used any number of times, or not at all.

function: wordBreak
params: {s: string, wordDict: list<string>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 300
  s[i] in ['a'..'z']
  1 <= wordDict.length <= 1000
  1 <= wordDict[i].length <= 20
  wordDict[i][j] in ['a'..'z']
  wordDict is distinct
scale: s.length
generated_cases: true

approaches:
  DP table: [table, hash, nested_loops]
  memoised recursion: memo
  trie: trie
  BFS or iterative DFS: search

cases:
  - input: {s: sunflower, wordDict: [flower, moon, sun]}
    expected: true
  - name: words_cannot_overlap
    input: {s: seat, wordDict: [sea, eat, at]}
    expected: false
  - name: word_used_twice
    input: {s: bonbon, wordDict: [bon]}
    expected: true
  - name: longest_word_misleads
    input: {s: carpet, wordDict: [carp, car, pet]}
    expected: true
  - name: shortest_word_misleads
    input: {s: inkpot, wordDict: [in, ink, pot]}
    expected: true
  - name: word_longer_than_the_text
    input: {s: o, wordDict: [oak]}
    expected: false
  - name: words_cannot_nest
    input: {s: axyb, wordDict: [xy, ab]}
    expected: false
  - name: word_of_twenty_letters
    input: {s: internationalization, wordDict: [internationalization]}
    expected: true
