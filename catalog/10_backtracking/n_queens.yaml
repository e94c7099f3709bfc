title: 51. N-Queens
source: https://leetcode.com/problems/n-queens/
tags: [backtracking, hard, neetcode150]
description: |
  Return every way to put `n` queens on a board of `n` rows and `n` columns so that no two share a
  row, a column or a diagonal. A board is a list of its rows, each a string with `Q` for a queen
  and `.` for an empty square. Boards that are turned or mirrored count as different. The boards
  may come in any order.

function: solveNQueens
params: {n: int}
returns: list<list<string>>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 9
generated_cases: true

approaches:
  backtracking: recursion

cases:
  - input: 6
    expected:
      - [".Q....", "...Q..", ".....Q", "Q.....", "..Q...", "....Q."]
      - ["..Q...", ".....Q", ".Q....", "....Q.", "Q.....", "...Q.."]
      - ["...Q..", "Q.....", "....Q.", ".Q....", ".....Q", "..Q..."]
      - ["....Q.", "..Q...", "Q.....", ".....Q", "...Q..", ".Q...."]
  - name: too_small
    input: 2
    expected: []
  - name: both_diagonals_count
    input: 3
    expected: []
  - name: odd_size
    input: 5
    expected:
      - ["Q....", "..Q..", "....Q", ".Q...", "...Q."]
      - ["Q....", "...Q.", ".Q...", "....Q", "..Q.."]
      - [".Q...", "...Q.", "Q....", "..Q..", "....Q"]
      - [".Q...", "....Q", "..Q..", "Q....", "...Q."]
      - ["..Q..", "Q....", "...Q.", ".Q...", "....Q"]
      - ["..Q..", "....Q", ".Q...", "...Q.", "Q...."]
      - ["...Q.", "Q....", "..Q..", "....Q", ".Q..."]
      - ["...Q.", ".Q...", "....Q", "..Q..", "Q...."]
      - ["....Q", ".Q...", "...Q.", "Q....", "..Q.."]
      - ["....Q", "..Q..", "Q....", "...Q.", ".Q..."]
