title: 22. Generate Parentheses
source: https://leetcode.com/problems/generate-parentheses/
tags: [stack, medium, neetcode150]
description: |
  Return every string of `n` opening and `n` closing round brackets in which each opening bracket
  pairs with a later closing one. List each string once, in any order.

function: generateParenthesis
params: {n: int}
returns: list<string>
order: any
overflow: wrap
time_limit: 1s

constraints: |
  1 <= n <= 8
generated_cases: true

approaches:
  backtracking: recursion
  DP over smaller sizes: [table, memo]
  BFS or iterative DFS: search

cases:
  - input: 2
    expected: ["(())", "()()"]
  - name: two_nested_groups
    input: 4
    expected:
      ["(((())))", "((()()))", "((())())", "((()))()", "(()(()))", "(()()())", "(()())()",
       "(())(())", "(())()()", "()((()))", "()(()())", "()(())()", "()()(())", "()()()()"]
