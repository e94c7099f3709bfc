//! The stages of timing, and how the time is shared between them.

use std::mem;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use kata_check::cases::Inputs;
use kata_check::project::{Project, Suite};
use kata_model::base::progress;

use super::contender::{self, Contender};
use super::trials::Trials;
use super::turns::Workload;
use super::{Options, choice, families, findings, ladder, ranking};

/// The part of the time by which each stage ends. The ranking then gets half of what is left, and
/// the rest goes to timing every size again.
const SEARCH_ENDS: f64 = 0.3;
const CLIMB_ENDS: f64 = 0.6;
const EXCHANGE_ENDS: f64 = 0.75;

/// What was timed. Each field is that of [`kata_model::record::compare::Comparison`].
#[derive(Default)]
pub struct Measurement {
    pub scale: Option<String>,
    pub no_scale_reason: Option<String>,
    pub ranked_n: Option<usize>,
    pub n_limit: Option<usize>,
    pub no_rank_reason: Option<String>,
    pub largest_allowed_n: Option<usize>,
    pub families: Vec<String>,
    pub notes: Vec<String>,
}

/// Times those of `all` that stand for their approaches, and puts the figures in their records.
pub fn take(
    project: &Project,
    suite: &Suite,
    all: &mut [Contender],
    options: &Options,
) -> Result<Measurement> {
    let inputs = Inputs::new(suite).map_err(|problem| problem.message);
    let scale = inputs.as_ref().map_err(String::clone).and_then(Inputs::scale);
    let trials = scale.as_ref().ok().map(|it| Trials::new(project, suite, it, options.seed));
    let mut trials = trials.transpose()?;
    let deadline = start_and_climb(project, all, trials.as_mut(), options)?;

    let mut timed = all.iter_mut().filter(|it| it.timer.is_some()).collect_vec();
    let for_ranking = || deadline.saturating_duration_since(Instant::now()) / 2;
    let mut notes = Vec::from_iter(trials.as_ref().and_then(Trials::note));
    let Some(mut trials) = trials.filter(|it| !it.inputs.is_empty() && !timed.is_empty()) else {
        let rounds =
            Workload::of_cases(&timed, &suite.challenge).time(&mut timed, for_ranking())?;
        ranking::rank(&mut timed, rounds, None);
        let no_input = match timed.is_empty() {
            true => "no solution was timed",
            false => {
                "no input was found that `valid` accepts and a solution answers; \
                 a `generate` hook can make them"
            }
        };
        let no_scale_reason =
            Some(scale.as_ref().err().map_or(no_input, String::as_str).to_owned());
        return Ok(Measurement { no_scale_reason, notes, ..Measurement::default() });
    };

    let size = ranking::size(&timed, &trials);
    let rounds = match size {
        Ok(n) => {
            families::exchange(&mut trials, &mut timed, n, Instant::now())?;
            timed.retain(|it| it.record.correct);
            Workload::at_size(&mut timed, &trials, n)?.time(&mut timed, for_ranking())?
        }
        Err(_) => Vec::new(),
    };
    ladder::repeat(&trials, &mut timed, deadline)?;
    for contender in &mut timed {
        notes.extend(findings::record(contender, &suite.challenge, &mut trials)?);
    }
    let ranked_n = size.clone().ok();
    ranking::rank(&mut timed, rounds, ranked_n);
    let most = *trials.scale.allowed.end();
    Ok(Measurement {
        scale: Some(trials.scale.label.clone()),
        no_scale_reason: None,
        ranked_n,
        n_limit: trials.scale.limit(),
        no_rank_reason: size.err(),
        largest_allowed_n: timed.iter().any(|it| it.track().reach() > most).then_some(most),
        families: trials.families(),
        notes,
    })
}

/// Takes each chosen solution to the largest size that it can reach. If one drops out, another
/// takes its place. Gives the end of the whole budget, of which builds take a quarter at most.
fn start_and_climb(
    project: &Project,
    all: &mut [Contender],
    mut trials: Option<&mut Trials>,
    options: &Options,
) -> Result<Instant> {
    let mut left = options.budget;
    loop {
        let chosen = choice::choose(&all.iter().map(|it| &it.record).collect_vec(), options);
        let is_new = |it: &&mut Contender| it.timer.is_none() && chosen.contains(&it.record.name);
        let mut newcomers = all.iter_mut().filter(is_new).collect_vec();
        if newcomers.is_empty() {
            return Ok(Instant::now() + left);
        }
        let building = Instant::now();
        contender::start(project, &mut newcomers)?;
        left -= building.elapsed().min(left / 4);
        progress::announce("timing");
        let mut started = Instant::now();
        if let Some(trials) = &mut trials {
            let at = |part: f64| started + left.mul_f64(part);
            ladder::search(trials, &mut newcomers, at(SEARCH_ENDS))?;
            ladder::climb(trials, &mut newcomers, at(CLIMB_ENDS))?;
            families::exchange(trials, &mut newcomers, trials.top_size(), at(EXCHANGE_ENDS))?;
            ladder::climb(trials, &mut newcomers, at(EXCHANGE_ENDS))?;
            started += mem::take(&mut trials.lost);
            newcomers.retain(|it| it.record.correct && !trials.inputs.is_empty());
            for contender in newcomers {
                // Only a second run shows what a stored result costs.
                if contender.may_keep_results() {
                    trials.repeat((contender.worst, contender.track().reach()), contender)?;
                }
                contender.stop_if_misleading();
            }
        }
        left = left.saturating_sub(started.elapsed());
    }
}
