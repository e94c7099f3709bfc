title: 45. Jump Game II
source: https://leetcode.com/problems/jump-game-ii/
tags: [greedy, medium, neetcode150]
description: |
  You start at position 0 of `nums`. From position `i` you may jump forward by any distance up to
  `nums[i]`. Return the least number of jumps that take you to the last position, which can always
  be reached.

function: jump
params: {nums: list<int>}
returns: int
overflow: wrap
# LeetCode accepts trying every jump from every position.
time_limit: 2s

constraints: |
  1 <= nums.length <= 10^4
  0 <= nums[i] <= 1000
generated_cases: true

approaches:
  greedy: [one_pass, two_pointers, nested_loops]
  DP table: table
  memoised recursion: memo
  BFS with a queue: search

cases:
  - input: [1, 3, 1, 1, 2, 1, 5]
    expected: 3
  - name: already_there
    input: [0]
    expected: 0
  - name: no_jump_from_the_end
    input: [6]
    expected: 0
  - name: single_steps
    input: [1, 1, 1, 1]
    expected: 3
  - name: longest_jump_misleads
    input: [2, 5, 1, 1, 1, 1, 0]
    expected: 2
  - name: largest_value_misleads
    input: [3, 3, 0, 2, 0, 0]
    expected: 2
  - name: beyond_the_end
    input: [1000, 0, 0]
    expected: 1
