title: 1046. Last Stone Weight
source: https://leetcode.com/problems/last-stone-weight/
tags: [heap, easy, neetcode150]
description: |
  `stones` lists the weights of some stones. While there are at least two, take away the two
  heaviest, and if their weights differ, put back one stone that weighs the difference. Return the
  weight of the stone that remains, or 0 if none does.

function: lastStoneWeight
params: {stones: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= stones.length <= 30
  1 <= stones[i] <= 1000
generated_cases: true

approaches:
  heap: heap
  sort or scan each round: [search, sort, recursion]
  sorted list: sort_binary_search

cases:
  - input: [5, 16, 9, 10]
    expected: 2
  - name: one_stone
    input: [1000]
    expected: 1000
  - name: none_remains
    input: [6, 6]
    expected: 0
  - name: three_equal
    input: [4, 4, 4]
    expected: 4
  - name: difference_is_not_the_heaviest
    input: [20, 19, 12, 8]
    expected: 3
  - name: difference_is_the_heaviest
    input: [3, 50, 7, 6]
    expected: 34
