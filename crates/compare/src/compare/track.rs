//! What is known of one solution on one family of input.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use itertools::Itertools;
use kata_model::record::compare::Point;
use kata_run::worker::Failure;

use super::sample::Sample;
use super::sizes::{SMALL, forecast, slope};
use super::timer::PATIENCE;

/// A slope below this is no power of n.
pub const FLAT: f64 = 0.25;
/// A slope above this may be the start of an exponential.
const STEEP: f64 = 2.5;
/// About how many calls it takes to time a size.
const CALLS: f64 = 3.0;

#[derive(Default)]
pub struct Track {
    samples: BTreeMap<usize, Sample>,
    /// The nanoseconds that each size took beyond its calls: to make, send and judge the input.
    overheads: BTreeMap<usize, f64>,
    /// Whether it was timed at every size, as far as there was time.
    pub is_climbed: bool,
    /// The sizes of the inputs on which it was faulted, without proof that they lie inside the problem.
    pub doubts: BTreeSet<usize>,
    /// The size at which it hit a limit, and which.
    pub limit: Option<(usize, Failure)>,
}

impl Track {
    /// A forecast needs this many.
    pub const LEAST_POINTS: usize = 2;

    /// `spent` is all that it took by the wall clock.
    pub fn add(&mut self, n: usize, mut sample: Sample, spent: Duration) {
        if let Some(earlier) = self.samples.remove(&n) {
            sample.merge(earlier);
        }
        let calls = CALLS * sample.point(None).map_or(0.0, |point| point.best_nanos);
        self.overheads.entry(n).or_insert((spent.as_nanos() as f64 - calls).max(0.0));
        self.samples.insert(n, sample);
    }

    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.samples.iter().filter_map(|(&n, sample)| sample.point(Some(n)))
    }

    pub fn count(&self) -> usize {
        self.samples.len()
    }

    pub fn has(&self, n: usize) -> bool {
        self.samples.contains_key(&n)
    }

    /// The largest size that was timed.
    pub fn reach(&self) -> usize {
        self.samples.keys().last().copied().unwrap_or(0)
    }

    /// The nanoseconds that a call takes at `n`, or is likely to.
    pub fn time_at(&self, n: usize) -> f64 {
        match self.limit {
            Some((stop, _)) if n >= stop => f64::INFINITY,
            _ => forecast(&self.times(), n),
        }
    }

    /// The same, but beyond its reach the time is taken to grow no faster than n.
    pub fn least_time_at(&self, n: usize) -> f64 {
        let reach = self.reach().min(n);
        self.time_at(n).min(self.time_at(reach) * n as f64 / reach as f64)
    }

    /// Whether a call at `n` is likely to take at most `longest` nanoseconds. A steep track may take
    /// longer at a small size, since one more tells a power from an exponential.
    pub fn is_in_time(&self, n: usize, longest: f64) -> bool {
        self.time_at(n) <= longest * if self.is_steep() && n <= SMALL { 4.0 } else { 1.0 }
    }

    /// How long it is likely to take to time an input of size `n`.
    pub fn cost_at(&self, n: usize) -> Duration {
        let items = self.samples.iter().map(|(&n, it)| (n as f64, it.items as f64)).collect_vec();
        let scaled =
            |(&at, overhead): (&usize, &f64)| overhead * forecast(&items, n) / forecast(&items, at);
        // One of the two nearest may hold a stall of the machine.
        let overhead = self.overheads.range(..=n).rev().take(2).map(scaled).reduce(f64::min);
        let nanos = overhead.unwrap_or(0.0) + CALLS * self.time_at(n);
        Duration::from_nanos(nanos as u64)
    }

    /// Whether it takes hardly longer at its largest size than at the root of that: as a look-up
    /// does, with a longer key to compare and a slow spell of the machine.
    pub fn is_flat(&self) -> bool {
        let [root, reach] =
            [self.reach().isqrt(), self.reach()].map(|n| (n as f64, self.time_at(n)));
        root.0 >= 4.0 && slope(root, reach) < 2.0 * FLAT
    }

    pub fn is_steep(&self) -> bool {
        matches!(self.times()[..], [.., before, last] if slope(before, last) > STEEP)
    }

    /// Whether its growth would explain a limit at the next size.
    pub fn foresees_a_limit(&self) -> bool {
        self.is_steep()
            || self
                .points()
                .next_back()
                .is_some_and(|it| 100.0 * it.best_nanos > PATIENCE.as_nanos() as f64)
    }

    fn times(&self) -> Vec<(f64, f64)> {
        self.points().filter_map(|point| Some((point.n? as f64, point.best_nanos))).collect()
    }
}

#[cfg(test)]
impl Track {
    /// One with made-up nanoseconds at each power of two up to `reach`.
    pub fn doubling(reach: usize, nanos: fn(f64) -> f64) -> Track {
        let sizes = (0..=reach.ilog2()).map(|power| 1 << power);
        Track {
            samples: sizes.map(|n| (n, Sample::of(nanos(n as f64)))).collect(),
            ..Track::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Track;

    #[test]
    fn a_look_up_is_flat_even_if_the_machine_slows_down_and_a_short_loop_is_not() {
        assert!(Track::doubling(64, |n| if n < 30.0 { 100.0 } else { 200.0 }).is_flat());
        assert!(!Track::doubling(64, |n| 10.0 + n).is_flat());
    }
}
