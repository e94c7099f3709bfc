//! The written inputs that break solutions. A check shortens them to fit a terminal, but a page has
//! room.

use std::collections::BTreeMap;

use itertools::Itertools;
use kata_model::base::Name;
use kata_model::base::notation::clipped;
use kata_model::challenge::Challenge;
use kata_model::record::check::{CaseResult, Check};
use kata_model::shapes::Value;

const MAX_ARGUMENT_CHARS: usize = 10_000;

pub fn of(challenge: &Challenge, check: &Check) -> BTreeMap<Name, String> {
    let inputs = check.by_solution().filter_map(|(solution, results)| {
        let failure = results.iter().find(|result| result.verdict.blames())?;
        Some((solution.name.clone(), arguments(challenge, failure)?))
    });
    inputs.collect()
}

/// A line for each. `None` if the failure shows them whole, or is not of a written case.
fn arguments(challenge: &Challenge, failure: &CaseResult) -> Option<String> {
    let shortened = failure.failed_call.as_ref().filter(|it| it.call.contains('…'))?;
    let case = challenge.cases.iter().find(|case| case.name == failure.case)?;
    let call = case.calls.get(shortened.index)?;
    let arguments = challenge.interface.entries[call.entry].params.iter().zip(&call.args);
    let mut lines = arguments
        .filter(|(_, value)| **value != Value::Omitted)
        .map(|(param, value)| format!("{}: {}", param.name, clipped(value, MAX_ARGUMENT_CHARS)));
    Some(lines.join("\n"))
}
