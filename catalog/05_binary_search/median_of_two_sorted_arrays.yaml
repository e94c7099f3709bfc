title: 4. Median of Two Sorted Arrays
source: https://leetcode.com/problems/median-of-two-sorted-arrays/
tags: [binary-search, hard, neetcode150]
description: |
  `nums1` and `nums2` are sorted in ascending order, and have `m` and `n` values. One of them may be
  empty. Return the median of all their values together: the middle one by size, or the mean of the
  two middle ones if their number is even. Aim for O(log(m + n)) time.

function: findMedianSortedArrays
params: {nums1: list<int>, nums2: list<int>}
returns: float
overflow: wrap
time_limit: 1s

constraints: |
  m == nums1.length
  n == nums2.length
  0 <= m, n <= 1000
  1 <= m + n <= 2000
  -10^6 <= nums1[i], nums2[i] <= 10^6
  nums1 is sorted
  nums2 is sorted
generated_cases: true

approaches:
  binary search: [binary_search, recursion]
  merge: [one_pass, two_pointers]
  sort: sort

cases:
  - input: {nums1: [2, 9, 14], nums2: [5, 11]}
    expected: 9.0
  - input: {nums1: [4, 7, 20], nums2: [6, 10, 13]}
    expected: 8.5
  - name: first_is_empty
    input: {nums1: [], nums2: [3, 8]}
    expected: 5.5
  - name: second_is_empty
    input: {nums1: [-1000000], nums2: []}
    expected: -1000000.0
  - name: one_wholly_before_the_other
    input: {nums1: [10, 20, 30, 40, 50], nums2: [5]}
    expected: 25.0
  - name: repeats_count
    input: {nums1: [6, 6, 6], nums2: [6, 7, 9]}
    expected: 6.0
  - name: negative_half
    input: {nums1: [-9, -4], nums2: [-3, 0]}
    expected: -3.5
