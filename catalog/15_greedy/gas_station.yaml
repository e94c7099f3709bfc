title: 134. Gas Station
source: https://leetcode.com/problems/gas-station/
tags: [greedy, medium, neetcode150]
description: |
  Stations lie on a ring road. At station `i` you get `gas[i]` units of fuel, and driving on to
  the next takes `cost[i]` units; after the last comes station 0. Your tank starts empty and has
  no limit. Return the station, counted from 0, from which you can drive once around the ring, or
  -1 if there is none. At most one station will do.

function: canCompleteCircuit
params: {gas: list<int>, cost: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  n == gas.length
  n == cost.length
  1 <= n <= 10^5
  0 <= gas[i], cost[i] <= 10^4
generated_cases: true

approaches:
  greedy: one_pass
  two pointers: two_pointers

cases:
  - input: {gas: [2, 1, 7, 3], cost: [4, 3, 2, 4]}
    expected: 2
  - name: one_unit_short
    input: {gas: [5, 1, 2], cost: [2, 3, 4]}
    expected: -1
  - name: one_station
    input: {gas: [0], cost: [0]}
    expected: 0
  - name: one_station_too_little
    input: {gas: [3], cost: [4]}
    expected: -1
  - name: start_at_the_last
    input: {gas: [1, 1, 6], cost: [3, 2, 2]}
    expected: 2
  - name: just_enough_fuel
    input: {gas: [0, 9, 3], cost: [5, 4, 3]}
    expected: 1
  - name: largest_gain_misleads
    input: {gas: [6, 0, 4, 4, 0], cost: [1, 9, 1, 1, 2]}
    expected: 2
