title: 271. Encode and Decode Strings
source: https://leetcode.com/problems/encode-and-decode-strings/
tags: [arrays-and-hashing, medium, blind75, neetcode150]
description: |
  Write `encode`, which turns the list `strs` into one string, and `decode`, which turns that
  string back into the same list. The strings may be empty, and may hold any ASCII character.
  `decode` runs elsewhere, and has nothing but the string. Do not use a ready-made serializer.

round_trip: [encode, decode]
params: {strs: list<string>}
returns: string
overflow: wrap
time_limit: 1s

# LeetCode allows 256 characters. Those beyond ASCII would take two bytes in C++, Go and Rust.
constraints: "1 <= strs.length <= 200\n\
  0 <= strs[i].length <= 200\n\
  strs[i][j] in ['\x00'..'\x7f']"
scale: strs.length
generated_cases: true

approaches:
  length prefix or delimiter: [one_pass, nested_loops, two_pointers, formula]

cases:
  - input: [tea, for, two]
  - name: only_empty_strings
    input: ["", "", ""]
  - name: empty_at_both_ends
    input: ["", x, ""]
  - name: punctuation
    input: ["a,b", "#", "c d", ";:|/", " "]
  - name: digits
    input: ["3#abc", "12", "0", "1:x"]
  - name: quotes_and_backslashes
    input: ['\', '\,', '"', '\\']
  - name: control_characters
    input: ["a\nb", "\t", "\0", "\x01\x1f"]
  - name: length_of_two_digits
    input: [abcdefghijkl, m]
