title: 875. Koko Eating Bananas
source: https://leetcode.com/problems/koko-eating-bananas/
tags: [binary-search, medium, neetcode150]
description: |
  Pile `i` has `piles[i]` bananas. Koko eats at a speed of `k`, a positive integer: each hour she
  picks one pile and eats `k` of its bananas, or all that it has if those are fewer. She never eats
  from two piles in one hour. Return the lowest speed at which she empties every pile in at most `h`
  hours.

function: minEatingSpeed
params: {piles: list<int>, h: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= piles.length <= 10^4
  piles.length <= h <= 10^9
  1 <= piles[i] <= 10^9
generated_cases: true

approaches:
  binary search on the speed: [binary_search, sort_binary_search]

cases:
  - input: {piles: [9, 14, 5], h: 7}
    expected: 5
  - name: one_hour_for_each_pile
    input: {piles: [12, 41, 8, 17], h: 4}
    expected: 41
  - name: time_to_spare
    input: {piles: [4, 6], h: 1000000000}
    expected: 1
  - name: slower_than_the_smallest_pile
    input: {piles: [20, 30], h: 10}
    expected: 5
  - name: several_speeds_take_equally_long
    input: {piles: [10, 10], h: 4}
    expected: 5
  - name: one_hour_short
    input: {piles: [999999999], h: 999999998}
    expected: 2
  - name: largest_pile
    input: {piles: [1000000000, 1000000000], h: 3}
    expected: 1000000000
  - name: hours_beyond_32_bits
    input: {piles: [900000000, 900000000, 900000000], h: 1000000000}
    expected: 3
