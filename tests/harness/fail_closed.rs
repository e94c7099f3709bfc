//! What kata needs in order to judge, and cannot run, is a set-up problem and never a pass.

use crate::folder::{Folder, Ran};
use crate::total::{self, BAD, GOOD, with_several};

fn with_a_reference(code: &str) -> Folder {
    total::folder("reference: right.py").solution("right.py", code).solution("bad.py", BAD)
}

#[track_caller]
fn has_one_problem(ran: Ran, text: &str) -> Ran {
    let problems = ran.json()["problems"].take();
    assert_eq!(problems.as_array().unwrap().len(), 1, "{problems}");
    assert!(problems[0]["message"].as_str().unwrap().contains(text), "{problems}");
    ran.exits(2)
}

#[test]
fn a_reference_that_fails_a_written_case_judges_nobody() {
    let ran = with_a_reference("def total(nums): return 0").solution("good.py", GOOD).check();
    has_one_problem(ran, "the reference `right.py` fails the written case")
        .gives("good.py", "pass not_run not_run");
}

#[test]
fn a_reference_that_fails_on_a_generated_input_is_a_problem_in_every_run() {
    let crashes = "def total(nums): return sum(nums) + 0 // (min(nums) + 1)";
    let folder = with_a_reference("def total(nums):\n  assert min(nums) >= 0\n  return sum(nums)")
        .solution("crashes.py", crashes);
    for _also_when_its_answers_are_cached in 0..2 {
        let ran = folder.kata(&["check", "small", "--format", "json"]);
        has_one_problem(ran, "on total(nums: [-1])")
            .gives("right.py", "panic")
            .gives("bad.py", "not_run")
            .gives("crashes.py", "panic");
    }
    folder.kata(&["check", "solutions/c/bad.py"]).exits(2).says("the reference `right.py` fails");
    folder.kata(&["test", "bad.py"]).exits(101).says("the reference `right.py` fails");
}

#[test]
fn a_reference_that_is_too_slow_is_named() {
    let slow = "def total(nums):\n  while len(nums) > 99: pass\n  return sum(nums)";
    let folder = total::folder("reference: right.py\ntime_limit: 200ms").solution("right.py", slow);
    let ran = folder.solution("new.py", GOOD).kata(&["check", "new.py::generated_large"]);
    ran.exits(2).says("the reference `right.py` fails").says("timeout on total(");
}

#[test]
fn a_reference_that_cannot_be_read_or_run_lets_no_weaker_way_decide() {
    let agreeing = |more| with_several(total::folder(more), "bad", BAD, 3);
    let latin_1 = agreeing("reference: right.py").file("solutions/c/right.py", b"# caf\xe9\n");
    has_one_problem(latin_1.check(), "cannot be read").gives("bad0.py", "pass not_run not_run");
    has_one_problem(agreeing("reference: gone.py").check(), "has no solution `gone.py`")
        .gives("bad0.py", "pass not_run not_run");

    let folder = agreeing("reference: right.go").solution("right.go", "func total() {}");
    folder.write_script("tools/go", "exit 1");
    let path = std::env::var_os("PATH").unwrap();
    let path = [folder.path("tools")].into_iter().chain(std::env::split_paths(&path));
    let mut check = folder.command(&["check", "--format", "json"]);
    if cfg!(unix) {
        let ran = Ran::of(check.env("PATH", std::env::join_paths(path).unwrap()));
        has_one_problem(ran, "`right.go` cannot run").gives("bad0.py", "pass not_run not_run");
    }
}

#[test]
fn a_reference_that_leaks_state_accuses_nobody() {
    let leaks =
        "seen = []\ndef total(nums):\n  seen.append(0)\n  return sum(nums) + len(seen) // 50";
    let folder = total::folder("reference: right.py").solution("right.py", leaks);
    let ran = folder.solution("good.py", GOOD).kata(&["check", "small", "--format", "json"]);
    has_one_problem(ran, "differently in a fresh process").gives("good.py", "not_run");
}

#[test]
fn a_reference_without_generated_cases_is_said_to_be_unused() {
    let folder = with_a_reference(GOOD);
    folder.write("challenges/c.yaml", folder.read("challenges/c.yaml").replace("true", "false"));
    for command in ["check", "test"] {
        folder.kata(&[command]).exits(0).says("the reference `right.py` of c is unused");
    }
}

#[test]
fn a_solution_that_leaves_its_answer_to_chance_casts_no_doubt_on_the_reference() {
    let tosses = "import random\ndef total(nums):\n  \
        return sum(nums) + (min(nums) < 0 and random.random() < 0.5)";
    let folder = total::folder("reference: right.py").solution("right.py", GOOD);
    let ran = with_several(folder, "tosses", tosses, 12).kata(&["check"]);
    ran.exits(1).omits("the reference `right.py` answers differently");
}
