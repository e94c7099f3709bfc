//! A failure is the product, so its text is pinned whole.

use crate::folder::{DOUBLE, Folder, RIGHT, Ran};

/// A challenge whose one solution answers with its input.
fn echo(ty: &str, keys: &str, got: &str, expected: &str) -> Folder {
    Folder::with(&format!(
        "function: echo\nparams:\n  x: {ty}\nreturns: {ty}\ncases:\n  \
         - {{name: it, input: {got}, expected: {expected}}}\n{keys}"
    ))
    .solution("echo.rs", "fn echo<T>(x: T) -> T { x }")
}

/// `text` starts on a line of its own.
#[track_caller]
fn prints(folder: Folder, text: &str) {
    let stdout = folder.kata(&["check"]).exits(1).stdout;
    assert!(stdout == text[1..], "expected:{text}\ngot:\n{stdout}");
}

/// The part of the block between the call and the command that reruns it.
#[track_caller]
fn explains(folder: Folder, text: &str) {
    let json = folder.check().exits(1).json();
    let detail = json["results"][0]["detail"].as_str().unwrap();
    assert!(detail == &text[1..], "expected:{text}\ngot:\n{detail}");
}

#[test]
fn a_matrix_has_a_row_a_line_and_its_changed_cells_marked() {
    prints(
        echo("list<list<char>>", "", "[[X, O], [X, X], [X, O]]", "[[X, O], [O, X], [X, O]]"),
        r#"
c       it
  echo  W   1 wrong

wrong  c::echo::it
  solution  solutions/c/echo.rs
  case      challenges/c.yaml:6
  call      echo(x: [["X", "O"], ["X", "X"], ["X", "O"]])

  [1][0]: expected "O", got "X"

  - expected  + got
    [0] ["X", "O"]
  - [1] ["O", "X"]
  + [1] ["X", "X"]
         ^^^
    [2] ["X", "O"]

  rerun     kata check c::echo::it --exact
  debug     kata run c::echo::it --debug

0 passed, 1 failed
"#,
    );
}

#[test]
fn another_shape_counts_its_rows() {
    explains(
        echo("list<list<char>>", "", "[[X, O]]", "[[X], [O]]"),
        r#"
2 rows expected, 1 came; [0]: expected ["X"], got ["X", "O"]

- expected  + got
- [0] ["X"]
+ [0] ["X", "O"]
            ^^^
- [1] ["O"]"#,
    );
}

#[test]
fn a_flat_list_is_one_line() {
    explains(
        echo("list<float>", "", "[7, .nan]", "[7, 2.5]"),
        "
[1]: expected 2.5, got .NaN

- expected  + got
- [7.0, 2.5]
+ [7.0, .NaN]
        ^^^^",
    );
}

#[test]
fn a_long_list_is_shown_around_the_difference() {
    let got: Vec<_> = (0..3000).map(|at| u8::from(at == 2900)).collect();
    explains(
        echo("list<int>", "", &format!("{got:?}"), &format!("{:?}", [0; 3000])),
        "
[2900]: expected 0, got 1

- expected  + got
- […, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …]
+ […, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …]
                        ^",
    );
}

