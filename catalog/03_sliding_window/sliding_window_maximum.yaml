title: 239. Sliding Window Maximum
source: https://leetcode.com/problems/sliding-window-maximum/
tags: [sliding-window, hard, neetcode150]
description: |
  Return the highest value of each stretch of `k` adjacent values in `nums`, from the leftmost
  stretch to the rightmost.

function: maxSlidingWindow
params: {nums: list<int>, k: int}
returns: list<int>
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10^5
  -10^4 <= nums[i] <= 10^4
  1 <= k <= nums.length
scale: nums.length
generated_cases: true

approaches:
  monotonic deque: [stack, search, table]
  heap: heap

cases:
  - input: {nums: [4, 9, 2, 5, 1, 8], k: 3}
    expected: [9, 9, 5, 8]
  - name: stretches_of_one
    input: {nums: [6, -2, 0], k: 1}
    expected: [6, -2, 0]
  - name: one_stretch
    input: {nums: [2, 7, 4], k: 3}
    expected: [7]
  - name: highest_value_leaves
    input: {nums: [9, 7, 5, 3], k: 2}
    expected: [9, 7, 5]
  - name: one_of_two_copies_leaves
    input: {nums: [8, 2, 8, 1, 0, 3], k: 3}
    expected: [8, 8, 8, 3]
  - name: only_negatives
    input: {nums: [-10000, -10000, -4, -6], k: 2}
    expected: [-10000, -4, -4]
