//! `kata compare` on the families of input.
//!
//! These tests give it far more time than it can use, so it reaches every size on any machine.

use serde_json::json;

use crate::compare::solution;
use crate::folder::{Folder, Ran};

const COUNT: &str = "function: count
params: {v: list<int>}
returns: int
constraints: |
  3 <= v.length <= 40
  0 <= v[i] <= 10^6
cases: [{input: [1, 2, 3], expected: 3}]
";
const RIGHT: &str = "fn count(v: Vec<i32>) -> usize { v.len() }";

/// A solution that does `this` if all the items are the highest value.
fn on_equal_items(this: &str) -> String {
    let is_equal = "v.iter().all(|&x| x == 1_000_000)";
    format!("fn count(v: Vec<i32>) -> usize {{ if {is_equal} {{ {this} }} v.len() }}")
}

fn compare(folder: &Folder) -> Ran {
    folder.kata(&["compare", "c", "--time", "10min", "--format", "json"])
}

#[test]
fn every_family_is_judged_but_no_input_beyond_the_constraints() {
    let folder = Folder::with(&format!("{COUNT}reference: right"))
        .solution("right.rs", RIGHT)
        .solution("slips.rs", &on_equal_items("return 0"))
        .solution(
            "bounded.rs",
            "fn count(v: Vec<i32>) -> usize { assert!(v.len() < 200); v.len().min(40) }",
        );
    let ran = compare(&folder).exits(1);
    assert!(solution(&ran, "slips")["reason"].as_str().unwrap().contains("[1000000, 1000000"));
    assert_eq!(
        (&ran.json()["ranked_n"], &ran.json()["largest_allowed_n"]),
        (&json!(40), &json!(40))
    );
    for (name, largest) in [("right", 2560), ("bounded", 160)] {
        let solution = solution(&ran, name);
        assert_eq!(solution["ranked_at"]["n"], 40);
        assert_eq!(solution["points"].as_array().unwrap().last().unwrap()["n"], largest);
    }
}

#[test]
fn a_family_that_may_break_an_assumption_accuses_no_one() {
    let folder = Folder::with(&format!("{COUNT}assumes: [Two items differ.]"))
        .solution("right.rs", RIGHT)
        .solution("trusting.rs", &on_equal_items("panic!()"));
    compare(&folder).exits(0).says("Some inputs were left out (all equal");
}

#[test]
fn the_family_that_hits_a_limit_is_the_worst() {
    let greedy = on_equal_items("if v.len() > 20 { std::hint::black_box(vec![0_u8; 1 << 40]); }");
    let ran = compare(&Folder::with(COUNT).solution("greedy.rs", &greedy)).exits(0);
    let greedy = solution(&ran, "greedy");
    assert_eq!((&greedy["family"], &greedy["time_growth"]), (&json!("all equal"), &json!([])));
    assert!(greedy["sample"].as_str().unwrap().starts_with("count(v: [1000000, 1000000"));
    ran.says("greedy gives `out_of_memory` at n = ");
}

#[test]
fn a_worst_family_that_is_easy_at_the_ranked_size_wins_nothing() {
    let spends = |steps: &str| {
        let work = format!("for step in 0..{steps} {{ std::hint::black_box(step); }}");
        format!("fn count(v: Vec<i32>) -> usize {{ {work} v.len() }}")
    };
    let is_equal = "v.iter().all(|&x| x == 1_000_000)";
    let uneven = format!(
        "match ({is_equal}, v.len()) {{ (true, 40) => 1, (true, _) => 1_000_000, _ => 100_000 }}"
    );
    let folder = Folder::with(COUNT)
        .solution("steady.rs", &spends("1000"))
        .solution("uneven.rs", &spends(&uneven));
    let uneven = solution(&compare(&folder).exits(0), "uneven");
    assert_eq!((&uneven["family"], &uneven["rank"]), (&json!("all equal"), &json!(2)));
}

#[test]
fn the_page_shows_the_language_the_claim_the_family_and_its_sample() {
    let folder = Folder::with(COUNT).solution("right.rs", &format!("// TC: O(<n>)\n{RIGHT}"));
    let ran = folder.kata(&["compare", "c", "--time", "1ms", "--format", "html"]).exits(0);
    ran.says(">Rust</td>").says(">O(&lt;n&gt;)</td>").says("<b>random</b>  count(v: [");
}

#[test]
fn a_class_grows_in_its_calls_and_its_claim_is_for_one_call() {
    let class = "class: Log\nmethods: {add: {params: {n: int}, returns: int}}
constraints: |\n  0 <= n <= 9\n  1 <= calls <= 100\ncases: [{calls: [{call: add, input: 1, expected: 1}]}]";
    let code = "// TC: O(1)\nstruct Log(Vec<i32>);
        impl Log {
            fn new() -> Log { Log(vec![]) }
            fn add(&mut self, n: i32) -> usize { self.0.push(n); self.0.len() }
        }";
    let log = solution(&compare(&Folder::with(class).solution("log.rs", code)).exits(0), "log");
    assert_eq!((&log["ranked_at"]["n"], &log["memory_growth"]), (&json!(100), &json!(["O(n)"])));
    assert_eq!(log["claim"], json!({"text": "O(1)", "ruled_out": false}));
}

#[test]
fn only_a_claim_that_is_too_low_is_ruled_out() {
    let claims = [("low", "O(1)", true), ("high", "O(n^2)", false), ("other", "O(log k)", false)];
    let sum = "function: sum\nparams: {n: int}\nreturns: int
constraints: 1 <= n <= 30000\ncases: [{input: 2, expected: 1}]";
    let code = "fn sum(n: u64) -> u64 { (0..n).map(std::hint::black_box).sum() }";
    let folder = claims.iter().fold(Folder::with(sum), |folder, (name, claim, _)| {
        folder.solution(&format!("{name}.rs"), &format!("// Time: {claim}\n{code}"))
    });
    let ran = compare(&folder).exits(0);
    for (name, text, ruled_out) in claims {
        assert_eq!(solution(&ran, name)["claim"], json!({"text": text, "ruled_out": ruled_out}));
    }
}
