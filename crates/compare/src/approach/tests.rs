use itertools::Itertools;
use kata_model::base::{Name, TextFile};
use kata_model::challenge::{self, Challenge};
use kata_run::languages::{Language, Target};

use super::{Reading, names};

const ON_A_LIST: &str = "params: {v: list<int>}\ncases: [{input: [], expected: 0}]";
const ON_A_NUMBER: &str = "params: {n: int}\ncases: [{input: 0, expected: 0}]";

fn challenge(keys: &str) -> Challenge {
    let file = TextFile::new("c.yaml", &format!("function: f\nreturns: int\n{keys}"));
    challenge::load(Name::new("c"), &file, false).unwrap()
}

fn read(challenge: &Challenge, (extension, code): &(&str, &str)) -> Reading {
    let source = TextFile::new(format!("s.{extension}"), code);
    let language = Language::of(&source.path).unwrap();
    let (interface, rules) = (challenge.interface.clone(), challenge.rules);
    Reading::of(&Target { source, language, interface, rules })
}

/// Each file is its extension and its code.
fn approaches(keys: &str, files: &[(&str, &str)]) -> Vec<String> {
    let challenge = challenge(keys);
    let readings = files.iter().map(|file| read(&challenge, file)).collect_vec();
    let names = names(&challenge, &readings.iter().collect_vec());
    names.into_iter().map(|name| name.unwrap_or("none".to_owned())).collect()
}

/// Each `==== EXTENSION NAME` in `samples` heads a file that takes that approach.
#[track_caller]
fn assert_named(keys: &str, samples: &str) {
    let misses = samples.split("==== ").skip(1).filter_map(|sample| {
        let (head, code) = sample.split_once('\n').unwrap();
        let (extension, expected) = head.trim().split_once(' ').unwrap();
        let found = approaches(keys, &[(extension, code)]).remove(0);
        (found != expected).then(|| format!("{found:?}, for {sample}"))
    });
    assert_eq!(misses.collect_vec().join("\n"), "");
}

#[test]
fn one_method_has_one_name_in_every_language() {
    let samples = include_str!("tests/every_language.txt");
    assert_named(ON_A_LIST, samples);
    for language in Language::all() {
        assert!(samples.contains(&format!("==== {} ", language.extension())));
    }
}

#[test]
fn each_technique_is_seen_and_its_look_alikes_are_not() {
    assert_named(ON_A_LIST, include_str!("tests/on_a_list.txt"));
    assert_named(ON_A_NUMBER, include_str!("tests/on_a_number.txt"));
}

#[test]
fn code_that_is_not_run_counts_for_nothing() {
    assert_named(ON_A_LIST, include_str!("tests/not_run.txt"));
}

const SET: (&str, &str) = ("py", "def f(v): return len(set(v))");
const MAP: (&str, &str) = ("py", "def f(v): return len(Counter(v))");
const SORT: (&str, &str) = ("py", "def f(v): return sorted(v)[0]");

#[test]
fn a_group_has_the_narrowest_name_that_fits_most_of_it() {
    assert_eq!(approaches(ON_A_LIST, &[SET, SET, SORT]), ["hash set", "hash set", "sort"]);
    assert_eq!(approaches(ON_A_LIST, &[SET, MAP]), ["hash map", "hash map"]);
}

#[test]
fn a_challenge_names_and_joins_techniques() {
    let keys = format!("approaches: {{tidy up: [sort, hash], magic: }}\n{ON_A_LIST}");
    let sum = ("py", "def f(v): return sum(v)");
    assert_eq!(approaches(&keys, &[SET, SORT, sum]), ["tidy up", "tidy up", "one pass"]);
    let keys = format!("approaches: {{any: hash, narrow: hash_set}}\n{ON_A_LIST}");
    assert_eq!(approaches(&keys, &[SET, MAP]), ["narrow", "any"]);
}

#[test]
fn a_comment_overrides_but_a_heading_founds_no_approach() {
    let files = [
        SORT,
        ("js", "/** approach: My trick */\nconst f = (v) => v.sort()[0];"),
        ("py", "def f(v):\n    # approach:  my-trick\n    return 0"),
        ("py", "# Approach: Sort\ndef f(v): return min(v)"),
        ("py", "# Approach: first, look at the values\ndef f(v): return min(v)"),
        ("py", "def f(v): return len('approach: none') + min(v)"),
    ];
    let expected = ["sort", "My trick", "My trick", "sort", "one pass", "one pass"];
    assert_eq!(approaches(ON_A_LIST, &files), expected);
}

#[test]
fn any_text_can_be_read() {
    let deep = format!("def f(v): return {}0{}", "(1 + ".repeat(50_000), ")".repeat(50_000));
    let long = format!("def f(v):\n{}", "    for i in v: v[i] = v[i - 1]\n".repeat(2000));
    let files = [("py", &*deep), ("py", &long), ("go", ""), ("rs", "}{ ))")];
    assert_eq!(
        approaches(ON_A_LIST, &files),
        ["formula or built-in", "too long to tell", "none", "none"]
    );

    // Code that is cut off anywhere has nodes without their usual children.
    let samples = include_str!("tests/every_language.txt").split("==== ").skip(1);
    for (extension, code) in samples.filter_map(|sample| sample.split_once(' ')) {
        let starts = (0..code.len()).step_by(7).map(|end| (extension, &code[..end])).collect_vec();
        assert_eq!(approaches(ON_A_LIST, &starts).len(), starts.len());
    }
}

#[test]
fn only_a_store_outside_the_call_may_keep_results() {
    let may_keep = |code: &str| read(&challenge(ON_A_NUMBER), &("py", code)).may_keep_results;
    let fill = "for i in range(2, 9): ways[i] = ways[i - 1] + n";
    assert!(may_keep(&format!("ways = [1] * 9\ndef f(n):\n    {fill}")));
    assert!(!may_keep(&format!("def f(n):\n    ways = [1] * 9\n    {fill}")));
    assert!(may_keep("@cache\ndef f(n): return sum(range(n))"));
    assert!(may_keep("def f(n, known={}):\n    known[n] = n and f(n - 1)\n    return known[n]"));
}
