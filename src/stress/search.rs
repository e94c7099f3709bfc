//! The loop: a batch of inputs, each one's responses, and an inquiry wherever they are amiss.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::feed::{Feed, Source};
use super::inquiry::Inquiry;
use super::panel::{Panel, Responses};
use super::screen::Screen;
use super::work::size;
use super::{Finding, Response, Results};
use crate::base::notation::counted;
use crate::base::progress;
use crate::generate::{Generator, Input};

pub struct Search<'a, 'g> {
    pub panel: Panel<'a>,
    pub feed: Feed<'g>,
    pub screen: Screen<'a>,
    pub generator: Option<&'g Generator<'a>>,
    /// How long to search. Shrinking one finding may take as long again.
    pub time: Duration,
    /// It moves with each finding, or one slow solution would hide the faults of the others.
    pub deadline: Instant,
}

impl<'a> Search<'a, '_> {
    pub fn run(&mut self, results: &mut Results<'a>) -> Result<()> {
        let mut tried_in_order = 0;
        while self.panel.has_suspects() && (results.tried == 0 || Instant::now() < self.deadline) {
            let batch = self.feed.next(self.panel.hooks.as_mut())?;
            let (source, size) = (batch.source, batch.size);
            let inputs = self.screen.admit(batch, self.panel.hooks.as_mut())?;
            let before = results.tried;
            let answered = self.try_all(&inputs, results)?;
            self.feed.charge(source, size + answered);

            if source == Source::InOrder {
                tried_in_order += results.tried - before;
                if self.feed.is_exhausted() && results.tried - before == inputs.len() {
                    (results.tried, results.is_exhaustive) = (tried_in_order, true);
                    break;
                }
            }
            self.screen.require_a_supply()?;
            let (tried, found) =
                (counted(results.tried, "input"), counted(results.findings.len(), "finding"));
            progress::update(format_args!("seed {}: {tried}, {found}", results.seed));
        }
        if results.tried == 0 && results.is_exhaustive {
            return Err(self.screen.starvation().into());
        }
        Ok(())
    }

    /// Returns the size of the answers.
    fn try_all(&mut self, inputs: &[Input], results: &mut Results<'a>) -> Result<usize> {
        let mut answered = 0;
        self.panel.submit(inputs);
        for (index, input) in inputs.iter().enumerate() {
            let asked = Instant::now();
            let responses = self.panel.collect(input)?;
            results.tried += 1;
            answered += responses.iter().flatten().find_map(Response::answer).map_or(0, size);

            let is_suspicious = self.panel.charge(&responses).is_some();
            if is_suspicious {
                self.panel.cancel();
                self.inquire(input, &responses, &mut results.findings)?;
                self.deadline += asked.elapsed();
            }
            let is_excused = self.panel.excuse_the_slow(input, &responses);
            if Instant::now() >= self.deadline || !self.panel.has_suspects() {
                self.panel.cancel();
                break;
            }
            if is_suspicious || is_excused {
                self.panel.cancel();
                self.panel.submit(&inputs[index + 1..]);
            }
        }
        Ok(answered)
    }

    fn inquire(
        &mut self,
        input: &Input,
        responses: &Responses,
        findings: &mut Vec<Finding<'a>>,
    ) -> Result<()> {
        while let Some(charge) = self.panel.charge(responses) {
            let inquiry = Inquiry { panel: &mut self.panel, charge, time: self.time };
            let finding = inquiry.conclude(input, responses, self.generator)?;
            // Three different answers to one input are one disagreement.
            let is_known = |known: &Finding| known.is_undecided && known.input == finding.input;
            if !(finding.is_undecided && findings.iter().any(is_known)) {
                findings.push(finding);
            }
        }
        Ok(())
    }
}
