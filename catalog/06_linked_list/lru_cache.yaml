title: 146. LRU Cache
source: https://leetcode.com/problems/lru-cache/
tags: [linked-list, medium, neetcode150]
description: |
  Write a class `LRUCache` that holds values for at most `capacity` keys. It starts empty. Aim for
  O(1) time for each call, on average.

  - `get(key)` returns the value of `key`, or -1 if the cache does not hold it.
  - `put(key, value)` adds `key` with that value, or replaces its value. If the cache then has too
    many keys, it drops the one whose last use is the longest ago.

  Each `put` is a use of its key, and so is each `get` that finds its key.

class: LRUCache
params: {capacity: int}
methods:
  get: {params: {key: int}, returns: int}
  put: {params: {key: int, value: int}}
overflow: wrap
time_limit: 1s

constraints: |
  1 <= capacity <= 3000
  0 <= key <= 10^4
  0 <= value <= 10^5
  1 <= calls <= 2 * 10^5
generated_cases: true

approaches:
  hash map in order of use: hash

cases:
  - name: oldest_is_dropped
    input: 2
    calls:
      - {call: put, input: [5, 50]}
      - {call: put, input: [6, 60]}
      - {call: put, input: [7, 70]}
      - {call: get, input: 5, expected: -1}
      - {call: get, input: 6, expected: 60}
      - {call: get, input: 7, expected: 70}
  - name: get_is_a_use
    input: 2
    calls:
      - {call: put, input: [5, 50]}
      - {call: put, input: [6, 60]}
      - {call: get, input: 5, expected: 50}
      - {call: put, input: [7, 70]}
      - {call: get, input: 6, expected: -1}
      - {call: get, input: 5, expected: 50}
  - name: replacing_is_a_use
    input: 2
    calls:
      - {call: put, input: [5, 50]}
      - {call: put, input: [6, 60]}
      - {call: put, input: [5, 51]}
      - {call: put, input: [7, 70]}
      - {call: get, input: 6, expected: -1}
      - {call: get, input: 5, expected: 51}
  - name: replacing_drops_nothing
    input: 2
    calls:
      - {call: put, input: [5, 50]}
      - {call: put, input: [6, 60]}
      - {call: put, input: [6, 61]}
      - {call: get, input: 5, expected: 50}
  - name: a_miss_takes_no_room
    input: 1
    calls:
      - {call: put, input: [5, 50]}
      - {call: get, input: 6, expected: -1}
      - {call: get, input: 5, expected: 50}
  - name: zero_as_key_and_value
    input: 1
    calls:
      - {call: get, input: 0, expected: -1}
      - {call: put, input: [0, 0]}
      - {call: get, input: 0, expected: 0}
      - {call: put, input: [10000, 100000]}
      - {call: get, input: 0, expected: -1}
