title: 11. Container With Most Water
source: https://leetcode.com/problems/container-with-most-water/
tags: [two-pointers, medium, blind75, neetcode150]
description: |
  A thin wall of height `height[i]` stands at each position `i`. Two walls hold as much water as
  their distance times the height of the lower one, whatever stands between them. Return the most
  that any two walls hold.

function: maxArea
params: {height: list<int>}
returns: int
overflow: wrap
time_limit: 1s

constraints: |
  2 <= height.length <= 10^5
  0 <= height[i] <= 10^4
generated_cases: true

approaches:
  two pointers: two_pointers

cases:
  - input: [2, 7, 3, 9, 6, 1]
    expected: 18
  - name: no_water
    input: [0, 5]
    expected: 0
  - name: outer_walls
    input: [4, 1, 6, 1, 4]
    expected: 16
  - name: neighbours
    input: [1, 2, 30, 29, 2, 1]
    expected: 29
  - name: not_the_highest_wall
    input: [5, 12, 1, 1, 5]
    expected: 20
  - name: past_a_lower_wall
    input: [3, 1, 20, 20, 9, 4]
    expected: 20
