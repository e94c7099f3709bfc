//! From the records of solutions to the answer, with made-up times.

use std::time::Duration;

use itertools::Itertools;
use kata_model::base::Name;
use kata_model::record::check::{Status, Summary};
use kata_model::record::compare::{Compared, Comparison, Point, Ratio};
use kata_run::languages::Language;
use serde_json::json;

use super::{Options, approaches, choice};
use crate::report::compare::answer;

const SIZES: [usize; 6] = [1, 4, 16, 64, 256, 1000];

/// The name starts with its approach, as in `hash2.py`.
fn solution(name: &str) -> Compared {
    let summary = Summary {
        challenge: Name::new("c"),
        name: Name::with_hyphens(name),
        file: name.to_owned(),
        attempt: None,
        status: Status::Passed,
        has_generated_cases: true,
        judged_by: None,
        unconfirmed: None,
        problem: None,
    };
    let approach = name.split(|c: char| !c.is_alphabetic()).next().map(str::to_owned);
    let language = Language::of(name.as_ref()).unwrap().facts().name;
    Compared { approach, ..Compared::new(&summary, language) }
}

fn chosen(names: &str, most_timed: usize, asked: &[&str]) -> String {
    let all = names.split(' ').map(solution).collect_vec();
    let asked = asked.iter().map(|name| Name::with_hyphens(name)).collect();
    let options = Options { budget: Duration::ZERO, seed: 0, most_timed, asked };
    choice::choose(&all.iter().collect_vec(), &options).iter().join(" ")
}

const GROUP: &str = "hash1.js hash2.js hash1.py hash2.py hash3.py hash4.py hash1.cpp \
    pair1.py pair1.java sort1.cpp odd1.go";

#[test]
fn a_small_challenge_has_every_solution_timed() {
    assert_eq!(chosen(GROUP, 11, &[]), GROUP);
    assert_eq!(chosen(GROUP, 0, &[]), "");
}

#[test]
fn a_large_one_has_a_few_of_each_approach_in_a_shared_language() {
    let one_of_each = "hash1.py pair1.py hash1.cpp sort1.cpp odd1.go";
    assert_eq!(chosen(GROUP, 5, &[]), one_of_each);
    assert_eq!(chosen(GROUP, 10, &[]), format!("{one_of_each} hash2.py hash3.py"));
}

#[test]
fn a_solution_that_is_asked_for_is_timed_with_rivals_in_its_language() {
    assert_eq!(chosen(GROUP, 3, &["hash2.js"]), "hash2.js hash1.py pair1.py hash1.js");
}

/// A solution with this rank in its language, whose nanoseconds at each size are `cost`.
fn timed(name: &str, rank: usize, cost: fn(f64) -> f64) -> Compared {
    let point = |n: usize| {
        let nanos = cost(n as f64);
        Point { n: Some(n), nanos, best_nanos: nanos, ..Point::default() }
    };
    let value = cost(1000.0);
    Compared {
        rank: Some(rank),
        ratio: Some(Ratio { value, low: value, high: value }),
        ranked_at: Some(point(1000)),
        points: SIZES.map(point).to_vec(),
        ..solution(name)
    }
}

fn answer(solutions: Vec<Compared>) -> Vec<String> {
    let (approaches, winners) = approaches::of(&solutions);
    let rest = json!({
        "version": 1, "challenge": "c", "solutions": [], "approaches": [], "winners": [],
        "untried": [], "cases": [], "assumes": [], "ignored": [], "families": [], "notes": [],
        "ranked_n": 1000, "n_limit": 1000,
    });
    let rest = serde_json::from_value(rest).unwrap();
    answer::sentences(&Comparison { solutions, approaches, winners, ..rest })
}

#[test]
fn the_answer_has_the_winner_its_lead_the_crossover_and_the_growth() {
    let grows =
        |class: &str, solution| Compared { time_growth: vec![class.to_owned()], ..solution };
    let solutions = vec![
        grows("O(n^2)", timed("pair1.py", 3, |n| n * n)),
        timed("hash1.py", 2, |n| 400.0 * n),
        grows("O(n)", timed("hash2.py", 1, |n| 40.0 * n)),
    ];
    let expected = [
        "“hash” wins at n = 1,000, the largest allowed: in Python, “pair” takes 25 times as long.",
        "Up to n = 16, “pair” is quicker than “hash”.",
        "Time grows as O(n) for “hash”; O(n^2) for “pair”.",
    ];
    assert_eq!(answer(solutions), expected);
}

#[test]
fn a_quick_language_wins_nothing_for_its_approach() {
    let solutions = vec![
        timed("hash1.py", 1, |n| 100.0 * n),
        timed("hash2.py", 1, |n| 101.0 * n),
        timed("count1.py", 1, |n| 110.0 * n),
        timed("hash1.cpp", 1, |n| n),
        timed("sort1.cpp", 2, |n| 3.0 * n),
        timed("odd1.go", 1, |n| 0.1 * n),
    ];
    let expected = [
        "“hash” and “count” are level at n = 1,000, the largest allowed, in Python.",
        "In C++, “sort” takes 3.0 times as long as “hash”.",
        "Not compared with the winner, having no language in common: “odd”.",
    ];
    assert_eq!(answer(solutions), expected);
}

#[test]
fn one_odd_size_is_no_crossover() {
    let stalls = |n: f64| if n == 16.0 { 900.0 } else { n };
    let solutions = vec![timed("hash1.py", 1, stalls), timed("sort1.py", 2, |n| 2.0 * n)];
    assert_eq!(answer(solutions).len(), 1);
}

#[test]
fn nothing_wins_across_languages_or_by_being_wrong() {
    let apart = vec![timed("hash1.py", 1, |n| n), timed("sort1.cpp", 1, |n| n)];
    assert!(answer(apart)[0].ends_with("since no two were ranked in one language."));
    let wrong = Compared { correct: false, ..timed("sort1.py", 1, |_| 1.0) };
    let alone = answer(vec![timed("hash1.py", 2, |n| n), wrong]);
    assert_eq!(alone, ["Of 2 approaches, only “hash” has a correct solution."]);
}

#[test]
fn the_winner_may_be_in_another_language_than_most_approaches() {
    let solutions = vec![
        timed("pair1.py", 1, |n| 100.0 * n),
        timed("sort1.py", 2, |n| 300.0 * n),
        timed("hash1.js", 1, |n| n),
        timed("pair1.js", 2, |n| 5.0 * n),
        solution("heap1.py"),
    ];
    let expected = [
        "“hash” wins at n = 1,000, the largest allowed: in JavaScript, “pair” takes 5.0 times as long.",
        "In Python, “sort” takes 3.0 times as long as “pair”.",
        "Not compared with the winner, having no ranked solution: “heap”.",
    ];
    assert_eq!(answer(solutions), expected);
}
