//! Runs solutions on their cases: the work behind `cargo test` and `kata check`, and the
//! first step of `stress` and `compare`.

mod checked;
mod filter;
mod generated;
pub mod named;
mod old_failures;
mod selection;

use std::mem;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use itertools::{Itertools, izip};
use kata_model::base::progress::Bar;
use kata_model::base::{Problem, parallel, progress};
use kata_model::record::check::{CaseResult, Check, GeneratedTest, Status, Summary};
use kata_model::record::{self, Ignored};
use kata_run::hooks::Hook;
use kata_run::languages::Profile;

use crate::project::{Project, Solution, Suite};
pub use checked::{Checked, Options};
pub use filter::Filter;
use generated::{Generation, Reuse};
pub use old_failures::old_failures;
use selection::Job;
pub use selection::Selection;

/// How many challenges have their generated inputs in memory. While one thread makes the inputs of
/// one, another has work to do.
const CHALLENGES_AT_ONCE: usize = 2;

/// A selection whose written cases have run. Its generated ones follow, a few challenges at a time.
pub struct Checking<'a> {
    project: &'a Project,
    selection: &'a Selection,
    /// One for each job.
    checked: Vec<Checked<'a>>,
    is_finished: Vec<bool>,
}

impl<'a> Checking<'a> {
    pub fn start(project: &'a Project, selection: &'a Selection, options: Options) -> Checking<'a> {
        let bar = Bar::start(selection.jobs.len(), "solutions");
        let language = |job: &Job| selection.subject(job).1.language;
        let checked = parallel::map_by_kind(&selection.jobs, language, |job| {
            let (suite, solution) = selection.subject(job);
            // Only a solution that passes every written case is given generated ones.
            let checked = if job.generated.is_empty() {
                Checked::on_cases(project, suite, solution, &job.cases, options)
            } else {
                let mut checked = Checked::new(project, suite, solution, options);
                checked.keep_only(&job.cases);
                checked
            };
            bar.advance();
            checked
        });
        drop(bar);
        if selection.is_whole {
            project.cache.prune();
        }
        let jobs = selection.jobs.iter().zip(&checked);
        let is_finished = jobs
            .map(|(job, it)| {
                job.generated.is_empty() || matches!(it.summary.status, Status::Ignored(_))
            })
            .collect();
        Checking { project, selection, checked, is_finished }
    }

    /// Runs the generated tests of the job at `index`, with the others of its challenge and of the next.
    pub fn finish_job(&mut self, index: usize) {
        self.finish_from(index, None);
    }

    pub fn finish(&mut self) {
        let unfinished = self.is_finished.iter().filter(|is_finished| !**is_finished).count();
        let bar = Bar::start(unfinished, "solutions on generated cases");
        (0..self.checked.len()).for_each(|index| self.finish_from(index, Some(&bar)));
    }

    fn finish_from(&mut self, index: usize, bar: Option<&Bar>) {
        if self.is_finished[index] {
            return;
        }
        let Checking { project, selection, .. } = *self;
        let unfinished = (index..selection.jobs.len()).filter(|&at| !self.is_finished[at]);
        let suites = unfinished.map(|at| selection.jobs[at].suite).dedup().take(CHALLENGES_AT_ONCE);
        let generation =
            |suite| (suite, Generation::new(project, &selection.suites[suite], Reuse::Settled));
        let generations = suites.map(generation).collect_vec();

        let mut due = Vec::new();
        for (job, checked, is_finished) in
            izip!(&selection.jobs, &mut self.checked, &mut self.is_finished)
        {
            if let Some((_, generation)) = generations.iter().find(|(suite, _)| *suite == job.suite)
                && !mem::replace(is_finished, true)
            {
                due.push((job, generation, Mutex::new(checked)));
            }
        }
        parallel::map_by_kind(
            &due,
            |(job, ..)| job.suite,
            |(job, generation, checked)| {
                let mut checked = checked.lock().unwrap_or_else(PoisonError::into_inner);
                generation.run(&mut checked, &job.generated);
                bar.inspect(|bar| bar.advance());
            },
        );
        progress::clear();
    }

    /// The summary of the job at `index`, and the results so far of its selected tests.
    pub fn outcome(&self, index: usize) -> (&Summary, &[CaseResult]) {
        (&self.checked[index].summary, &self.checked[index].results)
    }

    /// What has been found so far.
    pub fn record(&self) -> Check {
        let selection = self.selection;
        let met =
            self.checked.iter().filter_map(|checked| checked.problem.as_ref()).dedup_by(is_same);
        let listed = selection.problems.iter().map(|(_, problem)| problem).collect_vec();
        let problems = listed
            .iter()
            .copied()
            .chain(met.filter(|it| !listed.contains(it)))
            .map_into()
            .collect();
        let (unsolved, notes) = (selection.unsolved.clone(), self.notes());
        let mut record = Check { problems, unsolved, notes, ..Check::default() };
        for (summary, results) in (0..self.checked.len()).map(|index| self.outcome(index)) {
            record.solutions.push(summary.clone());
            record.results.extend(results.iter().cloned());
        }
        record.solutions.extend(selection.unused.iter().map(|file| Summary {
            attempt: None,
            challenge: file.challenge.clone(),
            name: file.name.clone(),
            file: record::path(&file.file),
            status: Status::Ignored(file.reason.clone()),
            has_generated_cases: false,
            judged_by: None,
            unconfirmed: None,
            problem: None,
        }));
        record.solutions.sort_by(|a, b| a.challenge.cmp(&b.challenge));
        for Summary { challenge, name, status, .. } in &record.solutions {
            if let Status::Ignored(reason) = status {
                let (challenge, solution) = (challenge.clone(), name.clone());
                record.ignored.push(Ignored { challenge, solution, reason: reason.clone() });
            }
        }
        record
    }

    fn notes(&self) -> Vec<String> {
        let suites = self.selection.jobs.iter().map(|job| job.suite).dedup();
        let unused = suites.filter_map(|suite| unused_reference(&self.selection.suites[suite]));
        let results = self.checked.iter().flat_map(|checked| &checked.results);
        let of_tests = results.filter_map(|it| it.generated.as_ref()).flat_map(|it| &it.notes);
        unused.chain(of_tests.unique().cloned()).collect()
    }
}

