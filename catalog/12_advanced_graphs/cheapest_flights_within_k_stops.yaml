title: 787. Cheapest Flights Within K Stops
source: https://leetcode.com/problems/cheapest-flights-within-k-stops/
tags: [advanced-graphs, medium, neetcode150]
description: |
  Cities are numbered 0 to `n - 1`, and a row `[from, to, price]` of `flights` is a one-way
  flight. Return the lowest total price of a journey from `src` to `dst` that changes planes at
  most `k` times, and so has at most `k + 1` flights. Return -1 if there is no such journey.

function: findCheapestPrice
params: {n: int, flights: list<list<int>>, src: int, dst: int, k: int}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  2 <= n <= 100
  0 <= flights.length <= n * (n - 1) / 2
  flights[i] == [u, v, price]
  0 <= u, v < n
  1 <= price <= 10^4
  flights is a simple directed graph
  0 <= src, dst, k < n
  src != dst
scale: n
generated_cases: true

approaches:
  Bellman-Ford: [table, hash, nested_loops]
  Dijkstra's algorithm: heap
  BFS: search
  memoised recursion: memo

cases:
  - input: {n: 3, flights: [[2, 0, 30], [0, 1, 45], [2, 1, 90]], src: 2, dst: 1, k: 1}
    expected: 75
  - name: no_change_allowed
    input: {n: 3, flights: [[2, 0, 30], [0, 1, 45], [2, 1, 90]], src: 2, dst: 1, k: 0}
    expected: 90
  - name: no_flights
    input: {n: 2, flights: [], src: 0, dst: 1, k: 1}
    expected: -1
  - name: flights_go_one_way
    input: {n: 2, flights: [[1, 0, 8]], src: 0, dst: 1, k: 1}
    expected: -1
  - name: one_change_too_many
    input: {n: 4, flights: [[0, 1, 5], [1, 2, 5], [2, 3, 5]], src: 0, dst: 3, k: 1}
    expected: -1
  - name: dearer_start_saves_a_change
    input:
      n: 5
      flights: [[0, 1, 2], [1, 2, 2], [0, 2, 9], [2, 3, 3], [3, 4, 3]]
      src: 0
      dst: 4
      k: 2
    expected: 15
  - name: cycle
    input: {n: 4, flights: [[0, 1, 1], [1, 0, 1], [1, 2, 7], [3, 2, 1]], src: 0, dst: 3, k: 3}
    expected: -1
