title: 739. Daily Temperatures
source: https://leetcode.com/problems/daily-temperatures/
tags: [stack, medium, neetcode150]
description: |
  `temperatures` has one reading for each day. Return, for each day, how many days later the first
  strictly higher reading comes, or 0 if none does.

function: dailyTemperatures
params: {temperatures: list<int>}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  1 <= temperatures.length <= 10^5
  30 <= temperatures[i] <= 100
generated_cases: true

approaches:
  monotonic stack: stack
  jumps or a stack in an array: table

cases:
  - input: [61, 55, 58, 66, 52, 64]
    expected: [3, 1, 1, 0, 1, 0]
  - name: one_day
    input: [45]
    expected: [0]
  - name: equal_is_not_higher
    input: [50, 50, 50, 51]
    expected: [3, 2, 1, 0]
  - name: only_falling
    input: [90, 80, 80, 35]
    expected: [0, 0, 0, 0]
  - name: first_higher_not_highest
    input: [42, 43, 97]
    expected: [1, 1, 0]
  - name: extreme_readings
    input: [99, 30, 100, 100]
    expected: [2, 1, 0, 0]
