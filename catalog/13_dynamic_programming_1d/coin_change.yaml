title: 322. Coin Change
source: https://leetcode.com/problems/coin-change/
tags: [dynamic-programming-1d, medium, blind75, neetcode150]
description: |
  You have as many coins as you like of each of the different values in `coins`. Return the least
  number of coins that add up to exactly `amount`, or -1 if no choice does.

function: coinChange
params: {coins: list<int>, amount: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= coins.length <= 12
  1 <= coins[i] <= 2^31 - 1
  coins is distinct
  0 <= amount <= 10^4
scale: amount
generated_cases: true

approaches:
  DP table: table
  memoised recursion: memo
  BFS: search

cases:
  - input: {coins: [2, 10, 5], amount: 27}
    expected: 4
  - name: impossible
    input: {coins: [4, 6], amount: 9}
    expected: -1
  - name: nothing_to_pay
    input: {coins: [7], amount: 0}
    expected: 0
  - name: largest_coin_misleads
    input: {coins: [1, 5, 7], amount: 10}
    expected: 2
  - name: largest_coin_is_a_dead_end
    input: {coins: [5, 3], amount: 9}
    expected: 3
  - name: only_ones
    input: {coins: [1], amount: 6}
    expected: 6
  - name: huge_coin
    input: {coins: [2147483647, 2], amount: 4}
    expected: 2
