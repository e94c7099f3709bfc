//! The process in which one solution is timed. It lasts for the whole comparison, so that a JIT
//! stays warm.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use kata_model::challenge::Call;
use kata_run::cache::Cache;
use kata_run::languages::{Facts, Profile, Target};
use kata_run::worker::{Failure, Outcome, Worker};

use super::sample::Sample;

/// A call is ended after this long, unless it is forecast to come near it.
pub const PATIENCE: Duration = Duration::from_secs(1);

pub struct Timer {
    worker: Worker,
    facts: &'static Facts,
    /// The challenge's, which no patience exceeds.
    time_limit: Duration,
    /// Counting memory can slow a call manyfold. It is done only for calls shorter than this.
    longest_weighed: Duration,
}

impl Timer {
    /// The inner error is that of its release build.
    pub fn start(cache: &Cache, target: &Arc<Target>) -> Result<Result<Timer, Failure>> {
        Ok(Worker::start(cache, target, Profile::Release)?.map(|worker| Timer {
            worker,
            facts: target.language.facts(),
            time_limit: target.generated_time_limit(),
            longest_weighed: PATIENCE / 20,
        }))
    }

    /// Makes the calls once, and starts a sample of them.
    pub fn run(&mut self, calls: &[Call], patience: Duration) -> Result<(Outcome, Sample)> {
        self.worker.time_limit = self.time_limit.min(patience);
        let outcome = self.worker.run(calls)?;
        let sample = Sample::new(calls, &outcome.replies);
        Ok((outcome, sample))
    }

    /// The same for calls that it has answered before. `None` if it fails now.
    pub fn run_again(&mut self, calls: &[Call]) -> Result<Option<Sample>> {
        let (outcome, sample) = self.run(calls, Duration::MAX)?;
        Ok(outcome.failure.is_none().then_some(sample))
    }

    /// Repeats the latest calls until a JIT has compiled them, or for `most`. No timing is kept.
    pub fn warm_up(&mut self, sample: &Sample, most: Duration) {
        if !self.facts.warm_up.is_zero() {
            self.take_turn(&mut sample.clone(), self.facts.warm_up.min(most));
        }
    }

    /// Times the latest calls. `None` if they fail when repeated.
    pub fn take_turn(&mut self, sample: &mut Sample, turn: Duration) -> Option<()> {
        sample.take_turn(&mut self.worker, turn)
    }

    /// Adds the memory of `calls` to their sample, where that takes a run of its own.
    pub fn weigh(&mut self, calls: &[Call], sample: &mut Sample) -> Result<()> {
        if !self.facts.counts_memory_slowly || sample.first_time >= self.longest_weighed {
            return Ok(());
        }
        self.worker.time_limit = PATIENCE;
        let outcome = self.worker.weigh(calls)?;
        match outcome.failure {
            None => sample.set_memory(&outcome.replies),
            Some(_) => self.longest_weighed = sample.first_time / 10,
        }
        Ok(())
    }
}
