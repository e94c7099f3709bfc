title: 78. Subsets
source: https://leetcode.com/problems/subsets/
tags: [backtracking, medium, neetcode150]
description: |
  No two values in `nums` are equal. Return each of its subsets once, including the empty one and
  the whole. The subsets, and the values within each, may come in any order.

function: subsets
params: {nums: list<int>}
returns: list<list<int>>
order: any_deep
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10
  -10 <= nums[i] <= 10
  nums is distinct
generated_cases: true

approaches:
  backtracking: recursion
  iterative or bitmasks: [nested_loops, table, bits, one_pass]

cases:
  - input: [4, 7]
    expected: [[], [4], [7], [4, 7]]
  - name: one_value
    input: [9]
    expected: [[], [9]]
  - name: not_only_neighbours
    input: [8, 2, 5]
    expected: [[], [8], [2], [5], [8, 2], [8, 5], [2, 5], [8, 2, 5]]
  - name: zero_and_extremes
    input: [0, -10, 10]
    expected: [[], [0], [-10], [10], [0, -10], [0, 10], [-10, 10], [0, -10, 10]]
