//! Rust as people paste it, from LeetCode and from either edition.

use crate::folder::{DOUBLE, Folder};

#[test]
fn pasted_functions_pass_unchanged() {
    let forms = [
        "impl Solution {
            fn helper(n: i32) -> i32 { n + n }
            pub fn double(other_name: i32) -> i32 { Self::helper(other_name) }
        }
        /** Ends in a comment. */",
        "//! Has its own of everything.
        #![allow(dead_code)]
        use std::collections::HashMap;
        pub struct Solution;
        struct Reverse;
        impl Solution { pub fn double(mut n: i32) -> i32 { n *= 2; HashMap::from([(0, n)])[&0] } }
        fn main() { panic!() }
        #[cfg(test)] mod tests { #[test] fn double() { panic!() } } // No newline follows.",
        // Only 2021 takes this, and serde_json in scope would break the inference of `sum`.
        "fn double(n: i32) -> i32 {
            let gen = [n, n];
            assert!(2 * n == gen.iter().sum());
            gen.iter().enumerate().filter(|(_, &v)| v > 0).count() as i32 * n
        }",
        "fn double(n: i32) -> i32 { if let Some(m) = Some(n) && m > 0 { m * 2 } else { 0 } }",
        "\u{feff}use std::*;\r\npub fn Double(n: i32) -> i32 {\r\n    println!(); cmp::max(n * 2, 0)\r\n}\r\n",
    ];
    let folder = Folder::with(DOUBLE);
    for (index, code) in forms.iter().enumerate() {
        folder.write(&format!("solutions/c/form{index}.rs"), code);
    }
    folder.kata(&["check"]).exits(0).says("15 passed");
}

#[test]
fn nodes_belong_to_the_solution() {
    let challenge = "function: smallestHead
params: {lists: list<linked_list>}
returns: linked_list
cases: [{input: [[4, 5], [], [1, 9]], expected: [1, 9]}]";
    let entry = "impl Solution {
        pub fn smallest_head(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
            lists.into_iter().flatten().min()
        }
    }";
    let commented = "// Definition for singly-linked list.
        // pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        use std::cmp::Ordering;
        impl Ord for ListNode { fn cmp(&self, o: &Self) -> Ordering { self.val.cmp(&o.val) } }
        impl PartialOrd for ListNode {
            fn partial_cmp(&self, o: &Self) -> Option<Ordering> { Some(self.cmp(o)) }
        }";
    let own = "#[derive(PartialEq, Eq, PartialOrd, Ord)]
        pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }";
    Folder::with(challenge)
        .solution("commented.rs", &format!("{commented}{entry}"))
        .solution("own.rs", &format!("{own}{entry}"))
        .kata(&["check"])
        .exits(0)
        .says("2 passed");
}

#[test]
fn a_pasted_class_starts_each_case_afresh() {
    let challenge = "class: MinStack
methods:
  push: {params: {val: int}}
  pop:
  getMin: {returns: int}
cases:
  - calls:
      - {call: push, input: 1}
      - {call: push, input: -3}
      - {call: pop}
      - {call: getMin, expected: 1}
  - calls: [{call: push, input: 7}, {call: getMin, expected: 7}]
  - calls: [{call: getMin, error: it is empty}, {call: push, input: 2}, {call: get_min, expected: 2}]";
    let code = "struct MinStack { items: RefCell<Vec<i32>> }
        /** `&self` means the method takes an immutable reference. */
        impl MinStack {
            fn new() -> Self { MinStack { items: RefCell::default() } }
            fn push(&self, val: i32) { self.items.borrow_mut().push(val) }
            fn pop(&mut self) { self.items.get_mut().pop(); }
            fn get_min(&self) -> Result<i32, &str> { self.items.borrow().iter().min().copied().ok_or(\"empty\") }
        }
        /** Your MinStack object will be instantiated and called as such. */";
    Folder::with(challenge)
        .solution("right.rs", code)
        .solution("panics.rs", &code.replace(".ok_or(\"empty\")", ".map(Ok).unwrap()"))
        .solution("partial.rs", &code.replace("fn pop", "fn drop"))
        .check()
        .gives("right", "pass pass pass")
        .gives("panics", "pass pass panic")
        .explains("partial", "`MinStack::pop`");
}
