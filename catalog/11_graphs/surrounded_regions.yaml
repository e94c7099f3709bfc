title: 130. Surrounded Regions
source: https://leetcode.com/problems/surrounded-regions/
tags: [graphs, medium, neetcode150]
description: |
  Each cell of `board` holds the letter `X` or `O`. Two cells with `O` that share a side belong to
  the same region. Turn every region that has no cell on the border of the board into `X`, and
  leave the others as they are. Change `board` in place.

function: solve
params: {board: list<list<char>>}
answer: board
overflow: wrap
time_limit: 1s

constraints: |
  m == board.length
  n == board[i].length
  1 <= m, n <= 200
  board[i][j] in ['X', 'O']
generated_cases: true

approaches:
  recursive DFS: [recursion, memo]
  BFS or iterative DFS: search
  union-find: union_find

cases:
  - input:
      - [X, X, X, X, O]
      - [X, O, O, X, O]
      - [X, X, X, X, X]
    expected:
      - [X, X, X, X, O]
      - [X, X, X, X, O]
      - [X, X, X, X, X]
  - name: one_cell
    input: [[O]]
    expected: [[O]]
  - name: corners_do_not_join
    input:
      - [O, X, O]
      - [X, O, X]
      - [O, X, O]
    expected:
      - [O, X, O]
      - [X, X, X]
      - [O, X, O]
  - name: open_only_to_the_right
    input:
      - [X, X, X, X, X]
      - [X, O, O, O, O]
      - [X, X, X, X, X]
    expected:
      - [X, X, X, X, X]
      - [X, O, O, O, O]
      - [X, X, X, X, X]
  - name: open_only_at_the_bottom
    input:
      - [X, X, X, X]
      - [X, O, O, X]
      - [X, X, O, X]
      - [X, X, O, X]
    expected:
      - [X, X, X, X]
      - [X, O, O, X]
      - [X, X, O, X]
      - [X, X, O, X]
  - name: two_rows_are_all_border
    input: [[X, O, X], [O, O, X]]
    expected: [[X, O, X], [O, O, X]]
