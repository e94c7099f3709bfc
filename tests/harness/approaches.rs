//! How `kata compare` groups solutions, and which of them it times.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::compare::solution;
use crate::folder::{Folder, Ran};

const KINDS: &str = "function: kinds
params: {n: int}
returns: int
constraints: 1 <= n <= 12
time_limit: 10min
cases: [{input: 1, expected: 1}]
";

/// `mark` keeps it from being a copy of another.
fn by_set(mark: usize) -> String {
    format!("def kinds(n):\n    return len(set(range({mark}, {mark} + n)))\n")
}

fn by_sorting(mark: usize) -> String {
    format!("def kinds(n):\n    return sorted(range({mark}, {mark} + n + 1))[-1] - {mark}\n")
}

/// Six solutions of one approach, and three of another.
fn group(keys: &str) -> Folder {
    let folder = Folder::with(&format!("{KINDS}{keys}"));
    (1..=6).for_each(|it| folder.write(&format!("solutions/c/set{it}.py"), by_set(it)));
    (1..=3).for_each(|it| folder.write(&format!("solutions/c/sort{it}.py"), by_sorting(it)));
    folder
}

fn compare(folder: &Folder, args: &[&str]) -> Ran {
    folder.kata(&[&["compare", "c", "--time", "10min"], args].concat())
}

fn ranked(ran: &Ran) -> String {
    let record = ran.json();
    let ranked = record["solutions"].as_array().unwrap().iter().filter(|it| it["rank"].is_u64());
    ranked.map(|it| it["name"].as_str().unwrap()).sorted().join(" ")
}

fn approach(ran: &Ran, name: &str) -> Json {
    ran.json()["approaches"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == name)
        .unwrap()
        .clone()
}

#[test]
fn every_solution_is_grouped_and_a_few_of_each_approach_are_ranked() {
    let folder = group("approaches: {distinct values: hash, a heap: heap}");
    let ran = compare(&folder, &["--timed", "4", "--format", "json"]).exits(0);
    assert_eq!(ranked(&ran), "set1.py set2.py sort1.py sort2.py");
    assert_eq!(approach(&ran, "sort")["solutions"], json!(["sort1.py", "sort2.py", "sort3.py"]));
    assert!(approach(&ran, "distinct values")["standing"]["ratio"]["value"].is_number());
    let untimed = solution(&ran, "set6.py");
    assert_eq!(
        (&untimed["approach"], &untimed["correct"]),
        (&json!("distinct values"), &json!(true))
    );
    assert_eq!((&ran.json()["untried"], &ran.json()["ranked_n"]), (&json!(["a heap"]), &json!(12)));
}

#[test]
fn a_member_is_told_where_their_file_stands() {
    let ran = compare(&group(""), &["set6.py", "--timed", "2"]).exits(0);
    let ran = ran.says("set6.py takes the approach “hash set”.").says("the 3 ranked in Python");
    ran.says("hash set (6)").says("Timed: 3 of the 9 solutions");
    compare(&group(""), &["set7.py"]).exits(2).says("set7.py");
}

#[test]
fn a_wrong_solution_is_set_aside_with_its_input_and_another_takes_its_place() {
    let slips = "def kinds(n): return len(set(range(n))) if n != 8 else 0";
    for keys in ["", "generated_cases: true"] {
        let folder = group(keys).solution("slips.py", slips);
        let ran = compare(&folder, &["--timed", "2", "--format", "json"]).exits(1);
        assert_eq!(ranked(&ran), "set1.py sort1.py");
        let wrong = solution(&ran, "slips.py");
        assert_eq!(
            (&wrong["exclusion"], &wrong["approach"]),
            (&json!("wrong"), &json!("hash set"))
        );
        ran.says("kinds(n: 8)").says("expected 8, got 0");
    }
}

#[test]
fn a_solution_that_may_be_wrong_spoils_no_input_for_the_others() {
    let folder = group("assumes: [n is lucky.]").solution("slips.py", "def kinds(n): return 1");
    let ran = compare(&folder, &["--format", "json"]).exits(0);
    assert_eq!(ran.json()["ranked_n"], 12);
    assert_eq!(
        solution(&ran, "slips.py")["reason"],
        "it fails, or differs from others, on most inputs"
    );
}

#[test]
fn a_solution_that_looks_up_its_last_answer_is_not_timed() {
    let stores = "@cache\ndef kinds(n):\n    return len(list(range(n)))\n";
    let folder = Folder::with(&KINDS.replace("12", "5000"))
        .solution("set.py", &by_set(0))
        .solution("stores.py", stores);
    let ran = compare(&folder, &["--format", "json"]).exits(0);
    assert_eq!(ranked(&ran), "set.py");
    ran.says("it seems to keep its results between calls");
}

#[test]
fn nothing_is_ranked_at_a_size_too_small_to_mean_anything() {
    let ran = group("").kata(&["compare", "c", "--time", "1ms", "--format", "json"]).exits(0);
    assert_eq!((ranked(&ran), &ran.json()["winners"]), (String::new(), &json!([])));
    ran.says("timing stopped at n = 2, where 12 is allowed");
}

#[test]
fn what_a_check_found_is_not_looked_for_again() {
    let slips = "def kinds(n):\n    \
        return n if n != 8 else __import__('random').randrange(99, 10**9)";
    let folder = Folder::with(&format!("{KINDS}generated_cases: true\nreference: set.py"))
        .solution("set.py", &by_set(0))
        .solution("slips.py", slips);
    let answer = |ran: Ran| {
        regex::Regex::new(r"got \d+")
            .unwrap()
            .find(&ran.exits(1).stdout)
            .unwrap()
            .as_str()
            .to_owned()
    };
    let checked = answer(folder.kata(&["check"]));
    assert_eq!(answer(compare(&folder, &["--timed", "0"])), checked);
    let fresh = answer(compare(&folder, &["--timed", "0", "--fresh"]));
    assert_ne!(fresh, checked);
    assert_ne!(answer(folder.kata(&["check"])), fresh);
}

#[test]
fn a_mistake_under_approaches_is_named_with_its_line() {
    for (value, message) in [
        ("{counting: hsah}", "unknown technique `hsah`"),
        ("{one: hash, two: [sort, hash]}", "`one` has this technique too"),
        ("[hash map]", "as in `counting: hash`"),
    ] {
        let folder = Folder::with(&format!("{KINDS}approaches: {value}"));
        folder.kata(&["list"]).exits(2).says("c.yaml:7").says(message);
    }
}

#[test]
fn a_solution_that_hangs_in_its_check_cannot_win() {
    let hangs = "def kinds(n):\n    while n == 0: pass\n    return n";
    let challenge = KINDS.replace("time_limit: 10min", "time_limit: 200ms\ngenerated_cases: true");
    let challenge = challenge.replace("1 <= n", "0 <= n");
    let folder = group("").file("challenges/c.yaml", challenge).solution("hangs.py", hangs);
    let ran = compare(&folder, &["--timed", "3", "--format", "json"]);
    let hangs = solution(&ran, "hangs.py");
    assert_eq!((&hangs["is_too_slow"], &hangs["is_chosen"]), (&json!(true), &json!(true)));
    assert!(!ran.json()["winners"].as_array().unwrap().contains(&hangs["approach"]));
    assert!(ranked(&ran).ends_with("set1.py sort1.py") && hangs["rank"] != 1);
}
