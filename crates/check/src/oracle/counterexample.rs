//! Makes a finding fit to show: shrinks its input, and repeats it in fresh processes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_model::base::Problem;
use kata_run::hooks::Hook;
use kata_run::languages::{Profile, Target};
use kata_run::worker;

use super::{Answers, Assessment, Depth, Finding, Grounds, Oracle, Question};
use crate::cases::{Input, Inputs};
use crate::judge::{Judge, Transcript, Verdict};

/// While an input is being shrunk, a call that takes longer counts as a time-out.
const BRIEF_LIMIT: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub struct Counterexample {
    pub finding: Finding,
    /// What the solution printed on this input.
    pub prints: String,
    /// Whether shrinking ran to its end.
    pub is_shrunk: bool,
}

/// How long to look for a smaller input.
#[derive(Clone, Copy, Default)]
pub struct Shrinking {
    pub time: Duration,
    /// The same for a time-out, where each step is a wait.
    pub time_if_slow: Duration,
}

/// One finding that is being followed up.
struct Inquiry<'i> {
    oracle: &'i Oracle<'i>,
    subject: &'i Arc<Target>,
    judge: Judge<'i>,
    profile: Profile,
}

impl Oracle<'_> {
    /// `None` if the finding does not repeat because a witness leaks state, which is no fault of
    /// the subject. `answers` are those that led to it.
    pub fn counterexample(
        &self,
        subject: &Arc<Target>,
        finding: Finding,
        answers: &Answers,
        shrinking: Shrinking,
    ) -> Result<Option<Counterexample>> {
        let mut inquiry =
            Inquiry { oracle: self, subject, judge: self.judge()?, profile: answers.profile };
        let time = if finding.got.is_timeout() { shrinking.time_if_slow } else { shrinking.time };
        let (smaller, is_finished) = inquiry.shrink(&finding, time)?;
        let shrunk = match &smaller {
            Some(smaller) => inquiry.repeat(smaller, &finding, &inquiry.fresh_answers())?.ok(),
            None => None,
        };
        let is_shrunk = is_finished && smaller.is_some() == shrunk.is_some();
        let example = match shrunk {
            Some(example) => Some(example),
            None => inquiry.repeat_as_found(finding, answers)?,
        };
        let Some(mut example) = example.map(|it| Counterexample { is_shrunk, ..it }) else {
            return Ok(None);
        };
        let Finding { question, mistake, .. } = &mut example.finding;
        if let Verdict::Failed(failure) = &mut mistake.verdict {
            worker::locate(failure, &self.setting.project.cache, subject, question.calls())?;
        }
        Ok(Some(example))
    }

    /// The problem for a finding that has no counterexample.
    pub fn unsteady_witness(&self, finding: &Finding) -> Problem {
        let who = match &finding.ruling.grounds {
            Grounds::Reference(name) => format!("the reference `{name}`"),
            Grounds::Solve => "`solve`".to_owned(),
            _ => "one of the solutions".to_owned(),
        };
        let message = format!(
            "{who} answers differently in a fresh process, so answers cannot be judged\n\
             state outlives a call (a `static`, a global), or chance decides"
        );
        Problem::new(&self.setting.suite.challenge.file, message)
    }
}

