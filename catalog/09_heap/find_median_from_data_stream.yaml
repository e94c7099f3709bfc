title: 295. Find Median from Data Stream
source: https://leetcode.com/problems/find-median-from-data-stream/
tags: [heap, hard, blind75, neetcode150]
description: |
  Write a class `MedianFinder` that collects integers. It starts empty.

  - `addNum(num)` adds one. Values may repeat.
  - `findMedian()` returns the middle value by size, or the mean of the two middle values if their
    number is even. It is never called before the first `addNum`.

class: MedianFinder
methods:
  addNum: {params: {num: int}}
  findMedian: {returns: float}
overflow: wrap
time_limit: 1s

constraints: |
  -10^5 <= num <= 10^5
  1 <= calls <= 5 * 10^4
generated_cases: true

approaches:
  two heaps: heap
  sorted list: binary_search

cases:
  - name: odd_and_even
    calls:
      - {call: addNum, input: 12}
      - {call: findMedian, expected: 12.0}
      - {call: addNum, input: 5}
      - {call: findMedian, expected: 8.5}
      - {call: addNum, input: 9}
      - {call: findMedian, expected: 9.0}
  - name: descending
    calls:
      - {call: addNum, input: 40}
      - {call: addNum, input: 30}
      - {call: addNum, input: 20}
      - {call: addNum, input: 10}
      - {call: findMedian, expected: 25.0}
  - name: negative_half
    calls:
      - {call: addNum, input: -7}
      - {call: addNum, input: 0}
      - {call: findMedian, expected: -3.5}
      - {call: findMedian, expected: -3.5}
  - name: repeats_count
    calls:
      - {call: addNum, input: 6}
      - {call: addNum, input: 6}
      - {call: addNum, input: 50}
      - {call: findMedian, expected: 6.0}
  - name: extreme_values
    calls:
      - {call: addNum, input: 100000}
      - {call: addNum, input: -100000}
      - {call: findMedian, expected: 0.0}
      - {call: addNum, input: 100000}
      - {call: findMedian, expected: 100000.0}
