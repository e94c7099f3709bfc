//! A challenge's page: the answer, the plot and the approaches, and then what they rest on.

use anyhow::Result;
use itertools::Itertools;
use kata_check::report::{check, problem};
use kata_model::base::Name;
use kata_model::base::notation::counted;
use kata_model::base::style::plain;
use kata_model::record::check::Status;
use kata_model::record::site::{Page, Statement};
use serde::Serialize;

use super::card::{self, Card};
use super::entry::Entry;
use super::plot::Plot;
use super::solution::solutions;
use super::timings::Timings;
use super::{INDEX, document, natural, statement};
use crate::report::compare::answer;

#[derive(Serialize)]
struct Challenge<'a> {
    title: &'a str,
    /// The index's file and title.
    home: Option<(&'a str, &'a str)>,
    answer: Vec<String>,
    problems: Vec<String>,
    plot: Option<Plot<'a>>,
    cards: Vec<Card<'a>>,
    untried: &'a [String],
    pair: Vec<&'a Name>,
    timings: Option<Timings<'a>>,
    /// How many pass, and what that rests on.
    summary: String,
    notes: &'a [String],
    set_aside: Vec<&'a Entry<'a>>,
    others: Vec<&'a Entry<'a>>,
    statement: &'a Statement,
    link: Option<&'a str>,
    /// Prose and code in turns.
    description: Vec<String>,
}

pub fn html(page: &Page, site_title: Option<&str>) -> Result<String> {
    let Page { statement, check, .. } = page;
    let comparison = page.comparison.as_ref();
    let entries = solutions(page).into_iter().map(|solution| Entry::new(page, solution));
    let entries = entries.sorted_by_cached_key(|it| (it.state.passes(), natural(it.member)));
    let entries = entries.collect_vec();
    let passing = entries.iter().filter(|it| it.state.passes()).count();
    let (set_aside, others) = entries.iter().partition(|it| it.is_set_aside);
    let cards = comparison.iter().flat_map(|comparison| {
        comparison.approaches.iter().map(|approach| Card::new(comparison, approach, &entries))
    });
    let challenge = Challenge {
        title: page.title(),
        home: site_title.map(|title| (INDEX, title)),
        answer: comparison.map(answer::sentences).unwrap_or_default(),
        problems: check.problems.iter().map(|it| plain(&problem::text(it))).collect(),
        plot: comparison.and_then(Plot::new),
        cards: cards.collect(),
        untried: comparison.map_or(&[], |it| &it.untried),
        pair: card::first_pair(comparison.map_or(&[], |it| &it.approaches), &entries),
        timings: comparison.and_then(Timings::new),
        summary: format!(
            "{passing} of {} passed. {}",
            counted(entries.len(), "solution"),
            basis(page)
        ),
        notes: &check.notes,
        set_aside,
        others,
        statement,
        link: statement.source.as_deref().and_then(statement::link),
        description: statement.description.as_deref().map(statement::parts).unwrap_or_default(),
    };
    document(page.title(), "challenge.html", include_str!("challenge.js"), challenge)
}

/// What a pass rests on.
fn basis(Page { check, .. }: &Page) -> String {
    let passed = check.by_solution().find(|(it, _)| matches!(it.status, Status::Passed));
    let Some((summary, results)) = passed else { return String::new() };
    if let Some(why) = summary.unconfirmed {
        let next = check::basis::next_step(why, &summary.challenge);
        return format!("A pass is unconfirmed: {}. Next: {next}.", check::basis::reason(why));
    }
    let generated = results.iter().filter_map(|it| it.generated.as_deref()).collect_vec();
    let written = counted(results.len() - generated.len(), "written case");
    let inputs = generated.iter().map(|about| &about.inputs).join(" and ");
    match generated.iter().find_map(|test| check::basis::judged_by(test)) {
        Some(judged_by) => format!("A pass rests on {written}, {inputs}: {judged_by}."),
        None => format!("A pass rests on {written} only."),
    }
}
