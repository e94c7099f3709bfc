//! Rust as people paste it, from LeetCode and from either edition.

use crate::checks;
use crate::folder::DOUBLE;
use crate::language::Language;
use crate::nodes::NodeSolutions;

const NODE: &str = "Option<Rc<RefCell<Node>>>";

pub const RUST: Language = Language {
    name: "rust",
    extension: "rs",
    program: "cargo",
    types: &[
        ("int", "i128"),
        ("float", "f64"),
        ("bool", "bool"),
        ("string", "String"),
        ("char", "char"),
        ("list<list<char>>", "Vec<Vec<char>>"),
        ("map<int>", "HashMap<String, i32>"),
        ("map<optional<list<int>>>", "HashMap<String, Option<Vec<i128>>>"),
        ("linked_list", "Option<Box<ListNode>>"),
        ("tree", "Option<Rc<RefCell<TreeNode>>>"),
        ("cyclic_list", "Option<Rc<RefCell<ListNode>>>"),
        ("random_list", NODE),
        ("parent_tree", NODE),
        ("next_tree", NODE),
        ("next_levels", NODE),
        ("nary_tree", NODE),
        ("graph", NODE),
    ],
    function: "fn f(x: TYPE) -> TYPE { ANSWER }",
    echo_class: [
        "struct Echo; impl Echo { fn new() -> Echo { Echo }",
        "fn NAME(&self, x: TYPE) -> TYPE { x }",
        "}",
    ],

    forms: &[
        "fn double(n: i32) -> i32 { n * 2 }",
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
        "#![deny(warnings)]\nimpl Solution { pub fn double(n: i32) -> i32 { n * 2 } }",
        "#![deny(warnings)]\nfn double(n: i32) -> i32 { n * 2 }",
        // Both editions compile these two, but in 2021 a borrow lives longer and they panic.
        "fn double(n: i32) -> i32 {
            let cell = RefCell::new((None, n));
            if let Some(known) = cell.borrow().0 { return known } else { cell.borrow_mut().1 *= 2 }
            cell.into_inner().1
        }",
        "fn double(n: i32) -> i32 {
            let cell = RefCell::new(n);
            std::cell::RefCell::replace(&cell, { let two = 2; *cell.borrow() * two }) * 2
        }",
        // Only 2021 takes this, and serde_json in scope would break the inference of `sum`.
        "fn double(n: i32) -> i32 {
            let gen = [n, n];
            assert!(2 * n == gen.iter().sum());
            gen.iter().enumerate().filter(|(_, &v)| v > 0).count() as i32 * n
        }",
        "fn double(n: i32) -> i32 { if let Some(m) = Some(n) && m > 0 { m * 2 } else { 0 } }",
        "\u{feff}use std::*;\r\npub fn Double(n: i32) -> i32 {\r\n    println!(); cmp::max(n * 2, 0)\r\n}\r\n",
    ],
    attempt: "struct NAME;\nimpl NAME { fn double(n: i32) -> i32 { n * TIMES } }",
    tallies: &["struct Tally(i32);
        impl Tally {
            fn new(start: i32) -> Self { Tally(start) }
            fn add_one(&mut self) { self.0 += 1 }
            fn total(&self) -> i32 { self.0 }
        }"],
    sorts: ["fn f(x: &mut [i32]) { x.sort() }", "fn f(x: &mut [i32]) { x.to_vec().sort() }"],
    set_of_x: "fn f(x: HashSet<i32>) -> HashSet<i32> { x }",
    recursions: &["fn f(x: u32) -> u32 { if x == 0 { 0 } else { 1 + f(x - 1) } }"],
    greeting: ("fn greet(name: Option<&str>) -> &str { name.unwrap_or(\"nobody\") }", "nobody"),
    takeovers: &[
        "struct Result; struct Case; struct Value; struct Flow; fn Ok() {} fn Some() {} fn drop() {}",
        "mod std {} mod core {} mod serde {} mod prelude {} trait Default {} trait Into {}",
        "macro_rules! vec { () => {} } macro_rules! format { () => {} } macro_rules! panic { () => {} }",
        "const case: u8 = 0; const x0: u8 = 0; static result: u8 = 0; struct object; struct entry;",
        "#![deny(warnings)]",
        "#![forbid(unsafe_code, unused, missing_docs, unreachable_pub, unused_qualifications)]",
    ],

    malformed: &[],
    lookalikes: None,
    shares_children: "type Tree = Option<Rc<RefCell<TreeNode>>>;
        fn f(x: Tree) -> Tree {
            let left = f(x.as_ref()?.borrow().left.clone());
            x.as_ref()?.borrow_mut().right = left;
            x
        }",
    cycles: &[("tree", "x.as_ref()?.borrow_mut().left = x.clone(); x")],

    double: "fn double(n: i32) -> Result<i32, String> {\n    if n == 2 { MISCHIEF }\n    Ok(n * 2)\n}\n",
    mischief: &[
        ("panic!(\"no twos\")", "panic"),
        ("assert_eq!(std::io::stdin().read_line(&mut String::new()).unwrap(), 0)", "pass"),
        ("return Ok(5)", "wrong"),
        ("fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 } f(0);", "stack_overflow"),
        ("let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]) }", "out_of_memory"),
        ("loop { println!(\"{:99}\", 'x') }", "output_limit"),
        ("std::process::exit(0)", "crash"),
        ("std::process::abort()", "crash"),
    ],
    endless_loop: "println!(\"stuck\"); loop {}",
    nap: "std::thread::sleep(std::time::Duration::from_millis(450))",
    allocation: "std::hint::black_box(vec![n; 100_000]);",
    raises: (&["return Err(\"no\".into())"], "wrong"),
    stumbles: &["panic!()", "None::<()>.unwrap()"],
    unloadable: &["use no_such_crate::*;"],
    leaks: "static mut CALLS: i32 = 0;
        fn double(n: i32) -> i32 { unsafe { CALLS += 1; n * 2 * CALLS } }",
    chatty: "fn double(n: i32) -> i32 {
        print!(\"out{n} \");
        eprintln!(\"err{n}\");
        std::io::Write::write_all(&mut std::io::stdout(), b\"raw\\xff\").unwrap();
        if n == 2 { dbg!(n + 3) } else { dbg!(n * 2) }
    }",

    nodes: NodeSolutions {
        copies: [
            "type Link = Rc<RefCell<Node>>;
            fn f(x: Option<Link>) -> Option<Link> { Some(copy(&x?, &mut HashMap::new())) }
            fn copy(x: &Link, made: &mut HashMap<i32, Link>) -> Link {
                let val = x.borrow().val;
                if let Some(known) = made.get(&val) { return known.clone() }
                let new = Rc::new(RefCell::new(Node::new(val)));
                made.insert(val, new.clone());
                let neighbors = x.borrow().neighbors.iter().map(|it| copy(it, made)).collect();
                new.borrow_mut().neighbors = neighbors;
                new
            }",
            "fn f(x: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
                Some(Rc::new(RefCell::new(Node { val: 1, neighbors: x?.borrow().neighbors.clone() })))
            }",
        ],
        picks: [
            "type T = Option<Rc<RefCell<TreeNode>>>; fn f(x: T, y: T) -> T { y }",
            "type T = Option<Rc<RefCell<TreeNode>>>; fn f(x: T, y: T) -> T { x }",
            "type T = Option<Rc<RefCell<TreeNode>>>;
            fn f(x: T, y: T) -> T { Some(Rc::new(RefCell::new(TreeNode::new(y?.borrow().val)))) }",
        ],
        second_of_y: "type L = Option<Rc<RefCell<ListNode>>>;
            fn f(x: L, y: L) -> L { y?.borrow().next.clone() }",
        deletes: [
            "fn f(x: Option<Rc<RefCell<ListNode>>>) {
                let x = x.unwrap();
                let next = x.borrow().next.clone().unwrap();
                x.swap(&next);
            }",
            "fn f(x: Option<Rc<RefCell<ListNode>>>) {}",
        ],
        keeping_codec: "thread_local!(static KEPT: std::cell::Cell<i32> = 0.into());
            fn encode(x: i32) -> String { KEPT.set(x); String::new() }
            fn decode(_: &str) -> i32 { KEPT.get() }",
        raw_codec: None,
        codec: "fn encode(x: i32) -> String { x.to_string() }
            fn decode(digits: String) -> i32 { digits.parse::<i32>().unwrap() + ERROR }",
    },
    libraries: None,
    debugger: crate::debugging::GDB,
    own_checks: checks![dbg_names_the_real_file, a_type_error_fails_every_case],
};

fn dbg_names_the_real_file(rust: &Language) {
    rust.folder(DOUBLE, [rust.chatty]).kata(&["check"]).says("[solutions/c/s0.rs:5] n + 3 = 5");
}

fn a_type_error_fails_every_case(rust: &Language) {
    rust.gives(DOUBLE, &[(rust.on_two("return \"4\""), ["compile_error"; 3].join(" "))]);
}
