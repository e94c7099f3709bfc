title: 40. Combination Sum II
source: https://leetcode.com/problems/combination-sum-ii/
tags: [backtracking, medium, neetcode150]
description: |
  Return every way to make the sum `target` from items of `candidates`. Values may repeat, but
  each item may be used only once in a way. Ways that hold each value equally often are the same,
  and are listed once. The ways, and the values within each, may come in any order.

function: combinationSum2
params: {candidates: list<int>, target: int}
returns: list<list<int>>
order: any_deep
overflow: wrap
time_limit: 1s

constraints: |
  1 <= candidates.length <= 100
  1 <= candidates[i] <= 50
  1 <= target <= 30
scale: candidates.length
generated_cases: true

approaches:
  backtracking: recursion
  DP table: table
  BFS or iterative DFS: search

cases:
  - input: {candidates: [4, 9, 3, 6, 2], target: 9}
    expected: [[9], [3, 6], [2, 3, 4]]
  - name: each_item_only_once
    input: {candidates: [3, 50], target: 6}
    expected: []
  - name: equal_items_in_one_way
    input: {candidates: [4, 4, 4, 4], target: 12}
    expected: [[4, 4, 4]]
  - name: repeats_lie_apart
    input: {candidates: [3, 8, 3, 8, 5], target: 11}
    expected: [[3, 8], [3, 3, 5]]
  - name: every_item
    input: {candidates: [20, 1, 9], target: 30}
    expected: [[1, 9, 20]]
  - name: too_little_in_all
    input: {candidates: [1, 2, 1], target: 5}
    expected: []
