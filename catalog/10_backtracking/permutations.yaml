title: 46. Permutations
source: https://leetcode.com/problems/permutations/
tags: [backtracking, medium, neetcode150]
description: |
  No two values in `nums` are equal. Return every ordering of all those values, each once. The
  orderings may be listed in any order.

function: permute
params: {nums: list<int>}
returns: list<list<int>>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 6
  -10 <= nums[i] <= 10
  nums is distinct
generated_cases: true

approaches:
  backtracking: recursion
  iterative or built-in: [nested_loops, one_pass, formula, search, stack, sort, table]

cases:
  - input: [4, 9]
    expected: [[4, 9], [9, 4]]
  - name: one_value
    input: [-7]
    expected: [[-7]]
  - name: unsorted
    input: [8, 2, 5]
    expected: [[8, 2, 5], [8, 5, 2], [2, 8, 5], [2, 5, 8], [5, 8, 2], [5, 2, 8]]
  - name: values_that_look_like_marks
    input: [0, -1, -10]
    expected: [[0, -1, -10], [0, -10, -1], [-1, 0, -10], [-1, -10, 0], [-10, 0, -1], [-10, -1, 0]]
