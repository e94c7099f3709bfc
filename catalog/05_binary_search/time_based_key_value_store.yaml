title: 981. Time Based Key-Value Store
source: https://leetcode.com/problems/time-based-key-value-store/
tags: [binary-search, medium, neetcode150]
description: |
  Write a class `TimeMap` that remembers which value each key had at each time. It starts empty.

  - `set(key, value, timestamp)` gives `key` that value from that time on. Each call of `set` has a
    later time than the one before it.
  - `get(key, timestamp)` returns the last value that was set for `key` at or before that time, or
    the empty string if there is none. It may ask about any time.

class: TimeMap
methods:
  set: {params: {key: string, value: string, timestamp: int}}
  get: {params: {key: string, timestamp: int}, returns: string}
overflow: wrap
time_limit: 1s

constraints: |
  1 <= key.length, value.length <= 100
  key[i], value[i] in ['a'..'z', '0'..'9']
  1 <= timestamp <= 10^7
  set.timestamp is increasing across calls
  1 <= calls <= 2 * 10^5
generated_cases: true

approaches:
  binary search: [binary_search, sort_binary_search]
  ordered map or scan: hash

cases:
  - name: two_values
    calls:
      - {call: set, input: [sky, blue, 3]}
      - {call: get, input: [sky, 6], expected: blue}
      - {call: set, input: [sky, grey, 8]}
      - {call: get, input: [sky, 8], expected: grey}
      - {call: get, input: [sky, 10000000], expected: grey}
  - name: unknown_key
    calls:
      - {call: get, input: [sea, 2], expected: ""}
      - {call: set, input: [sky, blue, 3]}
      - {call: get, input: [sea, 4], expected: ""}
  - name: before_the_first_value
    calls:
      - {call: set, input: [sky, blue, 5]}
      - {call: get, input: [sky, 4], expected: ""}
      - {call: get, input: [sky, 5], expected: blue}
  - name: earlier_not_nearest
    calls:
      - {call: set, input: [sky, red, 10]}
      - {call: set, input: [sky, blue, 20]}
      - {call: set, input: [sky, grey, 30]}
      - {call: get, input: [sky, 29], expected: blue}
      - {call: get, input: [sky, 19], expected: red}
  - name: keys_are_separate
    calls:
      - {call: set, input: [a, zz, 1]}
      - {call: set, input: [a1, yy, 2]}
      - {call: set, input: [a, xx, 3]}
      - {call: get, input: [a, 2], expected: zz}
      - {call: get, input: [a1, 3], expected: yy}
