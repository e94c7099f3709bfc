//! The timings of one solution on the calls that it last made.

use std::mem;
use std::time::Duration;

use kata_generate::items_in_calls;
use kata_model::challenge::Call;
use kata_model::record::compare::Point;
use kata_run::platform::ProcessorTime;
use kata_run::worker::{Reply, Timing, Worker};

use super::{NEAR, median};

/// The least nanoseconds of a batch of calls: enough that reading the clock, some 30, is lost in it.
const BATCH_NANOS: u64 = 4_000;
/// The most items in the arguments of a batch. More would be slow to make, and leave the caches.
const BATCH_ITEMS: usize = 16_000;
/// The most calls in a batch whose arguments are long but take no time to make.
const SHARING_COPIES: usize = 32;
/// A call this long is likely to be interrupted on a busy machine.
const INTERRUPTED_CALL: Duration = Duration::from_micros(300);
/// A process's figures lag while it runs. So long after a reply, it has stopped.
const SETTLING: Duration = Duration::from_micros(300);
/// A call this long is timed alone, and fixed costs are lost in it.
pub const LONG_CALL: Duration = Duration::from_millis(1);
const TIMEOUT: Duration = Duration::from_secs(30);
/// A call's own time is lost in the noise below this part of what dropping its arguments takes.
const RESOLUTION: f64 = 0.2;

#[derive(Clone, Default)]
pub struct Sample {
    /// How many calls make a batch, once that is known.
    copies: Option<usize>,
    pub items: usize,
    /// What the first run took.
    pub first_time: Duration,
    /// For one call, from each batch.
    nanos: Vec<f64>,
    /// The part of each that went to dropping the arguments.
    dropping: Option<f64>,
    allocations: Option<u64>,
    peak_bytes: Option<u64>,
}

impl Sample {
    /// `replies` are from a run of `calls`.
    pub fn new(calls: &[Call], replies: &[Reply]) -> Sample {
        let time: Duration = replies.iter().map(|reply| reply.time).sum();
        let items = items_in_calls(calls) + 8;
        let reads_a_long_input = 2 * items > BATCH_ITEMS && time.as_nanos() > 10 * items as u128;
        let copies = (time > LONG_CALL || reads_a_long_input).then_some(1);
        let mut sample = Sample { copies, items, first_time: time, ..Sample::default() };
        sample.set_memory(replies);
        sample
    }

    pub fn set_memory(&mut self, replies: &[Reply]) {
        if let Some(last) = replies.last() {
            (self.allocations, self.peak_bytes) = (last.allocations, last.peak_bytes);
        }
    }

    /// Adds the timings of about `turn`. `None` if the calls fail when repeated.
    pub fn take_turn(&mut self, worker: &mut Worker, turn: Duration) -> Option<()> {
        let copies = self.copies.or_else(|| calibrate(worker, self.items))?;
        self.copies = Some(copies);
        let before = (self.first_time > INTERRUPTED_CALL).then(|| worker.processor_time());
        let Timing { mut rounds, dropping } = worker.time(copies, turn, TIMEOUT).ok()?;
        if let Some(before) = before.flatten() {
            std::thread::sleep(SETTLING);
            discount_waiting(&mut rounds, before, worker.processor_time().unwrap_or(before));
        }
        let per_call = |nanos: u64| nanos as f64 / copies as f64;
        self.nanos.extend(rounds.into_iter().map(per_call));
        self.dropping = Some(per_call(dropping).min(self.dropping.unwrap_or(f64::INFINITY)));
        Some(())
    }

    /// Drops its timings.
    pub fn clear(&mut self) {
        self.nanos.clear();
    }

    /// Adds the timings of the same calls at another moment. Those of a moment when the code was
    /// cold, or the machine slow throughout, are dropped.
    pub fn merge(&mut self, other: Sample) {
        let least = |nanos: &[f64]| nanos.iter().copied().fold(f64::INFINITY, f64::min);
        let bound = NEAR * least(&self.nanos).min(least(&other.nanos));
        let moments = [mem::take(&mut self.nanos), other.nanos];
        self.nanos = moments.into_iter().filter(|it| least(it) <= bound).flatten().collect();
        self.dropping = self.dropping.into_iter().chain(other.dropping).reduce(f64::min);
        self.allocations = self.allocations.or(other.allocations);
        self.peak_bytes = self.peak_bytes.or(other.peak_bytes);
    }

