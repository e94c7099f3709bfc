//! Finds which approach to a challenge wins.
//!
//! All solutions are checked and sorted into approaches, and a few of each are chosen. A search
//! finds the family of input that each of those is slowest on. That family is timed at growing
//! sizes, for the growth, and then in turns at the largest allowed size, for the ranks.

mod approaches;
mod choice;
mod claim;
mod contender;
mod exclusion;
mod families;
mod findings;
mod growth;
mod ladder;
mod measurement;
mod ranking;
mod referee;
mod sample;
mod sizes;
mod standing;
#[cfg(test)]
mod tests;
mod timer;
mod track;
mod trials;
mod turns;

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use kata_check::check;
use kata_check::project::{Project, Suite};
use kata_model::base::{Name, parallel, progress};
use kata_model::challenge::Challenge;
use kata_model::record::Version;
use kata_model::record::check::GeneratedTest;
use kata_model::record::compare::{Compared, Comparison};
use kata_run::languages::{Language, Profile};

use crate::approach;
use contender::Contender;

/// Two times within this factor are alike. Where code lands in memory can be worth that much.
const MARGIN: f64 = 1.25;
/// Times within this factor are close: those of two rivals, or of one call at two moments.
const NEAR: f64 = 3.0;
/// The default of [`Options::most_timed`].
pub const MOST_TIMED: usize = 10;

#[derive(Hash)]
pub struct Options {
    /// About how long to measure.
    pub budget: Duration,
    pub seed: u64,
    /// Solutions share the budget and all run at once, so a hundred cannot be timed well.
    pub most_timed: usize,
    /// Solutions to time, even if others would stand for their approach.
    pub asked: Vec<Name>,
}

pub fn compare(project: &Project, suite: &Suite, options: &Options) -> Result<Comparison> {
    let challenge = &suite.challenge;
    let solutions = Vec::from_iter(&suite.solutions);
    let checked =
        check::solutions(project, suite, &solutions, &GeneratedTest::ALL, Profile::Quick)?;
    let mut all = parallel::map(&checked, |checked| Contender::new(suite, checked));
    name_approaches(challenge, &mut all);
    let measured = measurement::take(project, suite, &mut all, options)?;
    progress::clear();

    let finished = all.into_iter().map(|it| it.finish(measured.no_rank_reason.as_ref()));
    let by_rank = |it: &Compared| {
        let nanos = it.ranked_at.map(|point| point.nanos.to_bits());
        (nanos.is_none(), language(it), it.rank, nanos)
    };
    let solutions = finished.sorted_by_key(by_rank).collect_vec();
    let (approaches, winners) = approaches::of(&solutions);
    let known = challenge.approaches.iter().map(|known| known.name.clone());
    Ok(Comparison {
        version: Version,
        challenge: challenge.name.clone(),
        untried: known.filter(|name| approaches.iter().all(|it| it.name != *name)).collect(),
        approaches,
        winners,
        solutions,
        title: challenge.title.clone(),
        cases: challenge.cases.iter().map(|case| case.name.clone()).collect(),
        assumes: challenge.assumes.clone(),
        ignored: suite.unused.iter().map_into().collect(),
        scale: measured.scale,
        no_scale_reason: measured.no_scale_reason,
        ranked_n: measured.ranked_n,
        n_limit: measured.n_limit,
        no_rank_reason: measured.no_rank_reason,
        largest_allowed_n: measured.largest_allowed_n,
        families: measured.families,
        notes: measured.notes,
    })
}

fn name_approaches(challenge: &Challenge, all: &mut [Contender]) {
    let readable = all.iter_mut().filter_map(|it| Some((it.reading.as_ref()?, &mut it.record)));
    let (readings, records): (Vec<_>, Vec<_>) = readable.unzip();
    for (record, name) in records.into_iter().zip(approach::names(challenge, &readings)) {
        record.approach = name;
    }
}

fn language(solution: &Compared) -> Language {
    Language::named(&solution.language).expect("a record names one of kata's languages")
}

fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let sorted = values.into_iter().sorted_by(f64::total_cmp).collect_vec();
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2.0)
}
