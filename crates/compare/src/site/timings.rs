//! The table of the solutions that were timed, and the remarks that go with it.

use itertools::Itertools;
use kata_model::base::style::plain;
use kata_model::record::compare::{Compared, Comparison};
use serde::Serialize;

use crate::report::compare::{basis, limits, refutations, samples, tables};

#[derive(Serialize)]
pub struct Timings<'a> {
    basis: String,
    headings: Vec<Cell>,
    /// Each starts with the name of its solution.
    rows: Vec<Vec<Cell>>,
    /// A heading, and each family with its sample.
    samples: (String, Vec<(&'a str, String)>),
    refutations: String,
    limits: Vec<String>,
}

#[derive(Serialize)]
struct Cell {
    text: String,
    class: &'static str,
}

impl<'a> Timings<'a> {
    /// `None` if nothing was timed.
    pub fn new(comparison: &'a Comparison) -> Option<Timings<'a>> {
        let table = tables::solutions(comparison);
        let (headings, rows) = table.rows.split_first()?;
        let cells = |row: &[String], solution: Option<&Compared>| {
            let claim = solution.and_then(|it| it.claim.as_ref());
            let class = |column: usize| match &*plain(&headings[column]) {
                "claim" if claim.is_some_and(|claim| claim.ruled_out) => "bad",
                _ if table.right_aligned.contains(&column) => "number",
                _ => "",
            };
            let cell =
                |(column, text): (_, &String)| Cell { text: plain(text), class: class(column) };
            row.iter().enumerate().map(cell).collect_vec()
        };
        let rows = rows.iter().zip(tables::timed(comparison));
        Some(Timings {
            basis: basis(comparison)?,
            headings: cells(headings, None),
            rows: rows.map(|(row, solution)| cells(row, Some(solution))).collect(),
            samples: samples(comparison),
            refutations: plain(&refutations(comparison)),
            limits: limits(comparison).collect(),
        })
    }
}
