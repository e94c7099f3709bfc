title: 15. 3Sum
source: https://leetcode.com/problems/3sum/
tags: [two-pointers, medium, blind75, neetcode150]
description: |
  Return every triple of values that have the sum 0 and come from three different positions of
  `nums`. Triples with the same three values count as one, and are listed once. The triples, and
  the values within each, may come in any order.

function: threeSum
params: {nums: list<int>}
returns: list<list<int>>
order: any_deep
overflow: wrap
# LeetCode accepts a hash set for each value, which takes C++ over a second.
time_limit: 2s

constraints: |
  3 <= nums.length <= 3000
  -10^5 <= nums[i] <= 10^5
  result.length <= 30000  # or writing the answer would take most of the time
generated_cases: true

approaches:
  "sort, then two pointers": sort_two_pointers
  hash set or map: [hash, sort]
  "sort, then binary search": sort_binary_search

cases:
  - input: [5, -7, 2, 9, -2, 0]
    expected: [[-7, 2, 5], [-7, -2, 9], [-2, 0, 2]]
  - name: no_triple
    input: [3, 8, -4]
    expected: []
  - name: not_a_position_twice
    input: [-6, 3, 0, 0, 12]
    expected: []
  - name: many_zeros
    input: [0, 0, 7, 0, 0, 0]
    expected: [[0, 0, 0]]
  - name: value_twice_in_a_triple
    input: [4, -8, 4, -2, -2]
    expected: [[-8, 4, 4], [-2, -2, 4]]
  - name: each_triple_once
    input: [-5, 2, 3, -5, 2, 3]
    expected: [[-5, 2, 3]]
  - name: triples_that_share_a_value
    input: [-9, 1, 8, 2, 7, 4, 5]
    expected: [[-9, 1, 8], [-9, 2, 7], [-9, 4, 5]]
  - name: extreme_values
    input: [100000, -100000, 0]
    expected: [[-100000, 0, 100000]]
