//! Finds the case that the name of a test stands for.

use anyhow::{Result, bail};
use itertools::Itertools;
use kata_model::base::name::suggest;
use kata_model::challenge::Case;
use kata_model::record::check::{GeneratedTest, KNOWN_WRONG};

use super::generated::{Generation, Reuse};
use super::{Checked, Options};
use crate::cases::Input;
use crate::project::{Project, Solution, Suite};

pub enum NamedCase {
    Written(Case),
    /// It expects nothing: the oracle says what is right.
    Generated(Input),
}

/// `name` is the last part of a test's name. A test of many cases stands for the one that fails,
/// and gives `None` if none does.
pub fn find(
    project: &Project,
    suite: &Suite,
    solution: &Solution,
    name: &str,
) -> Result<Option<NamedCase>> {
    let challenge = &suite.challenge;
    let written = |name: &str| {
        challenge.cases.iter().find(|case| case.name == name).cloned().map(NamedCase::Written)
    };
    if let Some(case) = written(name) {
        return Ok(Some(case));
    }
    let generated = GeneratedTest::ALL.into_iter().filter(|_| challenge.generated_cases);
    let is_lesson = name == KNOWN_WRONG && challenge.is_known_wrong(&solution.name);
    let tests = generated.clone().filter(|test| is_lesson || test.name() == name).collect_vec();
    if tests.is_empty() && !is_lesson {
        let known = challenge.cases.iter().map(|case| &*case.name);
        let hint = suggest(name, known.chain(generated.map(|test| test.name())));
        bail!("`{}` has no case `{name}`{hint}", challenge.name);
    }

    // As in a check, only a solution that passes every written case is given generated ones.
    let checked = Checked::new(project, suite, solution, Options::default());
    let (Some(target), None) = (checked.target, &checked.failed_case) else {
        return Ok(checked.failed_case.as_deref().and_then(written));
    };
    let generation = Generation::new(project, suite, Reuse::Settled);
    let failing = |test| generation.counterexample(target, test).transpose();
    let example = tests.into_iter().find_map(failing).transpose()?;
    Ok(example.map(|example| NamedCase::Generated(example.finding.question.into_calls())))
}