impl<'i> Inquiry<'i> {
    fn fresh_answers(&self) -> Answers<'i> {
        let setting = self.oracle.setting;
        Answers::new(setting.project, setting.suite, self.profile)
    }

    /// A smaller input with the same kind of mistake, and whether the search ran to its end.
    fn shrink(&mut self, finding: &Finding, time: Duration) -> Result<(Option<Question>, bool)> {
        if time.is_zero() {
            return Ok((None, false));
        }
        let (project, suite) = (self.oracle.setting.project, self.oracle.setting.suite);
        let answers = self.fresh_answers().within(BRIEF_LIMIT);
        let mut runner = answers.runner(self.subject);
        let mut hooks = if suite.defines(Hook::Valid) { project.hooks(suite)? } else { None };
        let (mut smallest, mut deadline) = (None, None);
        let mut still_fails = |input: &Input| -> Result<bool> {
            let Some(Some(question)) = self.oracle.admit(vec![input.clone()], &answers)?.pop()
            else {
                return Ok(false);
            };
            let outcome = runner.run_one(question.calls())?;
            let got = self.transcript(&question, outcome);
            let found = self.finding(&question, got, &answers, Depth::Panel)?;
            let is_alike = found.is_some_and(|found| is_same_kind(&found, finding));
            if is_alike {
                smallest = Some(question);
            }
            Ok(is_alike)
        };
        let input = finding.question.calls().to_vec();
        let (_, is_finished) = Inputs::new(suite)?.shrink(input, hooks.as_mut(), |input| {
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return None;
            }
            // What goes wrong under the brief limit only ends the search.
            let fails = still_fails(input).ok();
            // The clock starts once the processes have.
            deadline.get_or_insert_with(|| Instant::now() + time);
            fails
        })?;
        Ok((smallest, is_finished))
    }

    /// Runs the subject alone on `question`, and gives what it does wrong if that is like `earlier`.
    /// Otherwise the inner error is what it does now.
    fn repeat(
        &mut self,
        question: &Question,
        earlier: &Finding,
        answers: &Answers,
    ) -> Result<Result<Counterexample, Transcript>> {
        let outcome = answers.runner(self.subject).run_one(question.calls())?;
        let prints = outcome.prints.clone();
        let got = self.transcript(question, outcome);
        let found = self.finding(question, got.clone(), answers, Depth::Thorough)?;
        let found = found.filter(|found| is_same_kind(found, earlier));
        Ok(found.map(|finding| Counterexample { finding, prints, is_shrunk: false }).ok_or(got))
    }

    /// Repeats a finding on its own input, to tell a wrong answer from leaked state.
    fn repeat_as_found(
        &mut self,
        mut finding: Finding,
        answers: &Answers,
    ) -> Result<Option<Counterexample>> {
        let as_it_is =
            |finding| Counterexample { finding, prints: String::new(), is_shrunk: false };
        if finding.got.is_timeout() {
            return Ok(Some(as_it_is(finding)));
        }
        // Many solutions do not leak alike, so those that agree need not be asked again.
        let fresh = self.fresh_answers();
        let is_backed = matches!(&finding.ruling.grounds, Grounds::Agreement(all) if all.len() > 2);
        let rests_on_others = finding.is_dispute() || *finding.grounds() != Grounds::Nobody;
        let asks_again = finding.is_dispute() || rests_on_others && !is_backed;
        let witnesses = if asks_again { &fresh } else { answers };
        match self.repeat(&finding.question, &finding, witnesses)? {
            Ok(example) => Ok(Some(example)),
            Err(alone) if alone.agrees_with(&finding.got, self.judge.challenge) => Ok(None),
            Err(_) => {
                finding.mistake.verdict = Verdict::LeakedState(Box::new(finding.mistake.verdict));
                Ok(Some(as_it_is(finding)))
            }
        }
    }

    fn finding(
        &mut self,
        question: &Question,
        got: Transcript,
        answers: &Answers,
        depth: Depth,
    ) -> Result<Option<Finding>> {
        let ruling = self.oracle.rule(&[question], answers, depth)?.remove(0);
        Ok(match self.oracle.assess(&mut self.judge, question, &ruling, &got)? {
            Assessment::Mistaken(mistake) => {
                Some(Finding { question: question.clone(), ruling, got, mistake })
            }
            _ => None,
        })
    }

    fn transcript(&self, question: &Question, outcome: worker::Outcome) -> Transcript {
        Transcript::read(self.judge.challenge, self.subject.language, question.calls(), outcome)
    }
}

/// A wrong answer may shrink to a crash, but neither to a time-out nor to a dispute.
fn is_same_kind(a: &Finding, b: &Finding) -> bool {
    a.is_dispute() == b.is_dispute() && a.got.is_timeout() == b.got.is_timeout()
}
