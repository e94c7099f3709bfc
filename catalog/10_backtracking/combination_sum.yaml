title: 39. Combination Sum
source: https://leetcode.com/problems/combination-sum/
tags: [backtracking, medium, blind75, neetcode150]
description: |
  Return every way to make the sum `target` from values in `candidates`, which all differ. A value
  may be used any number of times. Ways that differ only in their order are the same, and are
  listed once. The ways, and the values within each, may come in any order. There are fewer than
  150 ways.

function: combinationSum
params: {candidates: list<int>, target: int}
returns: list<list<int>>
order: any_deep
overflow: wrap
time_limit: 1s

constraints: |
  1 <= candidates.length <= 30
  2 <= candidates[i] <= 40
  candidates is distinct
  1 <= target <= 40
  result.length < 150
scale: candidates.length
generated_cases: true

approaches:
  backtracking: recursion
  DP table: [table, buckets]
  BFS or iterative DFS: search

cases:
  - input: {candidates: [3, 4, 10], target: 10}
    expected: [[3, 3, 4], [10]]
  - name: no_way
    input: {candidates: [4, 6], target: 9}
    expected: []
  - name: one_value_many_times
    input: {candidates: [8], target: 40}
    expected: [[8, 8, 8, 8, 8]]
  - name: unsorted
    input: {candidates: [9, 2, 12, 4], target: 6}
    expected: [[2, 2, 2], [2, 4]]
  - name: largest_that_fits_leads_nowhere
    input: {candidates: [5, 7, 11], target: 14}
    expected: [[7, 7]]
  - name: all_too_large
    input: {candidates: [40, 3], target: 1}
    expected: []
