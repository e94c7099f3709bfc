title: 79. Word Search
source: https://leetcode.com/problems/word-search/
tags: [backtracking, medium, blind75, neetcode150]
description: |
  Return whether some path through `board` spells `word`. A path starts at any cell, and each step
  goes one cell up, down, left or right. It never visits a cell twice. Capitals differ from small
  letters.

function: exist
params: {board: list<list<char>>, word: string}
returns: bool
overflow: wrap
# LeetCode accepts following every path, even on a board of one letter.
time_limit: 2s

constraints: |
  m == board.length
  n == board[i].length
  1 <= m, n <= 6
  1 <= word.length <= 15
  board[i][j] in ['a'..'z', 'A'..'Z']
  word[i] in ['a'..'z', 'A'..'Z']
scale: word.length
generated_cases: true

approaches:
  backtracking: [recursion, memo]

cases:
  - input: {board: [[p, l, x], [t, a, k], [e, n, e]], word: plane}
    expected: true
  - name: no_cell_twice
    input: {board: [[d, e], [r, a]], word: deard}
    expected: false
  - name: no_diagonal_step
    input: {board: [[g, x], [x, o]], word: go}
    expected: false
  - name: no_step_around_the_edge
    input: {board: [[a, t, c]], word: cat}
    expected: false
  - name: one_cell
    input: {board: [[Z]], word: Z}
    expected: true
  - name: capitals_differ
    input: {board: [[h, I]], word: hi}
    expected: false
  - name: cell_of_a_dead_end_is_needed_later
    input: {board: [[t, o, o], [k, o, o], [x, o, o]], word: koooooot}
    expected: true
  - name: second_start
    input: {board: [[u], [u], [u], [p]], word: uup}
    expected: true
