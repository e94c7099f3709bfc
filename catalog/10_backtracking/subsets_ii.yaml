title: 90. Subsets II
source: https://leetcode.com/problems/subsets-ii/
tags: [backtracking, medium, neetcode150]
description: |
  Values in `nums` may repeat. Return every selection of its items, including the empty one and
  the whole. Selections that hold each value equally often are the same, and are listed once. The
  selections, and the values within each, may come in any order.

function: subsetsWithDup
params: {nums: list<int>}
returns: list<list<int>>
order: any_deep
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10
  -10 <= nums[i] <= 10
generated_cases: true

approaches:
  backtracking: recursion
  iterative or bitmasks: [sort, table, hash]

cases:
  - input: [3, 3, 8]
    expected: [[], [3], [8], [3, 3], [3, 8], [3, 3, 8]]
  - name: one_value
    input: [-6]
    expected: [[], [-6]]
  - name: all_equal
    input: [5, 5, 5, 5]
    expected: [[], [5], [5, 5], [5, 5, 5], [5, 5, 5, 5]]
  - name: repeats_lie_apart
    input: [7, 0, 7]
    expected: [[], [0], [7], [0, 7], [7, 7], [0, 7, 7]]
  - name: two_repeated_values
    input: [-1, 1, -1, 1]
    expected: [[], [-1], [1], [-1, -1], [-1, 1], [1, 1], [-1, -1, 1], [-1, 1, 1], [-1, -1, 1, 1]]
