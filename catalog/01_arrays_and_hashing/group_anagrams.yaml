title: 49. Group Anagrams
source: https://leetcode.com/problems/group-anagrams/
tags: [arrays-and-hashing, medium, blind75, neetcode150]
description: |
  Split `strs` into groups, so that two strings share a group exactly if one is a rearrangement of
  the other. A string that occurs several times is listed as many times. The groups, and the
  strings within each, may come in any order.

function: groupAnagrams
params: {strs: list<string>}
returns: list<list<string>>
order: any_deep
overflow: wrap
time_limit: 1s

constraints: |
  1 <= strs.length <= 10^4
  0 <= strs[i].length <= 100
  strs[i][j] in ['a'..'z']
scale: strs.length
generated_cases: true

approaches:
  sorted letters as key: sort
  letter counts as key: hash

cases:
  - input: [stop, loop, pots, pool, zoo, tops]
    expected: [[stop, pots, tops], [loop, pool], [zoo]]
  - name: empty_strings
    input: ["", q, ""]
    expected: [["", ""], [q]]
  - name: repeated_string
    input: [dog, god, dog]
    expected: [[dog, god, dog]]
  - name: same_letters_other_counts
    input: [xxy, xyy, xy, yxx]
    expected: [[xxy, yxx], [xyy], [xy]]
  - name: same_sum_of_codes
    input: [ad, bc, da]
    expected: [[ad, da], [bc]]
  - name: counts_of_two_digits
    input: [abbbbbbbbbbb, aaaaaaaaaaab]
    expected: [[abbbbbbbbbbb], [aaaaaaaaaaab]]
