title: 127. Word Ladder
source: https://leetcode.com/problems/word-ladder/
tags: [graphs, hard, neetcode150]
description: |
  A ladder is a list of words that starts with `beginWord` and ends with `endWord`. Each word
  after the first is in `wordList`, and differs from the word before it at exactly one position.
  Return the number of words in the shortest ladder, counting both ends, or 0 if there is none.

function: ladderLength
params: {beginWord: string, endWord: string, wordList: list<string>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= beginWord.length <= 10
  endWord.length == beginWord.length
  1 <= wordList.length <= 5000
  wordList[i].length == beginWord.length
  beginWord[i] in ['a'..'z']
  endWord[i] in ['a'..'z']
  wordList[i][j] in ['a'..'z']
  beginWord != endWord
  wordList is distinct
scale: wordList.length
generated_cases: true

approaches:
  BFS: [search, stack, hash]

cases:
  - input: {beginWord: cold, endWord: warm, wordList: [ward, cord, bold, warm, card]}
    expected: 5
  - name: end_is_not_listed
    input: {beginWord: pan, endWord: pit, wordList: [pin, pat]}
    expected: 0
  - name: end_is_out_of_reach
    input: {beginWord: sun, endWord: fog, wordList: [run, bun, fog]}
    expected: 0
  - name: one_step
    input: {beginWord: a, endWord: z, wordList: [m, z]}
    expected: 2
  - name: start_is_listed
    input: {beginWord: me, endWord: by, wordList: [me, be, by]}
    expected: 3
  - name: same_letters_are_no_step
    input: {beginWord: tea, endWord: eat, wordList: [eat]}
    expected: 0
  - name: first_way_is_longer
    input: {beginWord: aa, endWord: zz, wordList: [ba, bc, dc, dz, zz, az]}
    expected: 3
  - name: away_from_the_end_first
    input: {beginWord: ab, endWord: cd, wordList: [xb, xy, cy, cd]}
    expected: 5
