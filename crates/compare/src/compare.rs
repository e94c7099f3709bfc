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
mod findings;
mod growth;
mod ladder;
mod ranking;
mod referee;
mod sample;
mod sizes;
mod standing;
mod track;
mod trials;
mod turns;

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use kata_check::cases::Inputs;
use kata_check::check;
use kata_check::project::{Project, Suite};
use kata_model::base::{Name, parallel, progress};
use kata_model::record::Version;
use kata_model::record::check::GeneratedTest;
use kata_model::record::compare::Comparison;
use kata_run::languages::Profile;

use contender::Contender;
use trials::Trials;
use turns::Workload;

/// The part of the time by which each stage ends. The rest goes to timing every size again.
const SEARCH_ENDS: f64 = 0.3;
const CLIMB_ENDS: f64 = 0.7;
const RANKING_ENDS: f64 = 0.85;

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
    approaches::name(challenge, &mut all);

    let inputs = Inputs::new(suite).map_err(|problem| problem.message);
    let scale = inputs.as_ref().map_err(String::clone).and_then(Inputs::scale);
    let trials = scale.as_ref().ok().map(|it| Trials::new(project, suite, it, options.seed));
    let mut trials = trials.transpose()?;
    let deadline = time_the_chosen(project, &mut all, trials.as_mut(), options)?;
    let mut timed = all.iter_mut().filter(|it| it.worker.is_some()).collect_vec();

    let mut notes = Vec::from_iter(trials.as_ref().and_then(Trials::note));
    let mut trials = trials.filter(|trials| !trials.inputs.is_empty());
    let size = trials.as_ref().map(|trials| ranking::size(&timed, trials)).transpose();
    let workload = match (&trials, &size) {
        (Some(trials), Ok(Some(n))) => Some(Workload::at_size(&timed, trials, *n)),
        (_, Err(_)) => None,
        _ => Some(Workload::of_cases(&timed, challenge)),
    };
    let time = options.budget.mul_f64(RANKING_ENDS - CLIMB_ENDS);
    let rounds = workload.map(|workload| workload.time(&mut timed, time)).transpose()?;
    let ranked_n = size.clone().ok().flatten();
    if let Some(trials) = &mut trials {
        ladder::repeat(trials, &mut timed, deadline)?;
        for contender in &mut timed {
            notes.extend(findings::record(contender, challenge, trials)?);
        }
    }
    ranking::rank(&mut timed, rounds.unwrap_or_default(), ranked_n);
    progress::clear();

    let approaches = approaches::of(&all);
    let is_tried = |name: &String| approaches.iter().any(|approach| approach.name == *name);
    let known = challenge.approaches.iter().map(|known| known.name.clone());
    all.sort_by_key(|it| {
        let nanos = it.record.ranked_at.map(|point| point.nanos.to_bits());
        (nanos.is_none(), it.language(), nanos)
    });
    let solutions = all.into_iter().map(|it| it.finish(size.as_ref().err())).collect_vec();
    let largest = solutions.iter().flat_map(|it| &it.points).filter_map(|point| point.n).max();
    let no_input = "no input was found that `valid` accepts and a solution answers; \
        a `generate` hook can make them";
    let scale_used = trials.as_ref().map(|trials| trials.scale);
    Ok(Comparison {
        version: Version,
        challenge: challenge.name.clone(),
        scale: scale_used.map(|scale| scale.label.clone()),
        winners: approaches::winners(&approaches),
        untried: known.filter(|name| !is_tried(name)).collect(),
        approaches,
        no_scale_reason: match &scale {
            Err(reason) => Some(reason.clone()),
            Ok(_) if trials.is_some() => None,
            Ok(_) if solutions.iter().all(|it| !it.correct) => {
                Some("no solution is correct".into())
            }
            Ok(_) if options.most_timed == 0 => Some("no solution is timed".into()),
            Ok(_) => Some(no_input.into()),
        },
        solutions,
        title: challenge.title.clone(),
        cases: challenge.cases.iter().map(|case| case.name.clone()).collect(),
        assumes: challenge.assumes.clone(),
        ignored: suite.unused.iter().map_into().collect(),
        ranked_n,
        is_ranked_at_the_limit: trials.as_ref().is_some_and(|it| Some(it.top_size()) == ranked_n),
        no_rank_reason: size.clone().err(),
        largest_allowed_n: scale_used.map(|it| *it.allowed.end()).filter(|&it| largest > Some(it)),
        families: trials.as_ref().map(Trials::families).unwrap_or_default(),
        notes,
    })
}

/// Starts the solutions that stand for their approaches, and takes each to the largest size that it
/// can reach. If one proves wrong, another takes its place. Gives the end of the whole budget.
fn time_the_chosen(
    project: &Project,
    all: &mut [Contender],
    mut trials: Option<&mut Trials>,
    options: &Options,
) -> Result<Instant> {
    let mut left = options.budget;
    loop {
        let chosen = choice::choose(all, options);
        let is_new =
            |(index, it): &(usize, &mut Contender)| chosen.contains(index) && it.worker.is_none();
        let mut newcomers = all.iter_mut().enumerate().filter(is_new).map(|it| it.1).collect_vec();
        if newcomers.is_empty() {
            return Ok(Instant::now() + left);
        }
        contender::start(project, &mut newcomers)?;
        progress::announce("timing");
        let started = Instant::now();
        if let Some(trials) = &mut trials {
            ladder::search(trials, &mut newcomers, started + left.mul_f64(SEARCH_ENDS))?;
            ladder::climb(trials, &mut newcomers, started + left.mul_f64(CLIMB_ENDS))?;
            newcomers.iter_mut().for_each(|it| it.stop_if_it_keeps_results());
        }
        left = left.saturating_sub(started.elapsed());
    }
}

fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let sorted = values.into_iter().sorted_by(f64::total_cmp).collect_vec();
    Some((sorted.get(sorted.len() / 2)? + sorted[(sorted.len() - 1) / 2]) / 2.0)
}
