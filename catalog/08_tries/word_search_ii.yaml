title: 212. Word Search II
source: https://leetcode.com/problems/word-search-ii/
tags: [tries, hard, blind75, neetcode150]
description: |
  A word is on the `board` if you can spell it by starting at some cell, and stepping up, down,
  left or right for each further letter, without using a cell twice. Different words may use the
  same cells. Return those of the `words` that are on the board, each once, in any order. No two
  of the `words` are equal.

function: findWords
params: {board: list<list<char>>, words: list<string>}
returns: list<string>
order: any
overflow: wrap
# LeetCode accepts a search that never prunes the words it has found.
time_limit: 2s

constraints: |
  m == board.length
  n == board[i].length
  1 <= m, n <= 12
  board[i][j] in ['a'..'z']
  1 <= words.length <= 3 * 10^4
  1 <= words[i].length <= 10
  words[i][j] in ['a'..'z']
  words is distinct
scale: words.length
generated_cases: true

approaches:
  backtracking with a trie: trie

cases:
  - input:
      board: [[s, u, n], [t, a, d], [o, r, e]]
      words: [sun, star, red, sand, moon, store]
    expected: [sun, star, red, store]
  - name: one_cell
    input: {board: [[z]], words: [z, zz, q]}
    expected: [z]
  - name: no_cell_twice
    input: {board: [[p, o]], words: [pop, op]}
    expected: [op]
  - name: no_diagonal_steps
    input: {board: [[g, x], [x, o]], words: [go]}
    expected: []
  - name: no_steps_across_the_edge
    input: {board: [[t, x, i], [x, x, x], [o, x, x]], words: [ti, to, it, ix]}
    expected: [ix]
  - name: found_in_two_ways
    input: {board: [[m, e, m]], words: [me, em]}
    expected: [me, em]
  - name: one_word_begins_another
    input: {board: [[t, e], [m, a]], words: [tea, team, te, teams]}
    expected: [tea, team, te]
  - name: a_dead_end_frees_its_cells
    input: {board: [[k, k, k], [k, k, w], [v, x, x]], words: [wkkkkk, wkkkkv]}
    expected: [wkkkkk, wkkkkv]
