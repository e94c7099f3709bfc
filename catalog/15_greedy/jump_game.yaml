title: 55. Jump Game
source: https://leetcode.com/problems/jump-game/
tags: [greedy, medium, blind75, neetcode150]
description: |
  You start at position 0 of `nums`. From position `i` you may jump forward by any distance up to
  `nums[i]`. Return whether you can get to the last position.

function: canJump
params: {nums: list<int>}
returns: bool
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10^4
  0 <= nums[i] <= 10^5
generated_cases: true

approaches:
  greedy farthest reach: one_pass
  greedy from the end: backwards
  DP table: table
  memoised recursion: memo

cases:
  - input: [1, 3, 0, 0, 2, 5]
    expected: true
  - name: one_short
    input: [2, 1, 0, 6]
    expected: false
  - name: already_there
    input: [0]
    expected: true
  - name: stuck_at_the_start
    input: [0, 4]
    expected: false
  - name: zero_at_the_end
    input: [1, 1, 0]
    expected: true
  - name: longest_jump_misleads
    input: [2, 4, 0, 0, 0, 1]
    expected: true
  - name: beyond_the_end
    input: [100000, 0, 0]
    expected: true
  - name: second_gap_is_too_wide
    input: [2, 0, 2, 0, 0, 9]
    expected: false
