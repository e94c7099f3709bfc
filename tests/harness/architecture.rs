//! The rules of `docs/architecture.md`, held against the source. Unit tests are exempt.

mod source;

use std::collections::BTreeSet;
use std::fs;

use crate::folder::checkout;
use source::Source;

#[track_caller]
fn assert_none(breaches: impl IntoIterator<Item = String>) {
    let breaches = Vec::from_iter(breaches);
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}

/// Cargo keeps the crates in one order. This does the same for each crate's top modules.
#[test]
fn the_top_modules_of_a_crate_form_no_circle() {
    let imports = Source::read().imports();
    let tops = imports.iter().filter_map(|(from, to)| Some((from.get(..2)?, to.get(..2)?)));
    let mut edges = BTreeSet::from_iter(tops.filter(|(from, to)| from != to));
    assert!(edges.len() > 20, "{edges:?}");
    // An import of a module that imports nothing is on no circle.
    loop {
        let importers = BTreeSet::from_iter(edges.iter().map(|(from, _)| *from));
        let before = edges.len();
        edges.retain(|(_, to)| importers.contains(to));
        if edges.len() == before {
            break;
        }
    }
    assert_none(edges.iter().map(|(a, b)| format!("{} imports {}", a.join("::"), b.join("::"))));
}

/// A module and its own parts may use each other.
#[test]
fn no_two_files_import_each_other() {
    let imports = Source::read().imports();
    let mutual = imports.iter().filter(|(a, b)| imports.contains(&(b.clone(), a.clone())));
    let circles = mutual.filter(|(a, b)| a < b && !b.starts_with(a));
    assert_none(circles.map(|(a, b)| format!("{} and {}", a.join("::"), b.join("::"))));
}

/// The variable that libtest reads, and the choice of whether a new group gets Cargo's files.
const MAY_NAME_A_LANGUAGE: [&str; 3] = ["RUST_TEST_THREADS", "with_rust", "no_rust"];

/// Comments and sentences may.
#[test]
fn no_code_outside_languages_names_one() {
    let source = Source::read();
    let languages = ["run", "languages"].map(String::from);
    let mut names = Vec::new();
    for name in source.children(&languages) {
        let file = checkout().join(format!("crates/run/src/languages/{name}.rs"));
        let text = fs::read_to_string(file).unwrap();
        if let Some((_, rest)) = text.split_once("extensions: &[") {
            let extensions = rest.split(']').next().unwrap().split('"').skip(1).step_by(2);
            names.push((name, Vec::from_iter(extensions.map(str::to_owned))));
        }
    }
    assert!(names.len() >= 3, "{names:?}");

    let names_one = |text: &&String| {
        let lower = text.to_lowercase();
        names.iter().any(|(name, extensions)| {
            let is_extension = |extension| lower.trim_start_matches('.') == extension;
            lower.split(|c: char| !c.is_alphanumeric()).any(|word| word == *name)
                || extensions.iter().any(is_extension)
        })
    };
    // The parsers are kept out of what a member's `cargo test` builds.
    let is_outside = |path: &[String]| {
        !path.starts_with(&languages) && path != ["compare", "approach", "grammar"]
    };
    assert_none(source.modules.iter().filter(|(path, _)| is_outside(path)).flat_map(
        |(path, module)| {
            let found = module
                .words
                .iter()
                .filter(|text| !text.contains(' ') && !MAY_NAME_A_LANGUAGE.contains(&text.as_str()))
                .filter(names_one);
            found.map(move |text| format!("{} has {text:?}", path.join("::")))
        },
    ));
}
