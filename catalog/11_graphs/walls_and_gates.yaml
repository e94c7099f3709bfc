title: 286. Walls and Gates
source: https://leetcode.com/problems/walls-and-gates/
tags: [graphs, medium, neetcode150]
description: |
  In `rooms`, -1 is a wall, 0 a gate and 2147483647 an empty room. A step goes one cell up, down,
  left or right, and never into a wall. Write into each empty room the fewest steps that lead from
  it to a gate. A room with no way to a gate keeps its value. Change `rooms` in place.

function: wallsAndGates
params: {rooms: list<list<int>>}
answer: rooms
overflow: wrap
time_limit: 1s

constraints: |
  m == rooms.length
  n == rooms[i].length
  1 <= m, n <= 250
  rooms[i][j] in [-1, 0, 2147483647]
generated_cases: true

approaches:
  BFS: [search, stack]
  recursive DFS: recursion

cases:
  - input: [[0, 2147483647, 2147483647], [-1, 2147483647, 2147483647]]
    expected: [[0, 1, 2], [-1, 2, 3]]
  - name: no_gate
    input: [[2147483647, 2147483647]]
    expected: [[2147483647, 2147483647]]
  - name: no_room
    input: [[0, 0], [-1, 0]]
    expected: [[0, 0], [-1, 0]]
  - name: later_gate_is_nearer
    input: [[0, 2147483647, 2147483647, 2147483647, 2147483647, 0]]
    expected: [[0, 1, 2, 2, 1, 0]]
  - name: walled_off
    input: [[0, -1], [-1, 2147483647]]
    expected: [[0, -1], [-1, 2147483647]]
  - name: around_a_wall
    input:
      - [2147483647, -1, 0]
      - [2147483647, -1, 2147483647]
      - [2147483647, 2147483647, 2147483647]
    expected: [[6, -1, 0], [5, -1, 1], [4, 3, 2]]