    pub fn point(&self, n: Option<usize>) -> Option<Point> {
        let dropping = self.dropping?;
        // No call is free, and a ratio needs something to divide by.
        let floor = (RESOLUTION * dropping).max(0.1);
        let times = || self.nanos.iter().map(|nanos| (nanos - dropping).max(floor));
        let (nanos, best_nanos) = (median(times())?, times().reduce(f64::min)?);
        let Sample { allocations, peak_bytes, .. } = *self;
        let is_upper_bound = dropping > 0.0 && best_nanos == floor;
        Some(Point {
            n,
            nanos,
            best_nanos,
            is_upper_bound,
            allocations,
            peak_bytes,
            is_estimate: false,
        })
    }
}

/// Takes out the time in which other programs had the processor. A busy machine interrupts only
/// long calls, which would look like growth.
///
/// The rounds took no longer than the process ran, unless they slept. Then its waiting is all that
/// can be taken out.
fn discount_waiting(rounds: &mut [u64], before: ProcessorTime, after: ProcessorTime) {
    // The figures fall when a thread ends.
    let Some(running) = after.running.checked_sub(before.running).filter(|&it| it > 0) else {
        return;
    };
    let (total, waiting) =
        (rounds.iter().sum::<u64>(), after.waiting.saturating_sub(before.waiting));
    let most = running.max(total.saturating_sub(waiting));
    if most < total {
        let mean = most / rounds.len() as u64;
        rounds.iter_mut().for_each(|round| *round = mean.min(*round));
    }
}

/// How many copies of a call with so many items make a batch.
fn calibrate(worker: &mut Worker, items: usize) -> Option<usize> {
    const TRIAL_NANOS: u64 = 25 * BATCH_NANOS;
    let (mut copies, mut most) = (1, (BATCH_ITEMS / items).max(1));
    loop {
        // Several times where that is cheap, since the first batch runs cold.
        let rounds = worker.time(copies, Duration::from_nanos(TRIAL_NANOS), TIMEOUT).ok()?.rounds;
        if (rounds.len() * copies * items) as u64 > TRIAL_NANOS {
            // Nothing is built at under a nanosecond an item, so the calls share their arguments.
            most = most.max(SHARING_COPIES);
        }
        match rounds.into_iter().min()? {
            BATCH_NANOS.. => return Some(copies),
            batch => copies *= (2 * BATCH_NANOS / batch.max(1)) as usize,
        }
        if copies >= most {
            return Some(most);
        }
    }
}

#[cfg(test)]
impl Sample {
    pub fn of(nanos: f64) -> Sample {
        Sample { nanos: vec![nanos], dropping: Some(0.0), ..Sample::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::{ProcessorTime, Sample, discount_waiting};

    #[test]
    fn timings_of_cold_code_give_way_to_warm_ones() {
        let merged = |moments: [f64; 3]| {
            let [mut sample, others @ ..] = moments.map(Sample::of);
            others.into_iter().for_each(|other| sample.merge(other));
            sample.point(None).unwrap().nanos
        };
        assert_eq!(merged([900.0, 800.0, 100.0]), 100.0);
        assert_eq!(merged([100.0, 900.0, 800.0]), 100.0);
        assert_eq!(merged([100.0, 130.0, 120.0]), 120.0);
    }

    #[test]
    fn waiting_for_a_processor_is_taken_out_and_sleeping_is_not() {
        let discounted = |mut rounds: [u64; 2], running, waiting| {
            discount_waiting(
                &mut rounds,
                ProcessorTime::default(),
                ProcessorTime { running, waiting },
            );
            rounds
        };
        assert_eq!(discounted([90, 500], 200, 400), [90, 100]);
        assert_eq!(discounted([90, 110], 300, 400), [90, 110]);
        assert_eq!(discounted([500, 500], 10, 0), [500, 500]);
        assert_eq!(discounted([500, 500], 0, 1000), [500, 500]);
    }
}
