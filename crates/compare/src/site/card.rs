//! An approach's card: its figures, who takes it, and the source to read.

use itertools::Itertools;
use kata_model::base::Name;
use kata_model::base::notation::counted;
use kata_model::record::compare::{Approach, Comparison};
use serde::Serialize;

use super::entry::Entry;
use crate::report::compare::units;

#[derive(Serialize)]
pub struct Card<'a> {
    name: &'a str,
    count: String,
    is_winner: bool,
    /// Each as its label and its value.
    figures: Vec<(String, String)>,
    members: Vec<&'a Entry<'a>>,
    example: Option<&'a Entry<'a>>,
}

impl<'a> Card<'a> {
    pub fn new(comparison: &Comparison, approach: &'a Approach, all: &'a [Entry]) -> Card<'a> {
        Card {
            name: &approach.name,
            count: counted(approach.solutions.len(), "solution"),
            is_winner: comparison.winners.contains(&approach.name),
            figures: figures(comparison, approach),
            members: all.iter().filter(|it| approach.solutions.contains(it.name)).collect(),
            example: all.iter().find(|it| *it.name == approach.example),
        }
    }
}

/// The two solutions that are side by side at first: the examples, and then any others.
pub fn first_pair<'a>(approaches: &'a [Approach], all: &'a [Entry]) -> Vec<&'a Name> {
    let examples = approaches.iter().map(|approach| &approach.example);
    examples.chain(all.iter().map(|entry| entry.name)).unique().take(2).collect()
}

fn figures(comparison: &Comparison, approach: &Approach) -> Vec<(String, String)> {
    let Some(timed) = comparison.timed(approach) else { return Vec::new() };
    let (point, language) = (timed.ranked_at, units::language(&timed.language));
    let standing = approach.standing.as_ref().filter(|it| it.against != approach.name);
    let ratio = standing.zip(point).map(|(standing, point)| {
        (format!("against “{}”", standing.against), units::ratio(standing.ratio, point.is_estimate))
    });
    let growth = |label: &str, classes| Some((label.to_owned(), units::classes(classes)?));
    let memory = point.and_then(|point| point.peak_bytes);
    let figures = [
        point.map(|point| (format!("time in {language}"), units::time_of(point))),
        ratio,
        growth("time growth", &approach.time_growth),
        memory.map(|bytes| ("memory".to_owned(), units::bytes(bytes as f64))),
        growth("memory growth", &approach.memory_growth),
    ];
    figures.into_iter().flatten().collect()
}
