title: 17. Letter Combinations of a Phone Number
source: https://leetcode.com/problems/letter-combinations-of-a-phone-number/
tags: [backtracking, medium, neetcode150]
description: |
  A phone's keys carry letters: 2 has `abc`, 3 `def`, 4 `ghi`, 5 `jkl`, 6 `mno`, 7 `pqrs`, 8 `tuv`
  and 9 `wxyz`. Return every string that results from replacing each digit of `digits` by one
  letter of its key. The strings may come in any order.

function: letterCombinations
params: {digits: string}
returns: list<string>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= digits.length <= 4
  digits[i] in ['2'..'9']
generated_cases: true

approaches:
  backtracking: recursion
  iterative product: [nested_loops, one_pass, search, stack, hash, table]

cases:
  - input: "46"
    expected: [gm, gn, go, hm, hn, ho, im, in, io]
  - name: four_letters
    input: "7"
    expected: [p, q, r, s]
  - name: key_after_four_letters
    input: "8"
    expected: [t, u, v]
  - name: repeated_digit
    input: "55"
    expected: [jj, jk, jl, kj, kk, kl, lj, lk, ll]
  - name: descending_digits
    input: "92"
    expected: [wa, wb, wc, xa, xb, xc, ya, yb, yc, za, zb, zc]
