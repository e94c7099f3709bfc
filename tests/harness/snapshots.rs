//! The whole output of each command, in each format, pinned in `snapshots/`.
//!
//! To update them: `UPDATE_EXPECT=1 cargo test --workspace --test harness snapshots`

use expect_test::expect_file;
use regex::Regex;

use crate::folder::{Folder, checkout};

const EVENS: &str = "title: Even numbers
function: evens
params: {n: int}
returns: list<int>
constraints: 1 <= n <= 2
known_wrong: [lesson]
cases:
  - {input: 1, expected: [0]}
  - {name: none, input: 0, expected: []}
  - {input: 4, expected: [0, 2, 4, 6]}
";
const STEPS: &str =
    "// Steps by two.\nfn evens(n: u8) -> Vec<u8> { (0..2 * n).step_by(2).collect() }";

const STACK: &str = "class: Stack
methods: {push: {params: {n: int}}, top: {returns: int}}
cases:
  - calls:
      - {call: push, input: 1}
      - {call: push, input: 2}
      - {call: top, expected: 2}
";
const QUEUE: &str = "struct Stack(Vec<i32>);
impl Stack {
    fn new() -> Stack { Stack(Vec::new()) }
    fn push(&mut self, n: i32) { self.0.push(n) }
    fn top(&self) -> i32 { self.0[0] }
}";

/// One right solution, and one of each kind of faulty one.
fn evens(more_keys: &str) -> Folder {
    let with_body = |body| format!("fn evens(n: u8) -> Vec<u8> {{\n    {body}\n}}");
    Folder::with(&format!("{EVENS}{more_keys}"))
        .solution("steps.rs", STEPS)
        .solution("lesson.rs", &with_body("(0..n).collect()"))
        .solution("late.rs", &with_body("(0..n).map(|i| if n == 2 { 0 } else { 2 * i }).collect()"))
        .solution(
            "panics.rs",
            &with_body("println!(\"n is {n}\");\n    vec![0; (n - 1 + 1).into()]"),
        )
        .solution("unnamed.rs", "")
}

fn group() -> Folder {
    evens("")
        .file("challenges/stack.yaml", STACK)
        .file("solutions/stack/queue.rs", QUEUE)
        .file("challenges/later.yaml", STACK)
        .file("challenges/mistyped.yaml", STACK.replace("methods", "method"))
}

/// Replaces what the clock decides, and the padding that depends on it.
fn without_times(output: &str) -> String {
    let replacements = [
        (r#"("(nanos|best_nanos|seconds)": )[0-9.e-]+"#, "${1}1.0"),
        (r"[0-9.]+ s, seed", "1.0 s, seed"),
        (r" +[0-9.]+ [nµm]s\b", " 1.00 ns"),
        (r"(?m)^((approach|solution) .*\S) +time", "$1 time"),
    ];
    replacements.iter().fold(output.to_owned(), |text, (pattern, replacement)| {
        Regex::new(pattern).unwrap().replace_all(&text, *replacement).into_owned()
    })
}

/// Each extension stands for a format.
#[track_caller]
fn pin(folder: &Folder, name: &str, args: &[&str], extensions: &[&str]) {
    for extension in extensions {
        let format = match *extension {
            "txt" => "text",
            "md" => "markdown",
            other => other,
        };
        let ran = folder.kata(&[args, &["--format", format]].concat());
        let file = checkout().join(format!("tests/harness/snapshots/{name}.{extension}"));
        expect_file![file].assert_eq(&without_times(&ran.stdout));
    }
}

#[test]
fn check_list_and_run() {
    let folder = group();
    pin(&folder, "check", &["check"], &["txt", "md", "json"]);
    pin(&folder, "list", &["list"], &["txt", "json"]);
    pin(&folder, "run_answer", &["run", "c", "panics", "3"], &["txt", "json"]);
    pin(&folder, "run_panic", &["run", "c", "panics", "0"], &["txt", "json"]);
    let calls = "{calls: [{call: push, input: 5}, {call: top}]}";
    pin(&folder, "run_class", &["run", "stack", "queue", calls], &["txt", "json"]);
}

#[test]
fn stress() {
    let (folder, args) = (evens(""), ["stress", "c", "--seed", "1", "--time", "60s"]);
    pin(&folder, "stress_undecided", &args, &["txt", "json"]);
    let trusting = [&args[..], &["--trust", "steps"]].concat();
    pin(&folder, "stress_trusted", &trusting, &["txt", "json"]);
    pin(&folder, "stress_saved", &[&trusting[..], &["--save"]].concat(), &["txt"]);
}

#[test]
fn compare() {
    let args = ["compare", "c", "--time", "10min"];
    pin(&evens("reference: steps"), "compare", &args, &["txt", "md", "json"]);
}
