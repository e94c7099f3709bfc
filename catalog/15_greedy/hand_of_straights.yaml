title: 846. Hand of Straights
source: https://leetcode.com/problems/hand-of-straights/
tags: [greedy, medium, neetcode150]
description: |
  `hand` lists the numbers on some cards. Return whether all the cards can be dealt into groups of
  `groupSize` cards, so that the numbers in each group are consecutive, such as 4, 5, 6.

function: isNStraightHand
params: {hand: list<int>, groupSize: int}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= hand.length <= 10^4
  0 <= hand[i] <= 10^9
  1 <= groupSize <= hand.length
scale: hand.length
generated_cases: true

approaches:
  "sort, then take runs": [sort, sort_two_pointers]
  map of counts: hash
  heap: heap

cases:
  - input: {hand: [9, 5, 11, 4, 10, 6], groupSize: 3}
    expected: true
  - name: gap
    input: {hand: [3, 4, 6], groupSize: 3}
    expected: false
  - name: card_left_over
    input: {hand: [6, 7, 8], groupSize: 2}
    expected: false
  - name: groups_of_one
    input: {hand: [0, 40, 40], groupSize: 1}
    expected: true
  - name: overlapping_groups
    input: {hand: [2, 1, 0, 3, 2, 1], groupSize: 3}
    expected: true
  - name: equal_groups
    input: {hand: [7, 7, 8, 8], groupSize: 2}
    expected: true
  - name: too_few_copies
    input: {hand: [4, 4, 4, 5], groupSize: 2}
    expected: false
  - name: highest_cards
    input: {hand: [1000000000, 999999999], groupSize: 2}
    expected: true
