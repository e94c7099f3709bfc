//! Sorts a challenge's solutions into approaches, by what their code does. Nothing is run, so the
//! result is the same on every machine.
//!
//! Each language is parsed into one small [`syntax`], in which its [`idioms`] get common names.
//! The code that the challenge's function reaches is then searched for [`techniques`].

mod grammar;
mod idioms;
mod parse;
mod program;
mod syntax;
mod techniques;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use kata_model::base::name::letters_and_digits;
use kata_model::base::notation::clipped;
use kata_model::base::pattern;
use kata_model::challenge::{Challenge, Technique};
use kata_run::languages::{Attempts, Target};

use program::Program;
use syntax::Kind;

const LONGEST_NAME: usize = 60;

/// What one file shows of its approach.
pub struct Reading {
    label: Option<Label>,
    technique: Option<Technique>,
    /// Whether it has a store that may outlast a call, and so answer a repeated one.
    pub may_keep_results: bool,
    /// Whether it sorts, bisects or has a heap, which all cost a logarithm.
    pub has_a_log: bool,
    pub is_recursive: bool,
}

/// An `approach:` comment.
struct Label {
    name: String,
    /// Whether it has a capital, as the headings have under which people explain their code.
    may_be_a_heading: bool,
}

impl Reading {
    pub fn of(target: &Target) -> Reading {
        let tree = parse::source(target.language, &Attempts::of(target).checked_alone());
        let program = Program::new(&tree, &target.interface);
        let technique = techniques::find(&program);
        Reading {
            label: Label::of(target),
            technique,
            is_recursive: program.recursive().next().is_some(),
            may_keep_results: program.may_keep_results(),
            has_a_log: program.uses(Kind::Call, "sort bisect") || program.uses(Kind::Type, "heap"),
        }
    }
}

/// The name of each file's approach. `None` if the file has no code to read.
pub fn names(challenge: &Challenge, readings: &[&Reading]) -> Vec<Option<String>> {
    let found = readings.iter().map(|it| Some(name(challenge, readings, it.technique?)));
    let found = found.collect_vec();
    let known = challenge.approaches.iter().map(|known| &known.name);
    let labels = readings.iter().flat_map(|it| &it.label).filter(|it| !it.may_be_a_heading);
    let all = known.chain(found.iter().flatten()).chain(labels.map(|it| &it.name)).collect_vec();
    let spelt_like = |Label { name, .. }: &Label| {
        all.iter().copied().find(|it| letters_and_digits(it) == letters_and_digits(name))
    };
    let labelled = readings.iter().map(|reading| reading.label.as_ref().and_then(spelt_like));
    labelled.zip(&found).map(|(labelled, found)| labelled.or(found.as_ref()).cloned()).collect()
}

/// The challenge's name for a technique, or for its wider one. Without that, all kinds of the wider
/// one form a group, with the narrowest name that fits most of it.
fn name(challenge: &Challenge, readings: &[&Reading], technique: Technique) -> String {
    let known = |technique: Technique| {
        let lists = |one| challenge.approaches.iter().find(|it| it.techniques.contains(&one));
        lists(technique).or(lists(technique.widest()))
    };
    if let Some(known) = known(technique) {
        return known.name.clone();
    }
    let all = readings.iter().filter_map(|reading| reading.technique);
    let group =
        all.filter(|&it| it.widest() == technique.widest() && known(it).is_none()).collect_vec();
    let usual = group.iter().counts().into_iter().find(|(_, count)| 3 * count > 2 * group.len());
    usual.map_or(technique.widest(), |(kind, _)| *kind).words().to_owned()
}

impl Label {
    /// The last, if a file has several. It is the last attempt that is checked.
    fn of(target: &Target) -> Option<Label> {
        let comments = target.language.comments(&target.source.text, &[]).all();
        let label = pattern!(r#"(?mi)^[\s/*#!"']*(approach) *: *(\S.*?)[\s*/"']*$"#);
        let last = label.captures_iter(&comments).last()?;
        let name = clipped(&last[2], LONGEST_NAME);
        Some(Label { name, may_be_a_heading: &last[1] != "approach" })
    }
}
