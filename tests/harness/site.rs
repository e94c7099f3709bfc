//! `kata site`: who solved what, what is measured again, and which files are left alone.

use std::fs;

use regex::Regex;

use crate::folder::{DOUBLE, Folder, Ran};
use crate::total::{self, with_several};

const GOOD: &str = "def double(n): return n * 2\n";
const BAD: &str = "def double(n): return n + 1\n";

fn build(folder: &Folder, more: &[&str]) -> Ran {
    Ran::of(folder.command(&["site", "out", "--timed", "0"]).args(more))
}

/// Each row of the index as the member's name, then a mark for each challenge.
fn grid(index: &str) -> Vec<String> {
    let tags = Regex::new("<[^>]*>").unwrap();
    let row = |line: &str| {
        let mut cells = line.split("<td").map(|cell| tags.replace_all(cell, "").replace('>', ""));
        let member = cells.next().unwrap().trim().to_owned();
        let marks = cells.skip(1).map(|mark| if mark.is_empty() { "-".to_owned() } else { mark });
        format!("{member} {}", String::from_iter(marks))
    };
    index.lines().filter(|line| line.contains(r#"<th scope="row""#)).map(row).collect()
}

#[test]
fn the_index_has_members_by_challenges_in_the_order_of_their_tags() {
    let folder = Folder::with(&format!("tags: week-10\nknown_wrong: [lesson.py]\n{DOUBLE}"))
        .file("challenges/d.yaml", format!("tags: [week-9, sums]\n{DOUBLE}"))
        .file("challenges/broken.yaml", "cases: [")
        .solution("ann.py", GOOD)
        .solution("ann.js", "var double = (n) => n;")
        .solution("Bob.py", BAD)
        .solution("lesson.py", BAD)
        .file("solutions/d/Bob.kt", "")
        .file("solutions/broken/ann.py", GOOD)
        .file("solutions/gone/ann.py", GOOD);
    build(&folder, &[]).exits(0).says("broken.yaml").says("solutions/gone");
    assert_eq!(grid(&folder.read("out/index.html")), ["ann -✓?", "Bob ?✗-"]);
    let page = folder.read("out/challenge-c.html");
    assert!(page.contains("expected 4, got 3") && page.contains("c::lesson.py::known_wrong"));
    assert!(page.contains("rests on 3 written cases only"));

    build(&folder, &["--tag", "sums"]).exits(0).omits("problem");
    assert_eq!(grid(&folder.read("out/index.html")), ["Bob ?"]);
    assert!(!folder.path("out/challenge-c.html").exists());
}

#[test]
fn a_challenge_is_under_the_tag_that_was_asked_for() {
    let folder = Folder::with(&format!("tags: [arrays, week-2]\n{DOUBLE}")).solution("a.py", GOOD);
    build(&folder, &["--tag", "week-2"]).exits(0);
    let index = folder.read("out/index.html");
    assert!(index.contains(">week-2</th>") && !index.contains("arrays"), "{index}");
}

#[test]
fn one_wrong_solution_among_nine_right_ones_fails_alone() {
    let folder = with_several(total::folder(""), "good", total::GOOD, 9);
    let folder = folder.solution("bad.py", total::BAD);
    build(&folder, &[]).exits(0);
    let rows = grid(&folder.read("out/index.html"));
    assert_eq!(rows[0], "bad ✗");
    assert_eq!(rows.iter().filter(|row| row.ends_with('✓')).count(), 9);
    assert!(folder.read("out/challenge-c.html").contains("expected -1, got 1"));
}

#[test]
fn the_index_tells_the_four_states_apart() {
    let folder = total::folder("")
        .solution("ann.py", total::GOOD)
        .solution("bob.py", total::BAD)
        .file("challenges/d.yaml", total::challenge(""))
        .file("solutions/d/ann.py", total::GOOD)
        .file("challenges/e.yaml", DOUBLE)
        .file("solutions/e/ann.py", GOOD)
        .file("solutions/e/bob.py", BAD);
    build(&folder, &[]).exits(0);
    let index = folder.read("out/index.html");
    assert_eq!(grid(&index), ["ann ≠○✓", "bob ≠-✗"]);
    for count in ["2 disputed", "1 unconfirmed", "1 solved", "1 failing"] {
        assert!(index.contains(count), "{count} in\n{index}");
    }
}

#[test]
fn a_card_has_its_members_and_an_example_in_a_named_language() {
    let folder = Folder::with(&format!("approaches: {{from a heap: heap}}\n{DOUBLE}"))
        .solution("ann.rs", "// approach: shift\nfn double(n: i32) -> i32 { n << 1 }")
        .solution("bob.py", &format!("# print(stray)\n# approach: product\n{GOOD}"));
    build(&folder, &[]).exits(0);
    let page = folder.read("out/challenge-c.html");
    assert!(page.contains("The group took 2 approaches. None was timed."), "{page}");
    assert!(page.contains("</a> · Rust · by ann") && page.contains("</i> bob</a>"), "{page}");
    assert!(page.contains("<li>from a heap</li>"), "{page}");
    assert!(!page.contains("<table") && !page.contains("<svg"), "{page}");
    // It is in the card's source and in the entry's, and describes nothing.
    assert_eq!(page.matches("stray").count(), 2);
    assert!(folder.read("out/index.html").contains(r#"shift <span class="faint">(1)"#));
}

#[test]
fn a_wrong_solution_is_shown_with_its_whole_input_and_both_answers() {
    let long = format!("{:?}", Vec::from_iter(100..200));
    let challenge = format!(
        "{{function: ends, params: {{v: list<int>}}, returns: list<int>, order: any,
          cases: [{{input: {long}, expected: [100, 199]}}]}}"
    );
    let folder = Folder::with(&challenge).solution("a.py", "def ends(v): return v[:2]");
    build(&folder, &[]).exits(0);
    let page = folder.read("out/challenge-c.html");
    for part in [&long, "- [100, 199]", "+ [100, 101]"] {
        assert!(page.contains(part), "{part} in\n{page}");
    }
}

#[test]
fn a_member_is_the_author_who_added_the_file() {
    let folder = Folder::new().file("c/첫 \"try\".py", GOOD).file("ours/challenges/c.yaml", DOUBLE);
    folder.commit("Annie").write("c/b.py", BAD);
    folder.commit("Bob").write("ours/solutions/.keep", "");
    folder.git(&["mv", "c", "ours/solutions"]).commit("Organiser");
    folder.write("ours/solutions/c/b.py", format!("{BAD}# Tidied.\n"));
    folder.write(".mailmap", "Ann Lee <annie@example.com>\n");
    folder.commit("Organiser").write("ours/solutions/c/new.py", GOOD);
    let build_in = |place: &str| {
        let mut site = folder.command(&["site", "out", "--timed", "0"]);
        let ran = Ran::of(site.current_dir(folder.path(place))).exits(0);
        (ran, grid(&folder.read(&format!("{place}/out/index.html"))))
    };
    assert_eq!(build_in("ours").1, ["Ann Lee ✓", "Bob ✗", "new ✓"]);

    folder.git(&["clone", "--no-local", "--depth=1", ".", "shallow"]);
    let (ran, rows) = build_in("shallow/ours");
    ran.says("this clone is shallow");
    assert_eq!(rows[0], "b ✗");
}

#[test]
fn only_what_changed_is_measured_again() {
    let folder = Folder::with(DOUBLE)
        .solution("a.py", GOOD)
        .solution("b.py", BAD)
        .file("challenges/d.yaml", DOUBLE)
        .file("solutions/d/a.py", GOOD);
    let steps = |more: &[&str]| {
        let ran = Ran::of(folder.command(&["site", "out", "--time", "100ms"]).args(more)).exits(0);
        let steps = ran.stderr.lines().filter(|line| line.starts_with('['));
        let steps =
            steps.filter_map(|line| Some(line.split_once("] ")?.1.split_once(" solution")?.0));
        Vec::from_iter(steps).join(", ")
    };
    let everything = "c: comparing 2, d: comparing 1";
    assert_eq!(steps(&[]), everything);
    let page = folder.read("out/challenge-c.html");
    assert_eq!(steps(&[]), "");
    assert_eq!(folder.read("out/challenge-c.html"), page);
    assert_eq!(steps(&["--fresh"]), everything);

    folder.write("solutions/c/b.py", GOOD);
    assert_eq!(steps(&[]), "c: comparing 2");
    assert_eq!(steps(&["--timed", "1"]), everything);
    assert!(folder.read("out/challenge-c.html").contains("1 of the 2 solutions"));
}

#[test]
fn a_pass_is_stale_once_a_shared_file_changes() {
    let code = "const factor = require('../../lib/factor.js');\nconst double = (n) => n * factor;";
    let folder = Folder::with(DOUBLE).solution("a.js", code);
    for (factor, row) in [("2", "a ✓"), ("3", "a ✗")] {
        folder.write("lib/factor.js", format!("module.exports = {factor};"));
        build(&folder, &[]).exits(0);
        assert_eq!(grid(&folder.read("out/index.html")), [row]);
    }
}

#[test]
fn it_replaces_and_removes_only_its_own_pages() {
    let folder =
        Folder::with(DOUBLE).file("challenges/index.yaml", DOUBLE).file("out/CNAME", "ours");
    build(&folder, &[]).exits(0);
    let page = folder.read("out/challenge-index.html");
    folder.write("out/challenge-copy.html", &page);
    folder.write("out/challenge-index.html", page.replace('\n', "\r\n"));
    fs::remove_file(folder.path("challenges/index.yaml")).unwrap();
    build(&folder, &[]).exits(0);
    assert!(!folder.path("out/challenge-index.html").exists());
    assert_eq!([folder.read("out/CNAME"), folder.read("out/challenge-copy.html")], ["ours", &page]);

    let edited = folder.read("out/index.html").replace("<h1>", "<h1>Our ");
    for text in [&edited, "by hand"] {
        folder.write("out/index.html", text);
        build(&folder, &[]).exits(2).says("index.html is not as `kata site` wrote it");
        assert_eq!(folder.read("out/index.html"), text);
    }
    folder.kata(&["site", "out/CNAME"]).exits(2).says("is not a folder");
}
