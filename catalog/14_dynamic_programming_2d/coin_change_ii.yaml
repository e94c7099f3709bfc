title: 518. Coin Change II
source: https://leetcode.com/problems/coin-change-ii/
tags: [dynamic-programming-2d, medium, neetcode150]
description: |
  `coins` lists different coin values, and you have as many coins of each value as you want.
  Return the number of ways to pay exactly `amount`. Two ways that differ only in the order of
  their coins are the same, and taking no coins is the one way to pay 0. The answer fits in a
  signed 32-bit integer.

function: change
params: {amount: int, coins: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  0 <= amount <= 5000
  1 <= coins.length <= 300
  1 <= coins[i] <= 5000
  coins is distinct
  result <= 2^31 - 1
scale: coins.length
generated_cases: true

approaches:
  DP table: [table, nested_loops]
  memoised recursion: memo

cases:
  - input: {amount: 12, coins: [2, 3, 7]}
    expected: 4
  - name: cannot_be_paid
    input: {amount: 11, coins: [4, 6]}
    expected: 0
  - name: nothing_to_pay
    input: {amount: 0, coins: [9]}
    expected: 1
  - name: order_does_not_count
    input: {amount: 7, coins: [3, 4]}
    expected: 1
  - name: coin_above_the_amount
    input: {amount: 6, coins: [5000, 6, 1]}
    expected: 2
  - name: many_ways
    input: {amount: 5000, coins: [7, 2, 3, 5]}
    expected: 99713076
  - name: smaller_amounts_have_more_ways
    input: {amount: 4999, coins: [2, 4, 6, 8, 10, 12]}
    expected: 0
