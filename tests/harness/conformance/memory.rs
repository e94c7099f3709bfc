//! The memory that a comparison reports.

use crate::language::Language;

pub fn is_what_the_call_allocates(language: &Language) {
    let challenge =
        "{function: double, params: {n: int}, returns: int, cases: [{input: 2, expected: 4}]}";
    let allocating = language.on_two(language.allocation);
    let codes = [allocating.replace("n == 2", "n == 3"), allocating];
    let args = ["compare", "c", "--time", "1ms", "--format", "json"];
    let json = language.folder(challenge, codes).kata(&args).exits(0).json();
    for (stem, bytes) in [("s0", 0..40_000), ("s1", 360_000..440_000)] {
        let mut solutions = json["solutions"].as_array().unwrap().iter();
        let solution = solutions.find(|it| it["name"] == language.solution(stem)).unwrap();
        let peak = solution["points"][0]["peak_bytes"].as_u64();
        assert!(peak.is_some_and(|peak| bytes.contains(&peak)), "{solution}");
    }
}
