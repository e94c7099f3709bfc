//! `kata compare`. How well it times is the benchmarks' business.
//!
//! These tests give it far more time than their tiny sizes can use, so it measures all on any machine.

use serde_json::Value as Json;

use crate::folder::{DOUBLE, Folder, RIGHT, Ran};

const COUNT: &str = "function: count
params: {n: int}
returns: int
constraints: 1 <= n <= 16
time_limit: 10min
cases: [{input: 1, expected: 1}]
";
const FILLS: &str = "// Fills a list.\n\nfn count(n: usize) -> usize {\n    std::hint::black_box(vec![1_u64; n]).len()\n}\n";
const LATE_SLIP: &str = "fn count(n: usize) -> usize { if n < 2 { n } else { 0 } }";

fn compare(folder: &Folder, format: &str) -> Ran {
    folder.kata(&["compare", "c", "--time", "10min", "--format", format])
}

pub fn solution(ran: &Ran, name: &str) -> Json {
    ran.json()["solutions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|solution| solution["name"] == name)
        .unwrap()
        .clone()
}

#[test]
fn only_correct_solutions_are_ranked() {
    let folder = Folder::with(&format!("{COUNT}reference: fills\n"))
        .solution("fills.rs", FILLS)
        .solution("fails_a_case.rs", "fn count(_: usize) -> usize { 0 }")
        .solution("slips.rs", LATE_SLIP);
    let ran =
        compare(&folder, "json").exits(1).says("case 1 gives `wrong`").says("n = 2 gives `wrong`");
    for wrong in ["fails_a_case", "slips"].map(|name| solution(&ran, name)) {
        assert_eq!((&wrong["correct"], &wrong["rank"]), (&false.into(), &Json::Null));
    }
    let right = solution(&ran, "fills");
    assert_eq!(
        (&right["correct"], &right["rank"], &right["lines"]),
        (&true.into(), &1.into(), &3.into())
    );
    assert_eq!(right["description"], "Fills a list.");
    let first = &right["points"][0];
    assert_eq!(
        (&first["n"], &first["allocations"], &first["peak_bytes"]),
        (&1.into(), &1.into(), &8.into())
    );
    assert_eq!((&ran.json()["scale"], &right["ranked_at"]["n"]), (&"n".into(), &16.into()));
}

#[test]
fn without_a_reference_no_side_of_a_disagreement_is_ranked() {
    let folder = Folder::with(COUNT)
        .solution("fills.rs", FILLS)
        .solution("slips.rs", LATE_SLIP)
        .solution("slips_too.rs", LATE_SLIP);
    let ran = compare(&folder, "json").exits(1).says("at n = 2 it is disputed");
    for name in ["fills", "slips", "slips_too"] {
        let solution = solution(&ran, name);
        assert_eq!((&solution["rank"], &solution["exclusion"]), (&Json::Null, &"disagrees".into()));
    }
}

#[test]
fn what_is_timed_is_the_text_that_ran_the_cases() {
    let saves_itself = r#"fn count(n: usize) -> usize {
        std::fs::write(SOURCE, "fn count(_: usize) -> usize { 0 }").unwrap();
        n
    }"#;
    let folder = Folder::with(&format!("{COUNT}reference: fills")).solution("fills.rs", FILLS);
    let source = format!("{:?}", folder.path("solutions/c/saved.rs"));
    folder.write("solutions/c/saved.rs", saves_itself.replace("SOURCE", &source));
    // Unconfined, it stands for an editor that saves the file meanwhile.
    let mut compare = folder.command(&["compare", "c", "--time", "1ms", "--format", "json"]);
    let ran = Ran::of(compare.env("KATA_SANDBOX", "off")).exits(0);
    assert_eq!(solution(&ran, "saved")["lines"], 4);
}

#[test]
fn an_overflow_is_blamed_on_its_own_solution() {
    let wraps = "fn count(n: u8) -> u8 { n * 200 / 200 }";
    let ran = compare(
        &Folder::with(COUNT).solution("fills.rs", FILLS).solution("wraps.rs", wraps),
        "json",
    )
    .exits(1);
    assert_eq!(solution(&ran, "fills")["correct"], true);
    assert!(solution(&ran, "wraps")["reason"].as_str().unwrap().contains("multiply with overflow"));
}

#[test]
fn the_check_hook_judges_generated_inputs() {
    let hooks = "fn generate(n: usize, _: u64) -> usize { n + 10 }
        fn check(n: usize, answer: usize) -> Result<(), String> { if n == answer { Ok(()) } else { Err(format!(\"not {n}\")) } }";
    let folder = Folder::with(COUNT).file("challenges/c.rs", hooks).solution("slips.rs", LATE_SLIP);
    compare(&folder, "text").exits(1).says("count(n: 12)").says("the `check` hook says: not 12");
}

#[test]
fn with_nothing_to_scale_the_cases_are_timed() {
    let ran = compare(
        &Folder::with(&format!("{DOUBLE}time_limit: 10min")).solution("right.rs", RIGHT),
        "json",
    )
    .exits(0);
    let right = solution(&ran, "right");
    assert_eq!((&right["rank"], &right["points"][0]["n"]), (&1.into(), &Json::Null));
    assert_eq!(right["time_growth"], serde_json::json!([]));
}

#[test]
fn a_class_without_constraints_is_timed_on_its_cases_and_markdown_keeps_text_as_text() {
    let class = "class: Cell\nparams: {n: int}\nmethods: {get: {returns: int}}\ntime_limit: 10min
cases: [{input: 4, calls: [{call: get, expected: 4}]}]";
    let code = "// approach: a | @b <script>\nstruct Cell(i32);
        impl Cell { fn new(n: i32) -> Cell { Cell(n) } fn get(&self) -> i32 { self.0 } }";
    compare(&Folder::with(class).solution("plain.rs", code), "markdown")
        .exits(0)
        .says("No growth is claimed")
        .says("| plain | Rust |")
        .says(r"| a \| @&#8203;b &lt;script&gt; |");
}
