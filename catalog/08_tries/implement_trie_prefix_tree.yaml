title: 208. Implement Trie (Prefix Tree)
source: https://leetcode.com/problems/implement-trie-prefix-tree/
tags: [tries, medium, blind75, neetcode150]
description: |
  Write a class `Trie` that holds words, and is empty at first. `insert(word)` adds a word.
  `search(word)` returns whether exactly that word has been added. `startsWith(prefix)` returns
  whether some added word begins with `prefix`. A word begins with itself.

class: Trie
methods:
  insert: {params: {word: string}}
  search: {params: {word: string}, returns: bool}
  startsWith: {params: {prefix: string}, returns: bool}
overflow: wrap
time_limit: 1s

constraints: |
  1 <= word.length, prefix.length <= 2000
  word[i] in ['a'..'z']
  prefix[i] in ['a'..'z']
  1 <= calls <= 3 * 10^4
generated_cases: true

approaches:
  trie: [trie, recursion]
  hash set or map: hash

cases:
  - calls:
      - {call: insert, input: garden}
      - {call: search, input: garden, expected: true}
      - {call: search, input: gard, expected: false}
      - {call: startsWith, input: gard, expected: true}
      - {call: startsWith, input: den, expected: false}
  - name: nothing_added
    calls:
      - {call: search, input: z, expected: false}
      - {call: startsWith, input: z, expected: false}
  - name: a_word_begins_with_itself
    calls:
      - {call: insert, input: zebra}
      - {call: startsWith, input: zebra, expected: true}
      - {call: startsWith, input: zebras, expected: false}
      - {call: search, input: zebras, expected: false}
  - name: shorter_word_later
    calls:
      - {call: insert, input: carpet}
      - {call: insert, input: car}
      - {call: search, input: car, expected: true}
      - {call: search, input: carpet, expected: true}
      - {call: search, input: carp, expected: false}
  - name: longer_word_later
    calls:
      - {call: insert, input: car}
      - {call: insert, input: carpet}
      - {call: insert, input: car}
      - {call: search, input: car, expected: true}
      - {call: search, input: carpet, expected: true}
  - name: asking_adds_nothing
    calls:
      - {call: search, input: oak, expected: false}
      - {call: startsWith, input: oak, expected: false}
      - {call: search, input: oak, expected: false}
  - name: words_do_not_mix
    calls:
      - {call: insert, input: bat}
      - {call: insert, input: cub}
      - {call: search, input: but, expected: false}
      - {call: startsWith, input: ca, expected: false}
