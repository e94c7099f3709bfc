title: 211. Design Add and Search Words Data Structure
source: https://leetcode.com/problems/design-add-and-search-words-data-structure/
tags: [tries, medium, blind75, neetcode150]
description: |
  Write a class `WordDictionary` that holds words, and is empty at first. `addWord(word)` adds a
  word. `search(word)` returns whether some added word matches `word` from its first letter to its
  last. In a search, `word` may hold up to two dots, and each `.` stands for any one letter.

class: WordDictionary
methods:
  addWord: {params: {word: string}}
  search: {params: {word: string}, returns: bool}
overflow: wrap
time_limit: 1s

constraints: |
  1 <= word.length <= 25
  word[i] in ['a'..'z', '.']
  addWord.word[i] in ['a'..'z']
  search.word has at most 2 of '.'
  1 <= calls <= 10^4
generated_cases: true

approaches:
  trie: [trie, recursion, search]
  words in a hash map or set: hash

cases:
  - calls:
      - {call: addWord, input: lamp}
      - {call: search, input: lamp, expected: true}
      - {call: search, input: "l.m.", expected: true}
      - {call: search, input: ".imp", expected: false}
  - name: nothing_added
    calls:
      - {call: search, input: ".", expected: false}
      - {call: search, input: z, expected: false}
  - name: a_dot_is_exactly_one_letter
    calls:
      - {call: addWord, input: fox}
      - {call: search, input: "fox.", expected: false}
      - {call: search, input: "f.", expected: false}
      - {call: search, input: "fo.", expected: true}
  - name: a_prefix_is_no_word
    calls:
      - {call: addWord, input: pine}
      - {call: search, input: pin, expected: false}
      - {call: search, input: "pi.", expected: false}
      - {call: addWord, input: pin}
      - {call: search, input: "pi.", expected: true}
      - {call: search, input: pine, expected: true}
  - name: a_dot_may_be_any_letter
    calls:
      - {call: addWord, input: ark}
      - {call: addWord, input: zip}
      - {call: addWord, input: mud}
      - {call: search, input: ".ip", expected: true}
      - {call: search, input: ".rk", expected: true}
      - {call: search, input: ".ud", expected: true}
      - {call: search, input: ".rp", expected: false}
  - name: only_dots
    calls:
      - {call: addWord, input: ox}
      - {call: search, input: "..", expected: true}
      - {call: search, input: ".", expected: false}
