title: 853. Car Fleet
source: https://leetcode.com/problems/car-fleet/
tags: [stack, medium, neetcode150]
description: |
  Cars drive along one lane toward the point `target`. Car `i` starts at `position[i]` with the
  speed `speed[i]`, and no two start at the same point. None can overtake: a car that reaches a
  slower one stays with it, at the same point and speed. Cars that reach `target` together form
  one fleet, even if they only meet there, and so does a car that arrives alone. Return the number
  of fleets.

function: carFleet
params: {target: int, position: list<int>, speed: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  n == position.length
  n == speed.length
  1 <= n <= 10^5
  1 <= target <= 10^6
  0 <= position[i] < target
  position is distinct
  1 <= speed[i] <= 10^6
scale: n
generated_cases: true

approaches:
  sort by position: [sort, sort_two_pointers]
  array or map by position: hash
  heap: heap

cases:
  - input: {target: 20, position: [4, 15, 0, 10], speed: [1, 5, 3, 2]}
    expected: 3
  - name: one_car
    input: {target: 1, position: [0], speed: [1000000]}
    expected: 1
  - name: meet_at_the_target
    input: {target: 9, position: [3, 6], speed: [2, 1]}
    expected: 1
  - name: would_meet_after_the_target
    input: {target: 9, position: [2, 6], speed: [2, 1]}
    expected: 2
  - name: times_with_fractions
    input: {target: 14, position: [3, 7], speed: [4, 3]}
    expected: 2
  - name: slowed_by_the_car_ahead
    input: {target: 30, position: [0, 10, 20], speed: [5, 20, 1]}
    expected: 1
  - name: equal_speeds
    input: {target: 8, position: [5, 1, 3], speed: [4, 4, 4]}
    expected: 3
  - name: large_values
    input: {target: 1000000, position: [0, 500000], speed: [1000000, 400000]}
    expected: 1
