//! Turns a problem from elsewhere into challenge files.
//!
//! Text comes in and text goes out; nothing here touches the disk. An importer fills in a
//! [`Draft`] for each challenge, and leaves a [`Note`] on whatever it skipped or had to infer.

mod draft;
mod exercism;
mod freecodecamp;
mod hints;
mod leetcode;
mod literal;
mod names;
mod note;
mod starter;
mod typing;

use crate::base::{Name, Problem, TextFile};
use crate::challenge::Challenge;
use draft::Draft;

pub use hints::{Hint, Suggestion};
pub use note::Note;
pub use starter::Starter;

pub struct Request<'a> {
    pub file: &'a TextFile,
    /// The challenge's name, in place of the one that the problem gives.
    pub name: Option<&'a Name>,
    pub starter: Option<&'a Starter<'a>>,
}

#[derive(Debug)]
pub struct Import {
    /// Empty when no example could be read. The notes then say why.
    pub challenges: Vec<Imported>,
    pub notes: Vec<Note>,
}

#[derive(Debug)]
pub struct Imported {
    pub yaml: String,
    /// What `yaml` loads as.
    pub challenge: Challenge,
    /// A Rust solution with the starter's exact signatures, if there was a starter.
    pub stub: Option<String>,
}

/// Recognises the format from the content, whatever the file is called.
pub fn import(request: &Request) -> Result<Import, Problem> {
    let Request { file, starter, .. } = request;
    let mut notes = Vec::new();
    let is_exercism = exercism::recognises(&file.text);
    let drafts = if !is_exercism && !freecodecamp::recognises(&file.text) {
        Vec::from_iter(leetcode::read(request, &mut notes)?)
    } else if starter.is_some() {
        let message = "`--starter` is for LeetCode pages, and this file names its own function";
        return Err(Problem::new(&file.path, message));
    } else if is_exercism {
        exercism::read(request, &mut notes)?
    } else {
        vec![freecodecamp::read(request, &mut notes)?]
    };
    let challenges = (drafts.into_iter().filter(|draft| !draft.examples.is_empty()))
        .map(|draft| Draft::finish(draft).map_err(|why| Problem::new(&file.path, why)))
        .collect::<Result<_, _>>()?;
    Ok(Import { challenges, notes })
}

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("the pattern is valid"));
        &*PATTERN
    }};
}
use pattern;

#[cfg(test)]
mod tests;
