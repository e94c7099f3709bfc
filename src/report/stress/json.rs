//! `kata stress --format json`

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::{detail, name, notes, unfit};
use crate::report::problem::{self, ProblemJson};
use crate::report::{style, value, verdict};
use crate::stress::save::Saved;
use crate::stress::{Finding, Response, Results};

#[derive(Serialize)]
pub struct Document<'a> {
    seed: u64,
    tried: usize,
    exhaustive: bool,
    seconds: f64,
    findings: Vec<FindingJson<'a>>,
    compile_errors: Map<String, Json>,
    notes: Vec<String>,
    problems: Vec<ProblemJson<'a>>,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    input: Map<String, Json>,
    /// Where there is no answer: `{"verdict": …}`, or `{"error": …}` for an error on purpose.
    answers: Map<String, Json>,
    /// Missing when it cannot be told who is wrong.
    solution: Option<&'a str>,
    verdict: &'static str,
    detail: String,
    shrunk: bool,
    /// The case that holds this input, after `--save`.
    case: Option<&'a str>,
}

pub fn document<'a>(results: &'a Results, saved: &'a [Saved]) -> Document<'a> {
    let params = &results.suite.challenge.interface.main().params;
    let answer = |response: &Response| match response {
        Response::Answer(answer) => value::json(answer),
        Response::Refusal(error) => serde_json::json!({"error": error.message()}),
        Response::Fault(fault) => serde_json::json!({"verdict": verdict::name(fault)}),
    };
    let finding = |(index, finding): (usize, &'a Finding)| FindingJson {
        input: params
            .iter()
            .zip(&finding.input)
            .map(|(param, arg)| (param.name.clone(), value::json(arg)))
            .collect(),
        answers: finding
            .responses
            .iter()
            .map(|(solution, response)| (solution.name.to_string(), answer(response)))
            .collect(),
        solution: (!finding.is_undecided).then_some(&finding.solution.name),
        verdict: name(finding),
        detail: style::plain(&detail(results, finding)),
        shrunk: finding.is_shrunk,
        case: match saved.get(index) {
            Some(Saved::Added(case) | Saved::AlreadyThere(case)) => Some(case),
            _ => None,
        },
    };
    Document {
        seed: results.seed,
        tried: results.tried,
        exhaustive: results.is_exhaustive,
        seconds: results.elapsed.as_millis() as f64 / 1e3,
        findings: results.findings.iter().enumerate().map(finding).collect(),
        compile_errors: unfit(results)
            .map(|(name, text)| (name.to_owned(), style::plain(&text).into()))
            .collect(),
        notes: notes(results),
        problems: results.problem.iter().map(problem::json).collect(),
    }
}
