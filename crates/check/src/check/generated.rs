//! The two generated tests of each solution of one challenge.

mod feedback;
mod result;
mod set;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::Result;
use kata_model::base::{Problem, progress};
use kata_model::record::VerdictName;
use kata_model::record::check::{CaseResult, GeneratedTest};
use kata_run::languages::{Profile, Target};

use super::Checked;
use crate::cases::Inputs;
use crate::judge::NotRun;
use crate::oracle::{Answers, Basis, Counterexample, Examination, Finding, Oracle, Shrinking};
use crate::project::{Project, Suite, as_problem};
use crate::result_cache::ResultFile;
use set::Set;

const SHRINKING: Shrinking =
    Shrinking { time: Duration::from_secs(2), time_if_slow: Duration::ZERO };

/// Which earlier results stand, while nothing that they depend on has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Reuse {
    /// Only those that no other run could change. A check tries a failure again.
    Settled,
    /// Also failures and time-outs, which take long to find again.
    All,
}

/// Nothing is made or run while every pass is cached.
pub struct Generation<'a> {
    project: &'a Project,
    suite: &'a Suite,
    reuse: Reuse,
    oracle: Result<Oracle<'a>, Problem>,
    answers: OnceLock<Answers<'a>>,
    /// For each test.
    sets: [OnceLock<Result<Set, Problem>>; 2],
    /// By the input on which each was found. All parties to a dispute show the same.
    disputes: Mutex<HashMap<u64, Counterexample>>,
}

impl<'a> Generation<'a> {
    pub fn new(project: &'a Project, suite: &'a Suite, reuse: Reuse) -> Generation<'a> {
        let (answers, sets, disputes) = Default::default();
        let oracle = Oracle::new(project, suite);
        Generation { project, suite, reuse, oracle, answers, sets, disputes }
    }

    /// Adds the results of `tests` to a solution that has run every written case.
    pub fn run(&self, checked: &mut Checked, tests: &[GeneratedTest]) {
        let is_lesson = self.suite.challenge.is_known_wrong(&checked.solution.name);
        for &test in tests {
            if is_lesson && checked.first_failure().is_some() {
                break;
            }
            let result = match (&checked.failed_case, checked.target) {
                (None, Some(target)) => self.cached_or_run(checked, target, test),
                (Some(case), _) if checked.problem.is_none() => {
                    Ok(self.not_run(checked, test, NotRun::FailsACase(case.clone())))
                }
                _ => Ok(self.not_run(checked, test, NotRun::Problem)),
            };
            let result = result.unwrap_or_else(|error| {
                checked.note_problem(error);
                self.not_run(checked, test, NotRun::Problem)
            });
            checked.results.push(result);
        }
        // What keeps the others from being judged is a problem, even if the reference alone is run.
        let mut sets = self.sets.iter().filter(|_| checked.failed_case.is_none());
        if let Some(problem) = sets.find_map(|set| set.get()?.as_ref().ok()?.problem()) {
            checked.note_problem(problem.clone().into());
        }
        checked.update_summary();
    }

    /// What a failure of `test` shows, if there is one.
    pub fn counterexample(
        &self,
        target: &Arc<Target>,
        test: GeneratedTest,
    ) -> Result<Option<Counterexample>> {
        match self.examine(target, test)? {
            Examination { finding: Some((_, it)), .. } => {
                self.follow_up(target, test, it).map(Some)
            }
            Examination { problem: Some(problem), .. } => Err(problem.into()),
            _ => Ok(None),
        }
    }

    fn oracle(&self) -> Result<&Oracle<'a>, Problem> {
        self.oracle.as_ref().map_err(Problem::clone)
    }

    fn answers(&self) -> &Answers<'a> {
        self.answers.get_or_init(|| {
            // A few inputs seldom repay an optimised build.
            let are_few = Inputs::new(self.suite).is_ok_and(|inputs| inputs.are_few());
            let profile = if are_few { Profile::Quick } else { Profile::Optimised };
            Answers::new(self.project, self.suite, profile).cached()
        })
    }

    fn set(&self, test: GeneratedTest) -> Result<&Set, Problem> {
        let oracle = self.oracle()?;
        let set = self.sets[test as usize].get_or_init(|| {
            Set::new(self.project, self.suite, test, oracle, self.answers())
                .map_err(|error| as_problem(&self.suite.challenge.file, error))
        });
        set.as_ref().map_err(Problem::clone)
    }

    fn cached_or_run(
        &self,
        checked: &Checked,
        target: &Arc<Target>,
        test: GeneratedTest,
    ) -> Result<CaseResult> {
        let oracle = self.oracle()?;
        let file = ResultFile::of(self.project, self.suite, target, test.name())?;
        if let Some((basis, result, is_settled)) = file.read::<(Basis, CaseResult, bool)>()
            && (is_settled || self.reuse == Reuse::All)
            && oracle.still_has(&basis)
        {
            return Ok(result);
        }
        file.remove();
        progress::update(format_args!("running {}", checked.summary.test_name(test.name())));
        let examination = self.examine(target, test)?;
        let is_provisional = examination.is_provisional;
        let result = self.result(checked, target, test, examination)?;
        // A `known_wrong` solution's failure is settled, as a pass is.
        let is_settled =
            !is_provisional && (result.verdict == VerdictName::Pass || result.known_wrong);
        file.write(&(oracle.basis()?, &result, is_settled));
        Ok(result)
    }

    fn examine(&self, target: &Arc<Target>, test: GeneratedTest) -> Result<Examination> {
        let (oracle, set) = (self.oracle()?, self.set(test)?);
        let (questions, rulings): (Vec<_>, Vec<_>) =
            set.members.iter().map(|member| (&member.question, &member.ruling)).unzip();
        oracle.examine(&mut oracle.judge()?, target, &questions, &rulings, self.answers())
    }

    fn follow_up(
        &self,
        target: &Arc<Target>,
        test: GeneratedTest,
        finding: Finding,
    ) -> Result<Counterexample> {
        let (oracle, id) = (self.oracle()?, finding.question.id());
        let lock = || self.disputes.lock().unwrap_or_else(PoisonError::into_inner);
        let disputes = finding.is_dispute().then(lock);
        if let Some(known) = disputes.as_ref().and_then(|disputes| disputes.get(&id)) {
            return Ok(Counterexample { prints: String::new(), ..known.clone() });
        }
        let shrinking = if test == GeneratedTest::Small { SHRINKING } else { Shrinking::default() };
        let unsteady = oracle.unsteady_witness(&finding);
        let example = oracle.counterexample(target, finding, self.answers(), shrinking)?;
        let mut example = example.ok_or(unsteady)?;
        if let Some(mut disputes) = disputes.filter(|_| example.finding.is_dispute()) {
            example.prints.clear();
            disputes.insert(id, example.clone());
        }
        Ok(example)
    }
}
