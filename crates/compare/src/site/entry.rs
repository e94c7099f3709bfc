//! A solution as a challenge's page lists it: its verdicts, what breaks it, and its source.

use std::path::Path;

use kata_check::report::check;
use kata_model::base::Name;
use kata_model::base::notation::clipped;
use kata_model::base::style::plain;
use kata_model::record::VerdictName;
use kata_model::record::check::CaseResult;
use kata_model::record::compare::Exclusion;
use kata_model::record::site::{Page, Source};
use kata_run::languages::Language;
use serde::Serialize;

use super::colours;
use super::solution::{Solution, State};

const MAX_MARKS: usize = 60;
const MAX_SOURCE_CHARS: usize = 100_000;

#[derive(Serialize)]
pub struct Entry<'a> {
    pub name: &'a Name,
    pub member: &'a str,
    pub state: State,
    pub is_set_aside: bool,
    file: &'a str,
    /// `None` if kata does not run it.
    language: Option<&'static str>,
    approach: Option<&'a str>,
    tally: String,
    /// The first cases, each as its name and its verdict.
    cases: Vec<(&'a str, VerdictName)>,
    has_more_cases: bool,
    counterexample: Option<String>,
    /// The input of the counterexample, if that shortens it.
    whole_input: Option<&'a String>,
    /// As HTML.
    lines: Vec<String>,
}

impl<'a> Entry<'a> {
    pub fn new(page: &'a Page, solution: Solution<'a>) -> Entry<'a> {
        let Solution { source: Source { name, file, member, text, .. }, results, compared, .. } =
            solution;
        let state = solution.state();
        let case = |result: &'a CaseResult| (result.case.as_str(), result.verdict);
        Entry {
            name,
            member,
            state,
            // One that is only too slow fails its check, and is still compared.
            is_set_aside: compared.map_or(!state.passes(), |it| !it.correct),
            file,
            language: Language::of(Path::new(file)).map(|language| language.facts().title),
            approach: compared.and_then(|it| it.approach.as_deref()),
            tally: tally(&solution),
            cases: results.iter().take(MAX_MARKS).map(case).collect(),
            has_more_cases: results.len() > MAX_MARKS,
            counterexample: counterexample(&solution).map(|text| plain(text.trim_end())),
            whole_input: page.whole_inputs.get(name),
            lines: colours::lines(file.as_ref(), &clipped(text.trim_end(), MAX_SOURCE_CHARS)),
        }
    }
}

fn tally(solution: &Solution) -> String {
    match (solution.summary, solution.first_failure(), solution.exclusion()) {
        (_, None, Some(Exclusion::Wrong)) => "wrong on a timed input".to_owned(),
        (_, None, Some(Exclusion::Disagrees)) => "disputed on a timed input".to_owned(),
        (Some(summary), ..) => plain(&check::faults(summary, solution.results)),
        (None, ..) => "not run".to_owned(),
    }
}

/// From its check, or else from the comparison.
fn counterexample(solution: &Solution) -> Option<String> {
    match (solution.summary.zip(solution.first_failure()), solution.exclusion()) {
        (Some((summary, failure)), _) => Some(check::failure_block(summary, failure)),
        (None, Some(Exclusion::Wrong | Exclusion::Disagrees)) => {
            Some(solution.compared?.reason.clone()?.0)
        }
        (None, _) => None,
    }
}
