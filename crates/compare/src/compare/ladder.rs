//! Times solutions at growing sizes, for as long as a deadline allows.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use kata_model::base::progress;

use super::contender::{Contender, Effort};
use super::track::Track;
use super::trials::Trials;

/// How long a size is timed: in the search, and afterwards.
const GLANCE: Duration = Duration::from_micros(400);
const TURN: Duration = Duration::from_millis(2);
/// A call may take this part of its track's share of the time. Each size takes several calls.
const CALL_SHARE: f64 = 0.1;
/// A family counts as slower than the typical one only by more than this factor.
const MARGIN: f64 = 1.25;
const MAX_PASSES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// On every family.
    Search,
    /// On each solution's worst.
    Climb,
}

/// Times every family at every other size, which is enough to tell the slowest.
pub fn search(
    trials: &mut Trials,
    solutions: &mut [&mut Contender],
    deadline: Instant,
) -> Result<()> {
    let count = trials.scale.families().len();
    for solution in solutions.iter_mut() {
        solution.tracks = (0..count).map(|_| Track::default()).collect();
    }
    let sizes = trials.sizes.iter().copied().skip(1).step_by(2).chain([trials.top_size()]);
    let sizes = sizes.sorted().dedup().collect_vec();
    if count > 1 {
        ascend(trials, solutions, &sizes, Stage::Search, deadline)?;
    }
    Ok(())
}

/// Takes each solution as far as it can go on its worst family. If that runs out of inputs first,
/// the next worst takes over.
pub fn climb(
    trials: &mut Trials,
    solutions: &mut [&mut Contender],
    deadline: Instant,
) -> Result<()> {
    let sizes = trials.sizes.clone();
    let choose_worst = |trials: &Trials, solution: &mut Contender| {
        let worst = slowest_family(solution, trials).unwrap_or(solution.worst);
        std::mem::replace(&mut solution.worst, worst) != worst
    };
    for solution in solutions.iter_mut() {
        choose_worst(trials, solution);
    }
    let mut climbing = solutions.iter_mut().map(|it| &mut **it).collect_vec();
    while !climbing.is_empty() {
        ascend(trials, &mut climbing, &sizes, Stage::Climb, deadline)?;
        climbing.retain_mut(|it| trials.ends_early(it.worst) && choose_worst(trials, it));
    }
    Ok(())
}

/// Times every size again, in several passes. A busy machine has slow spells, and a size that is
/// timed at several moments is likely to miss them once.
pub fn repeat(trials: &Trials, solutions: &mut [&mut Contender], deadline: Instant) -> Result<()> {
    for pass in 1..=MAX_PASSES {
        progress::update(format_args!("timing every size, pass {pass}"));
        let effort = Effort { turn: TURN, counts_memory: pass == 1 };
        for (step, &n) in trials.sizes.iter().enumerate() {
            for solution in solutions.iter_mut().filter(|it| it.track().has(n)) {
                let is_owed = pass == 1 && step < Track::LEAST_POINTS;
                if is_owed || Instant::now() + solution.track().cost_at(n) < deadline {
                    trials.repeat((solution.worst, n), solution, effort)?;
                }
            }
        }
    }
    Ok(())
}

/// Times each solution at each size on the stage's families. A solution stops when its next
/// call would take too long, and all do when the next size would pass the deadline.
fn ascend(
    trials: &mut Trials,
    solutions: &mut [&mut Contender],
    sizes: &[usize],
    stage: Stage,
    deadline: Instant,
) -> Result<()> {
    let wants = |it: &Contender, family| stage == Stage::Search || it.worst == family;
    // However short the time, a solution gets the points that a forecast needs.
    let is_owed = |it: &Contender| {
        stage == Stage::Climb
            && it.track().count() < Track::LEAST_POINTS
            && it.track().limit.is_none()
    };
    let turn = if stage == Stage::Search { GLANCE } else { TURN };
    let mut going = solutions.iter_mut().map(|it| &mut **it).collect_vec();
    for &n in sizes {
        going.retain(|it| it.record.correct);
        let families = (0..trials.scale.families().len()).filter(|&it| !trials.has_ended(it, n));
        let families = families.collect_vec();
        let is_due = |it: &Contender, family: usize| wants(it, family) && !it.tracks[family].has(n);
        let due = |it: &Contender| {
            families.iter().copied().filter(|&family| is_due(it, family)).collect_vec()
        };

        let left = deadline.saturating_duration_since(Instant::now());
        let tracks = going.iter().map(|it| due(it).len()).sum::<usize>().max(1);
        let longest = left.as_nanos() as f64 * CALL_SHARE / tracks as f64;
        let mut in_time = Vec::new();
        for solution in going {
            let families = due(solution);
            if is_owed(solution) || is_in_time(trials, solution, &families, n, longest)? {
                in_time.push(solution);
            }
        }
        going = in_time;
        let cost = |it: &Contender| {
            due(it).iter().map(|&family| it.tracks[family].cost_at(n)).sum::<Duration>()
        };
        if going.iter().map(|it| cost(it)).sum::<Duration>() >= left {
            going.retain(|it| is_owed(it));
        }

        progress::update(format_args!("timing n = {n}"));
        for &family in &families {
            let takers = going.iter_mut().filter(|it| it.record.correct && is_due(it, family));
            trials.run((family, n), takers.map(|it| &mut **it).collect(), turn)?;
        }
    }
    Ok(())
}

/// Whether its call at `n` is likely to take at most `longest` nanoseconds on each of `families`.
/// One slow timing does not decide that.
fn is_in_time(
    trials: &Trials,
    solution: &mut Contender,
    families: &[usize],
    n: usize,
    longest: f64,
) -> Result<bool> {
    for &family in families {
        if !solution.tracks[family].is_in_time(n, longest) {
            trials.repeat(
                (family, solution.tracks[family].reach()),
                solution,
                Effort { turn: GLANCE, counts_memory: false },
            )?;
        }
        if !solution.tracks[family].is_in_time(n, longest) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The one on which it hit a limit, or else the slowest at the largest size that all have reached.
fn slowest_family(solution: &Contender, trials: &Trials) -> Option<usize> {
    let tracks = solution.tracks.iter().enumerate();
    let usable =
        tracks.clone().filter(|(family, it)| it.count() > 0 && !trials.ends_early(*family));
    let n = usable.clone().map(|(_, track)| track.reach()).max()?;
    let time = |&(family, track): &(usize, &Track)| {
        let allowance = if family == 0 { MARGIN } else { 1.0 };
        let near = |n: usize| (track.time_at(n) * track.time_at(n.div_ceil(2))).sqrt();
        // Beyond the constraints, a family may run out of the values that make it hard.
        allowance * near(n).max(near(n.min(trials.top_size())))
    };
    let stopped = tracks.filter_map(|(family, it)| Some((it.limit.as_ref()?.0, family))).min();
    let slowest = usable.filter(|(_, it)| it.has(n)).max_by(|a, b| time(a).total_cmp(&time(b)));
    stopped.map(|(_, family)| family).or(slowest.map(|(family, _)| family))
}
