title: 121. Best Time to Buy and Sell Stock
source: https://leetcode.com/problems/best-time-to-buy-and-sell-stock/
tags: [sliding-window, easy, blind75, neetcode150]
description: |
  `prices` lists what a share costs on each day. You may buy one share once, and sell it on a
  later day. Return the highest possible gain, or 0 if no trade gains anything.

function: maxProfit
params: {prices: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  1 <= prices.length <= 10^5
  0 <= prices[i] <= 10^4
generated_cases: true

approaches:
  one pass: [one_pass, two_pointers]
  DP table: table

cases:
  - input: [9, 4, 6, 11, 8]
    expected: 7
  - name: one_day
    input: [5]
    expected: 0
  - name: only_falling
    input: [8, 5, 5, 2]
    expected: 0
  - name: lowest_price_comes_too_late
    input: [3, 10, 1, 4]
    expected: 7
  - name: highest_price_comes_too_early
    input: [20, 2, 6]
    expected: 4
  - name: only_one_trade
    input: [2, 6, 3, 9]
    expected: 7
  - name: extreme_prices
    input: [0, 10000]
    expected: 10000
