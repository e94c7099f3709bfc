title: 347. Top K Frequent Elements
source: https://leetcode.com/problems/top-k-frequent-elements/
tags: [arrays-and-hashing, medium, blind75, neetcode150]
description: |
  Return the `k` values that occur most often in `nums`, in any order. There are at least `k`
  different values, and no tie leaves it open which of them belong to the answer.

function: topKFrequent
params: {nums: list<int>, k: int}
returns: list<int>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= nums.length <= 10^5
  -10^4 <= nums[i] <= 10^4
  1 <= k <= nums.length
scale: nums.length
generated_cases: true

approaches:
  heap: heap
  bucket sort: buckets
  sort by count: sort
  quickselect: recursion

cases:
  - input: {nums: [9, 4, 7, 4, 9, 4, 6], k: 2}
    expected: [4, 9]
  - name: one_value_throughout
    input: {nums: [8, 8, 8], k: 1}
    expected: [8]
  - name: every_value
    input: {nums: [5, 0, 3], k: 3}
    expected: [5, 0, 3]
  - name: tie_within_the_answer
    input: {nums: [6, 2, 7, 7, 2], k: 2}
    expected: [2, 7]
  - name: more_often_than_k_is_not_enough
    input: {nums: [3, 3, 5, 5, 5], k: 1}
    expected: [5]
  - name: extreme_values
    input: {nums: [10000, -10000, 0, -10000, 10000], k: 2}
    expected: [-10000, 10000]
  - name: counts_of_two_digits
    input: {nums: [4, 4, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1], k: 1}
    expected: [-1]