#[test]
fn text_shows_what_cannot_be_seen() {
    explains(
        echo("string", "", r#""one\ntwo \nthree""#, r#""one\ntwo\nthree""#),
        r#"
expected "one\ntwo\nthree", got "one\ntwo \nthree"

- expected  + got
  "one\n"
- "two\n"
+ "two \n"
      ^
  "three""#,
    );
}

#[test]
fn a_map_names_its_keys() {
    explains(
        echo("map<int>", "", "{c: 2, a: 1}", "{a: 1, b: 2}"),
        r#"
the keys differ
missing: "b"
extra:   "c"

- expected  + got
  "a": 1
- "b": 2
+ "c": 2"#,
    );
}

#[test]
fn a_tree_is_drawn() {
    explains(
        echo("tree", "", "[1, 2, 3, 4, 6]", "[1, 2, 3, 4, 5]"),
        "
[4]: expected 5, got 6

- expected  + got
  1
  ├─L 2
  │   ├─L 4
- │   └─R 5
+ │   └─R 6
  └─R 3",
    );
}

#[test]
fn any_order_lists_what_is_missing_and_extra() {
    explains(
        echo("list<list<int>>", "order: any", "[[3], [2, 1]]", "[[1, 2], [3]]"),
        "
in any order, the items differ
missing: [1, 2]
extra:   [2, 1]

- expected  + got
- [[1, 2], [3]]
+ [[3], [2, 1]]

only the order differs; if the problem allows that, give the challenge `order: any_deep`",
    );
}

#[test]
fn a_class_shows_the_calls_before() {
    let challenge = "class: Total
params: {start: int}
methods:
  add: {params: {amount: int}}
  total: {returns: int}
cases:
  - input: 10
    calls:
      - {call: total, expected: 10}
      - {call: add, input: -5}
      - {call: total, expected: 5}
      - {call: add, input: 1}
";
    let unsigned = "struct Total(i32);
    impl Total {
        fn new(start: i32) -> Self { Total(start) }
        fn add(&mut self, amount: i32) { self.0 += amount.abs() }
        fn total(&self) -> i32 { println!(\"at {}\", self.0); self.0 }
    }";
    prints(
        Folder::with(challenge).solution("unsigned.rs", unsigned),
        "
c           10
  unsigned  W   1 wrong

wrong  c::unsigned::10
  solution  solutions/c/unsigned.rs
  case      challenges/c.yaml:11
  after     Total(start: 10)
            total()
            add(amount: -5)
  call 3    total()

  expected 5, got 15

  prints    at 10
            at 15
  rerun     kata check c::unsigned::10 --exact
  debug     kata run c::unsigned::10 --debug

0 passed, 1 failed
",
    );
}

#[test]
fn a_signature_that_cannot_fit_is_one_plain_sentence() {
    prints(
        Folder::with(DOUBLE).solution("texts.rs", "\nfn double(n: String) -> i32 { 2 }"),
        "
c        1  2  3
  texts  -  -  -  compile_error

compile_error  c::texts
  solution  solutions/c/texts.rs

  solutions/c/texts.rs:2: `double` takes `String`, but the challenge's `n` is `int`

  rerun     kata check c::texts::

0 passed, 3 failed
",
    );
}

#[test]
fn the_compilers_message_comes_once_with_the_real_line() {
    let folder = Folder::with(DOUBLE)
        .solution("mistyped.rs", "fn double(n: i32) -> i32 {\n    \"two\"\n}\n")
        .solution("unclosed.rs", "fn double(n: i32) -> i32 {\n    n * 2\n")
        .solution("misnamed.rs", "fn duble(n: i32, by: i32) -> i32 { n * by }");
    for command in ["check", "test"] {
        let ran = folder.kata(&[command]).says("--> solutions/c/mistyped.rs:2:5").omits("kata_");
        for once in ["mismatched types", "solutions/c/unclosed.rs:2:", "the file has `duble`"] {
            assert_eq!(ran.stdout.matches(once).count(), 1, "{once}:\n{}", ran.stdout);
        }
    }
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    const ESCAPE: &str = "\x1b[";
    let folder = Folder::with(DOUBLE)
        .solution("right.rs", RIGHT)
        .solution("loud.rs", "fn double(n: i32) -> i32 { println!(\"\\x1b[2J\"); n }");
    let with = |args: &[&str], variables: &[&str]| {
        let mut command = folder.command(args);
        Ran::of(command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1"))))
    };
    for command in ["check", "test"] {
        with(&[command], &[]).omits(ESCAPE);
        with(&[command], &["CLICOLOR_FORCE"]).says(ESCAPE).omits("\x1b[2J");
        with(&[command], &["CLICOLOR_FORCE", "NO_COLOR"]).omits(ESCAPE);
    }
    with(&["test", "--color", "always"], &[]).says(ESCAPE);
    with(&["test", "--color", "never"], &["CLICOLOR_FORCE"]).omits(ESCAPE);
    with(&["check", "--format", "json"], &["CLICOLOR_FORCE"]).omits(ESCAPE);
}

#[test]
fn wide_letters_stay_aligned() {
    let folder = echo("list<string>", "", "[가, 나]", "[가, 다]").solution("민수.rs", "");
    folder
        .kata(&["check"])
        .says("c       it\n  echo  W   1 wrong\n  민수  -   not_defined")
        .says("+ [\"가\", \"나\"]\n           ^^^^\n");
}

#[test]
fn a_graph_has_a_row_for_each_node() {
    explains(
        echo("graph", "", "[[2], [1, 3], [2]]", "[[2, 3], [1, 3], [1, 2]]"),
        "
[0]: 2 items expected, 1 came; [0][1]: expected 3, got nothing

- expected  + got
- [0] [2, 3]
+ [0] [2]
  [1] [1, 3]
- [2] [1, 2]
+ [2] [2]",
    );
}

#[test]
fn a_call_shows_nodes_hidden_arguments_and_round_trips_as_what_they_are() {
    let hidden = "{function: f, params: {head: linked_list, at: node<head>}, hidden: head,
        returns: node_at<head>, cases: [{input: [[4, 5, 6], 5], expected: 2}]}";
    Folder::with(hidden)
        .solution("same.rs", "fn f<T>(at: T) -> T { at }")
        .file("challenges/d.yaml", "{round_trip: [pack, unpack], params: {s: string}, returns: string, cases: [{input: a}]}")
        .file("solutions/d/s.rs", "fn pack(s: String) -> String { s } fn unpack(s: String) -> String { s + \"!\" }")
        .kata(&["check"])
        .says("f(at: node 5), within head: [4, 5, 6]")
        .says("expected the node at 2, got the node at 1")
        .says("unpack(pack(s: \"a\"))");
}
