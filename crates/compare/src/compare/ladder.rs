//! Times solutions at growing sizes, for as long as a deadline allows.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use kata_model::base::progress;

use super::contender::Contender;
use super::families;
use super::track::Track;
use super::trials::Trials;
use super::turns::ROUNDS;

/// A call may take this part of its track's share of the time. Each size takes several calls.
const CALL_SHARE: f64 = 0.1;
/// A solution within this factor of the quickest is a close rival.
const NEAR: f64 = 3.0;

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

/// Takes each solution as far as it can go on its worst family. If another then seems worse, that
/// one is taken up too.
pub fn climb(
    trials: &mut Trials,
    solutions: &mut [&mut Contender],
    deadline: Instant,
) -> Result<()> {
    let sizes = trials.sizes.clone();
    let mut climbed = vec![Vec::new(); solutions.len()];
    loop {
        let mut climbing = Vec::new();
        for (solution, climbed) in solutions.iter_mut().zip(&mut climbed) {
            let family = families::likely_worst(solution, trials).unwrap_or(0);
            if !climbed.contains(&family) {
                climbed.push(family);
                solution.worst = family;
                climbing.push(&mut **solution);
            }
        }
        if climbing.is_empty() {
            break;
        }
        ascend(trials, &mut climbing, &sizes, Stage::Climb, deadline)?;
    }
    for (solution, climbed) in solutions.iter_mut().zip(climbed) {
        let (ended, whole): (Vec<_>, Vec<_>) =
            climbed.iter().partition(|&&it| trials.ends_early(it));
        let worst = families::worst_of(solution, &whole).or(families::worst_of(solution, &ended));
        solution.worst = worst.expect("each has climbed a family");
    }
    Ok(())
}

/// Times every size again, in several passes. A busy machine has slow spells, and a size that is
/// timed at several moments is likely to miss them once.
pub fn repeat(trials: &Trials, solutions: &mut [&mut Contender], deadline: Instant) -> Result<()> {
    for pass in 1..=*ROUNDS.end() {
        progress::update(format_args!("timing every size, pass {pass}"));
        for (step, &n) in trials.sizes.iter().enumerate() {
            for solution in solutions.iter_mut().filter(|it| it.track().has(n)) {
                let is_owed = pass == 1 && step < Track::LEAST_POINTS;
                if is_owed || Instant::now() + solution.track().cost_at(n) < deadline {
                    trials.repeat((solution.worst, n), solution)?;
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
        // A close race is not left to an estimate: who is near the quickest goes on while that does.
        let forecast = |it: &Contender| {
            due(it).iter().map(|&family| it.tracks[family].time_at(n)).reduce(f64::max)
        };
        let forecasts = going.iter().filter_map(|it| Some((it.language(), forecast(it)?)));
        let quickest = forecasts.into_grouping_map().reduce(|a, _, b| a.min(b));
        let mut in_time = Vec::new();
        for solution in going {
            let quickest = quickest.get(&solution.language()).filter(|&&it| it <= longest);
            let longest = longest.max(quickest.map_or(0.0, |it| NEAR * it));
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
            trials.run((family, n), takers.map(|it| &mut **it).collect())?;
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
            trials.repeat((family, solution.tracks[family].reach()), solution)?;
        }
        if !solution.tracks[family].is_in_time(n, longest) {
            return Ok(false);
        }
    }
    Ok(true)
}
