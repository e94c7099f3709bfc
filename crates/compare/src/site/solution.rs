//! One solution, with all that a page's record says of it.

use kata_model::record::VerdictName;
use kata_model::record::check::{CaseResult, Summary};
use kata_model::record::compare::{Compared, Exclusion};
use kata_model::record::site::{Page, Source};
use serde::Serialize;

pub struct Solution<'a> {
    pub source: &'a Source,
    /// `None` if its challenge does not load.
    pub summary: Option<&'a Summary>,
    pub results: &'a [CaseResult],
    pub compared: Option<&'a Compared>,
}

/// A member has the first of these that any of their solutions has. Each is a class in the pages.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Solved,
    Unconfirmed,
    Disputed,
    Failing,
    Unchecked,
    /// It is under `known_wrong`, and so counts for no member.
    Lesson,
}

impl State {
    pub fn passes(self) -> bool {
        matches!(self, State::Solved | State::Unconfirmed)
    }
}

pub fn solutions(page: &Page) -> Vec<Solution<'_>> {
    let checked = Vec::from_iter(page.check.by_solution());
    let solution =
        |source: &'_ Source| checked.iter().find(|(it, _)| it.file == source.file).copied();
    let each = page.sources.iter().map(|source| {
        let (summary, results) = solution(source).unzip();
        let mut compared = page.comparison.iter().flat_map(|it| &it.solutions);
        let compared = compared.find(|it| it.file == source.file);
        Solution { source, summary, results: results.unwrap_or_default(), compared }
    });
    each.collect()
}

impl Solution<'_> {
    pub fn state(&self) -> State {
        let verdict = self.first_failure().map(|failure| failure.verdict);
        match (self.summary, verdict, self.exclusion()) {
            _ if self.source.known_wrong => State::Lesson,
            (_, Some(VerdictName::Disputed), _) => State::Disputed,
            (_, Some(_), _) | (.., Some(Exclusion::Wrong)) => State::Failing,
            (.., Some(Exclusion::Disagrees)) => State::Disputed,
            (Some(summary), ..) if summary.is_confirmed() => State::Solved,
            (Some(summary), ..) if summary.unconfirmed.is_some() => State::Unconfirmed,
            // It is ignored, or a set-up problem kept it from running.
            _ => State::Unchecked,
        }
    }

    /// Why the comparison left it out, if it did.
    pub fn exclusion(&self) -> Option<Exclusion> {
        self.compared?.exclusion
    }

    /// The first result that blames it, or else the first dispute.
    pub fn first_failure(&self) -> Option<&CaseResult> {
        let dispute = || self.results.iter().find(|it| it.verdict == VerdictName::Disputed);
        self.results.iter().find(|it| it.verdict.blames()).or_else(dispute)
    }
}
