title: 1899. Merge Triplets to Form Target Triplet
source: https://leetcode.com/problems/merge-triplets-to-form-target-triplet/
tags: [greedy, medium, neetcode150]
description: |
  A move picks two rows of `triplets` and replaces one of them by their maximum, place by place:
  `[1, 6, 2]` and `[4, 3, 2]` give `[4, 6, 2]`. Return whether some row can be made equal to
  `target` by any number of moves, which may be none.

function: mergeTriplets
params: {triplets: list<list<int>>, target: list<int>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= triplets.length <= 10^5
  triplets[i].length == 3
  target.length == 3
  1 <= triplets[i][j] <= 1000
  1 <= target[i] <= 1000
scale: triplets.length
generated_cases: true

approaches:
  greedy: [one_pass, hash, nested_loops]

cases:
  - input: {triplets: [[4, 1, 6], [9, 9, 9], [2, 8, 3]], target: [4, 8, 6]}
    expected: true
  - name: no_move_needed
    input: {triplets: [[1000, 1, 7]], target: [1000, 1, 7]}
    expected: true
  - name: one_place_stays_low
    input: {triplets: [[6, 2, 1], [1, 7, 3]], target: [6, 7, 4]}
    expected: false
  - name: needed_row_overshoots
    input: {triplets: [[6, 8, 1], [1, 7, 4]], target: [6, 7, 4]}
    expected: false
  - name: three_rows_needed
    input: {triplets: [[3, 1, 1], [1, 6, 1], [1, 1, 9]], target: [3, 6, 9]}
    expected: true
  - name: values_in_other_places
    input: {triplets: [[2, 1, 3], [1, 2, 2]], target: [3, 2, 3]}
    expected: false
  - name: same_place_three_times
    input: {triplets: [[8, 1, 1], [8, 2, 1], [8, 1, 2]], target: [8, 4, 4]}
    expected: false
