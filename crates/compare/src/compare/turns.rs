//! Times solutions in turns on the inputs that they are ranked by, so that the machine's drift hits
//! all alike.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, izip};
use kata_model::base::progress;
use kata_model::challenge::{Call, Challenge};
use kata_model::record::compare::Point;

use super::contender::{Contender, plain_cases};
use super::families;
use super::trials::Trials;

/// Six is the least for which a median has a 95% confidence interval.
pub const ROUNDS: std::ops::RangeInclusive<usize> = 6..=15;
const LONGEST_TURN: Duration = Duration::from_millis(10);
const MAX_CASES: usize = 12;

/// An input for each solution, or `None` for one that sits out.
type Step<'i> = Vec<Option<&'i [Call]>>;

pub struct Workload<'i> {
    n: Option<usize>,
    steps: Vec<Step<'i>>,
    /// That of each solution's input, if it has one.
    families: Vec<Option<usize>>,
}

impl<'i> Workload<'i> {
    /// The worst input of size `n`, for each solution that has reached it.
    pub fn at_size(solutions: &mut [&mut Contender], trials: &'i Trials, n: usize) -> Result<Self> {
        let slowest = solutions.iter_mut().map(|it| families::slowest_at(it, n, trials));
        let families: Vec<_> = slowest.try_collect()?;
        let input = |family: &Option<usize>| family.map(|it| &trials.inputs[&(it, n)][..]);
        Ok(Workload { n: Some(n), steps: vec![families.iter().map(input).collect()], families })
    }

    /// An even spread of the written cases.
    pub fn of_cases(solutions: &[&mut Contender], challenge: &'i Challenge) -> Workload<'i> {
        let cases = plain_cases(challenge).collect_vec();
        let spread = cases.iter().step_by(cases.len().div_ceil(MAX_CASES).max(1));
        let steps = spread.map(|&it| vec![Some(it); solutions.len()]).collect();
        Workload { n: None, steps, families: vec![None; solutions.len()] }
    }

    /// Each solution's mean over the steps, in each round. It has none if it sat out or failed.
    /// The first round has the memory.
    pub fn time(
        &self,
        solutions: &mut [&mut Contender],
        budget: Duration,
    ) -> Result<Vec<Vec<Point>>> {
        let budget = budget / self.steps.len().max(1) as u32;
        let by_step = self.steps.iter().map(|step| self.time_a_step(solutions, step, budget));
        let by_step: Vec<_> = by_step.try_collect()?;
        let of_solution = |index: usize| {
            let of_round = |round| by_step.iter().map(|step| step[index].get(round)).collect();
            (0..).map_while(|round| mean(of_round(round))).collect()
        };
        Ok((0..solutions.len()).map(of_solution).collect())
    }

    fn time_a_step(
        &self,
        solutions: &mut [&mut Contender],
        step: &Step,
        budget: Duration,
    ) -> Result<Vec<Vec<Point>>> {
        let started = Instant::now();
        let mut samples = Vec::new();
        for (solution, calls) in solutions.iter_mut().zip(step) {
            let timer = solution.timer();
            let sample = calls.map(|calls| timer.run_again(calls)).transpose()?.flatten();
            samples.push(sample.inspect(|it| timer.warm_up(it, budget / step.len() as u32 / 2)));
        }
        let turn = LONGEST_TURN.min(budget / (step.len().max(1) * ROUNDS.end()) as u32);
        let mut rounds = vec![Vec::new(); step.len()];
        for round in 1..=*ROUNDS.end() {
            progress::update(format_args!("ranking, round {round}"));
            for (solution, sample, points) in izip!(&mut *solutions, &mut samples, &mut rounds) {
                let Some(timings) = sample else { continue };
                timings.clear();
                match solution.timer().take_turn(timings, turn).and_then(|()| timings.point(self.n))
                {
                    Some(point) => points.push(point),
                    None => (*sample, *points) = (None, Vec::new()),
                }
            }
            // Calls that are far too long for the budget get half the rounds.
            let is_enough = round >= *ROUNDS.start()
                || 2 * round >= *ROUNDS.start() && started.elapsed() > 2 * budget;
            if is_enough && started.elapsed() > budget {
                break;
            }
        }
        for (solution, sample, calls, points, &family) in
            izip!(solutions, samples, step, &mut rounds, &self.families)
        {
            let Some((mut sample, calls)) = sample.zip(*calls) else { continue };
            solution.timer().weigh(calls, &mut sample)?;
            let Point { allocations, peak_bytes, .. } = sample.point(None).unwrap_or_default();
            points[0] = Point { allocations, peak_bytes, ..points[0] };
            // These are the warmest timings of that size.
            if let Some((family, n)) = family.zip(self.n) {
                solution.tracks[family].add(n, sample, Duration::ZERO);
            }
        }
        Ok(rounds)
    }
}

/// `None` if any is missing, or there are none.
fn mean(points: Option<Vec<&Point>>) -> Option<Point> {
    let points = points?;
    let count = points.len() as f64;
    let allocations = points.iter().map(|point| point.allocations).sum::<Option<u64>>();
    Some(Point {
        nanos: points.iter().map(|point| point.nanos).sum::<f64>() / count,
        best_nanos: points.iter().map(|point| point.best_nanos).sum::<f64>() / count,
        allocations: allocations.map(|total| (total as f64 / count).round() as u64),
        peak_bytes: points.iter().map(|point| point.peak_bytes).max()?,
        is_upper_bound: points.iter().any(|point| point.is_upper_bound),
        ..*points[0]
    })
}
