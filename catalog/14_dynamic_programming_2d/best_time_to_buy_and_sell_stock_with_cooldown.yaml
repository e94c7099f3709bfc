title: 309. Best Time to Buy and Sell Stock with Cooldown
source: https://leetcode.com/problems/best-time-to-buy-and-sell-stock-with-cooldown/
tags: [dynamic-programming-2d, medium, neetcode150]
description: |
  A share costs `prices[i]` on day `i`. You may buy and sell as often as you like, but may hold
  only one share at a time. After the day of a sale, a whole day must pass on which you do not
  buy. Return the greatest total profit, which is 0 if no trade gains anything.

function: maxProfit
params: {prices: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= prices.length <= 5000
  0 <= prices[i] <= 1000
generated_cases: true

approaches:
  rolling variables: one_pass
  DP table: table
  memoised recursion: memo

cases:
  - input: [2, 7, 5, 1, 9]
    expected: 13
  - name: one_day
    input: [8]
    expected: 0
  - name: two_days
    input: [3, 10]
    expected: 7
  - name: only_falls
    input: [9, 6, 6, 2]
    expected: 0
  - name: no_buying_the_next_day
    input: [1, 6, 2, 8]
    expected: 7
  - name: sell_before_the_peak
    input: [2, 6, 7, 0, 9]
    expected: 13
  - name: buy_on_the_second_day
    input: [5, 0, 1000]
    expected: 1000
  - name: three_trades
    input: [1, 5, 5, 1, 5, 5, 1, 5]
    expected: 12