/// Runs `solutions` on every written case, and on `tests` if the challenge has generated cases.
/// What an earlier check found on those stands, even a failure. Any set-up problem is an error.
pub fn solutions<'a>(
    project: &'a Project,
    suite: &'a Suite,
    solutions: &[&'a Solution],
    tests: &[GeneratedTest],
    profile: Profile,
) -> Result<Vec<Checked<'a>>> {
    let has_tests = suite.challenge.generated_cases && !tests.is_empty();
    let generation = has_tests.then(|| Generation::new(project, suite, Reuse::All));
    let checked = parallel::map(solutions, |solution| {
        progress::update(format_args!("checking {}", solution.name));
        let options = Options { profile, ..Options::default() };
        let mut checked = Checked::new(project, suite, solution, options);
        if let Some(generation) = generation.as_ref().filter(|_| checked.target.is_some()) {
            generation.run(&mut checked, tests);
        }
        checked
    });
    let met = checked.iter().filter_map(|checked| checked.problem.clone());
    let problem = met.chain(suite.dangling_mentions()).next();
    problem.map_or(Ok(checked), |problem| Err(problem.into()))
}

/// A note, if the challenge names a `reference` that judges nothing in a check.
fn unused_reference(suite: &Suite) -> Option<String> {
    let Suite { challenge, .. } = suite;
    let why = if !challenge.generated_cases {
        "it needs `generated_cases: true`"
    } else if challenge.has_several_right_answers() && !suite.defines(Hook::Check) {
        "several answers are right, so it takes a `check` hook to judge them"
    } else {
        return None;
    };
    let reference = &challenge.reference.as_ref()?.name;
    Some(format!("the reference `{reference}` of {} is unused here: {why}", challenge.name))
}

/// A broken hook or a missing tool is met by every solution, and is still one problem.
fn is_same(a: &&Problem, b: &&Problem) -> bool {
    (&a.file, &a.place) == (&b.file, &b.place) || a.place.is_none() && a.message == b.message
}
