//! Times solutions at growing sizes, for as long as a deadline allows.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use kata_model::base::progress;

use super::contender::Contender;
use super::sizes::SMALL;
use super::track::Track;
use super::trials::Trials;
use super::turns::ROUNDS;
use super::{NEAR, families};

/// A call may take this part of its track's share of the time. Each size takes several calls.
const CALL_SHARE: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// On every family.
    Search,
    /// On each solution's worst.
    Climb,
}

/// Times the families at every other size, which is enough to tell the slowest.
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
    for round in 0.. {
        let mut climbing = Vec::new();
        for solution in solutions.iter_mut() {
            let family = families::likely_worst(solution, trials).unwrap_or(0);
            let is_new = !mem::replace(&mut solution.tracks[family].is_climbed, true);
            if is_new || round == 0 {
                solution.worst = family;
                climbing.push(&mut **solution);
            }
        }
        if climbing.is_empty() {
            break;
        }
        ascend(trials, &mut climbing, &sizes, Stage::Climb, deadline)?;
    }
    for solution in solutions {
        solution.worst = families::worst_climbed(solution, trials).expect("it has climbed one");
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
                // A JIT starts over when a larger input takes a new branch, and is warm only now.
                let has_a_jit = !solution.language().facts().warm_up.is_zero();
                let is_owed = pass == 1 && (step < Track::LEAST_POINTS || has_a_jit);
                if is_owed || Instant::now() + solution.track().cost_at(n) < deadline {
                    trials.repeat_with_memory((solution.worst, n), solution)?;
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
    let mut going = solutions.iter_mut().map(|it| &mut **it).collect_vec();
    for &n in sizes {
        let families = (0..trials.scale.families().len()).filter(|&it| !trials.has_ended(it, n));
        let is_large = n >= trials.top_size().isqrt().min(SMALL);
        let step = Step { stage, n, is_large, families: families.collect() };
        let left = (deadline + trials.lost).saturating_duration_since(Instant::now());
        going = step.those_in_time(trials, going, left)?;
        if going.iter().map(|it| step.cost(it)).sum::<Duration>() >= left {
            going.retain(|it| step.is_owed(it));
        }
        progress::update(format_args!("timing n = {n}"));
        for &family in &step.families {
            let takers = going.iter_mut().filter(|it| step.due(it).contains(&family));
            trials.run((family, n), takers.map(|it| &mut **it).collect())?;
        }
    }
    Ok(())
}

/// One size of a stage.
struct Step {
    stage: Stage,
    n: usize,
    /// Whether families are worth telling apart at this size.
    is_large: bool,
    /// Those that still give inputs.
    families: Vec<usize>,
}

impl Step {
    /// The families on which `solution` is yet to be timed at this size.
    fn due(&self, solution: &Contender) -> impl Iterator<Item = usize> {
        let is_wanted = move |family: usize| match self.stage {
            // A limit settles which family is the worst.
            Stage::Search if solution.tracks.iter().any(|track| track.limit.is_some()) => false,
            // Small sizes only find a short breaking input, or lead a slow solution to its limit.
            Stage::Search => self.is_large || family == 0 || solution.record.is_too_slow,
            Stage::Climb => family == solution.worst,
        };
        let is_due =
            move |&family: &usize| is_wanted(family) && !solution.tracks[family].has(self.n);
        self.families.iter().copied().filter(|_| solution.record.correct).filter(is_due)
    }

    /// However short the time, a solution gets the points that a forecast needs, and those below a
    /// size that it has reached.
    fn is_owed(&self, solution: &Contender) -> bool {
        let track = solution.track();
        let is_unknown = track.count() < Track::LEAST_POINTS && track.limit.is_none();
        let is_a_gap = self.n < track.reach() && track.time_at(self.n).is_finite();
        self.stage == Stage::Climb && (is_unknown || is_a_gap)
    }

    fn cost(&self, solution: &Contender) -> Duration {
        self.due(solution).map(|family| solution.tracks[family].cost_at(self.n)).sum()
    }

    /// The nanoseconds that its longest call is likely to take, if it has one to make.
    fn forecast(&self, solution: &Contender) -> Option<f64> {
        self.due(solution).map(|family| solution.tracks[family].time_at(self.n)).reduce(f64::max)
    }

    /// Those whose calls fit their share of the time that is `left`. A close race is not left to an
    /// estimate: who is near the quickest of a language goes on while that one does.
    fn those_in_time<'s, 'a>(
        &self,
        trials: &Trials,
        solutions: Vec<&'s mut Contender<'a>>,
        left: Duration,
    ) -> Result<Vec<&'s mut Contender<'a>>> {
        let tracks = solutions.iter().flat_map(|it| self.due(it)).count().max(1);
        let share = left.as_nanos() as f64 * CALL_SHARE / tracks as f64;
        let forecasts = solutions.iter().filter_map(|it| Some((it.language(), self.forecast(it)?)));
        let quickest =
            forecasts.filter(|it| it.1 <= share).into_grouping_map().reduce(|a, _, b| a.min(b));
        let mut in_time = Vec::new();
        for solution in solutions {
            let longest =
                quickest.get(&solution.language()).map_or(share, |it| share.max(NEAR * it));
            if self.is_owed(solution) || self.is_in_time(trials, solution, longest)? {
                in_time.push(solution);
            }
        }
        Ok(in_time)
    }

    /// Whether each of its calls is likely to take at most `longest` nanoseconds. One slow timing
    /// does not decide that.
    fn is_in_time(&self, trials: &Trials, solution: &mut Contender, longest: f64) -> Result<bool> {
        for family in self.due(solution).collect_vec() {
            if !solution.tracks[family].is_in_time(self.n, longest) {
                trials.repeat((family, solution.tracks[family].reach()), solution)?;
            }
            if !solution.tracks[family].is_in_time(self.n, longest) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
