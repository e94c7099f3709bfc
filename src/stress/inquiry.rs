//! From a charge to a finding: confirms it in fresh processes, shrinks the input, and hears
//! every member on what is left.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Finding;
use super::blame::{Charge, Response, Standing};
use super::panel::{Panel, Responses};
use crate::base::progress;
use crate::generate::{Generator, Input};
use crate::hooks::is_valid;
use crate::judge::Verdict;

/// While a time-out is being shrunk, this much counts as one. The result is then checked in full.
const BRIEF_LIMIT: Duration = Duration::from_millis(100);

/// Each step that still times out costs a killed process, so a time-out gets no longer than this.
/// Any other fault gets at least as long.
const BRIEF_SHRINKING: Duration = Duration::from_secs(2);

pub struct Inquiry<'p, 'a> {
    pub panel: &'p mut Panel<'a>,
    pub charge: Charge,
    /// For shrinking.
    pub time: Duration,
}

/// What every member made of one input.
struct Hearing {
    input: Input,
    responses: Responses,
    /// The accused's.
    prints: String,
}

impl<'a> Inquiry<'_, 'a> {
    /// Also settles the charge, so that it is not made again.
    pub fn conclude(
        mut self,
        input: &Input,
        responses: &Responses,
        generator: Option<&Generator>,
    ) -> Result<Finding<'a>> {
        let first = self.verdict(responses).expect("a charge has grounds");
        let is_timeout = responses[self.charge.accused].as_ref().is_some_and(Response::is_timeout);
        let confirmed = self.hear(input.clone(), responses)?;
        let Some(verdict) = self.verdict(&confirmed.responses) else {
            return Ok(self.unrepeatable(confirmed, responses, first));
        };
        let Some(generator) = generator else { return Ok(self.settle(confirmed, verdict, false)) };

        let (smaller, is_finished) = self.shrink(generator, input, is_timeout)?;
        if smaller == *input {
            return Ok(self.settle(confirmed, verdict, is_finished));
        }
        let shrunk = self.hear(smaller, &vec![None; responses.len()])?;
        Ok(match self.verdict(&shrunk.responses) {
            Some(verdict) => self.settle(shrunk, verdict, is_finished),
            None => self.settle(confirmed, verdict, false),
        })
    }

    fn verdict(&self, responses: &Responses) -> Option<Verdict> {
        self.panel.yardstick.verdict(self.charge, responses)
    }

    fn parties(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(self.charge.accused).chain(self.charge.witness)
    }

    /// Asks every member in a fresh process. A time-out in `earlier` is not sat through again.
    fn hear(&mut self, input: Input, earlier: &Responses) -> Result<Hearing> {
        let mut hearing = Hearing { input, responses: earlier.clone(), prints: String::new() };
        for (member, response) in hearing.responses.iter_mut().enumerate() {
            if !response.as_ref().is_some_and(Response::is_timeout) {
                self.panel.members[member].worker.replace_child();
                let (fresh, prints) = self.panel.ask(member, &hearing.input)?;
                *response = Some(fresh);
                if member == self.charge.accused {
                    hearing.prints = prints;
                }
            }
        }
        Ok(hearing)
    }

    /// Also says whether the search for a smaller input came to its end.
    fn shrink(
        &mut self,
        generator: &Generator,
        input: &Input,
        is_timeout: bool,
    ) -> Result<(Input, bool)> {
        let accused = &mut self.panel.members[self.charge.accused];
        let (name, limit) = (&accused.solution.name, accused.worker.time_limit);
        if is_timeout {
            accused.worker.time_limit = limit.min(BRIEF_LIMIT);
        }
        let deadline = Instant::now()
            + if is_timeout { BRIEF_SHRINKING } else { self.time.max(BRIEF_SHRINKING) };
        let mut error = None;
        let shrunk = generator.shrink(input.clone(), |candidate| {
            progress::update(format_args!("shrinking the input that catches {name}"));
            let fails = (Instant::now() < deadline).then(|| self.fails(candidate))?;
            fails.map_err(|cause| error = Some(cause)).ok()
        });
        self.panel.members[self.charge.accused].worker.time_limit = limit;
        error.map_or(Ok(shrunk), Err)
    }

    fn fails(&mut self, input: &Input) -> Result<bool> {
        if !is_valid(input, self.panel.hooks.as_mut())? {
            return Ok(false);
        }
        let mut responses = vec![None; self.panel.members.len()];
        for member in self.parties() {
            responses[member] = Some(self.panel.ask(member, input)?.0);
        }
        Ok(self.verdict(&responses).is_some())
    }

    /// In fresh processes all was well, so the fault lies with the party whose response changed.
    fn unrepeatable(
        mut self,
        fresh: Hearing,
        earlier: &Responses,
        mut verdict: Verdict,
    ) -> Finding<'a> {
        let Charge { accused, witness } = self.charge;
        let is_steady = |member: usize| match (&earlier[member], &fresh.responses[member]) {
            (Some(then), Some(now)) => self.panel.yardstick.agree(then, now),
            _ => false,
        };
        if let Some(witness) = witness.filter(|_| is_steady(accused)) {
            self.charge = Charge { accused: witness, witness: Some(accused) };
            verdict = self.verdict(earlier).unwrap_or(verdict);
        }
        let mut responses = fresh.responses;
        self.parties().for_each(|member| responses[member].clone_from(&earlier[member]));
        self.charge.witness = None;
        // Even if it was trusted, its answers are no yardstick any more.
        self.panel.records[self.charge.accused].standing = Standing::FailsACase;
        self.settle(
            Hearing { responses, prints: String::new(), ..fresh },
            Verdict::LeakedState(Box::new(verdict)),
            false,
        )
    }

    fn settle(
        self,
        Hearing { input, responses, prints }: Hearing,
        verdict: Verdict,
        is_shrunk: bool,
    ) -> Finding<'a> {
        let Panel { members, records, yardstick, .. } = self.panel;
        let Charge { accused, witness } = self.charge;
        let responses: Vec<_> = responses.into_iter().flatten().collect();
        let rival =
            witness.filter(|&witness| records[witness].standing == records[accused].standing);
        if let Some(rival) = rival {
            let old_camp = records[accused].camp;
            let new_camp = records.iter().map(|record| record.camp + 1).max().unwrap_or_default();
            for (member, record) in records.iter_mut().enumerate() {
                let sides_with =
                    |other: usize| yardstick.agree(&responses[other], &responses[member]);
                let follows = record.camp == old_camp
                    && member != rival
                    && sides_with(accused)
                    && !sides_with(rival);
                if member == accused || follows {
                    record.camp = new_camp;
                }
            }
        } else {
            records[accused].is_found_out = true;
        }
        Finding {
            input,
            responses: members.iter().map(|member| member.solution).zip(responses).collect(),
            solution: members[accused].solution,
            verdict,
            prints,
            witness: witness.map(|witness| (members[witness].solution, records[witness].standing)),
            is_undecided: rival.is_some(),
            is_shrunk,
        }
    }
}
