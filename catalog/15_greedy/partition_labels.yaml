title: 763. Partition Labels
source: https://leetcode.com/problems/partition-labels/
tags: [greedy, medium, neetcode150]
description: |
  Cut `s` into as many pieces as you can, so that no letter occurs in more than one piece. Return
  the lengths of the pieces, from left to right.

function: partitionLabels
params: {s: string}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  1 <= s.length <= 500
  s[i] in ['a'..'z']
generated_cases: true

approaches:
  greedy: [hash, one_pass, two_pointers, nested_loops]
  merge intervals: sort

cases:
  - input: noonkayakz
    expected: [4, 5, 1]
  - name: one_letter
    input: q
    expected: [1]
  - name: all_different
    input: wxyz
    expected: [1, 1, 1, 1]
  - name: first_letter_returns
    input: amnpa
    expected: [5]
  - name: chain_of_overlaps
    input: pqprqsrstt
    expected: [8, 2]
  - name: inner_letter_ends_early
    input: azzbac
    expected: [5, 1]
