//! The part of a challenge's page that compares its solutions: the table of `kata compare`, and plots.

use anyhow::Result;
use itertools::Itertools;
use kata_model::base::style::plain;
use kata_model::record::compare::{Compared, Comparison, Point};
use serde::Serialize;

use super::plot;
use crate::report::compare::{basis, limits, refutations, samples, set_aside, tables, units};

#[derive(Serialize)]
pub struct Timings<'a> {
    basis: String,
    rows: Vec<Vec<Cell>>,
    /// A heading, and each family with its sample.
    samples: (String, Vec<(&'a str, String)>),
    refutations: String,
    limits: Vec<String>,
    exclusions: Vec<String>,
    /// Each as its title and its SVG.
    plots: Vec<(&'static str, String)>,
    /// Each plotted solution with its colour.
    legend: Vec<(&'a str, String)>,
    plot_note: String,
}

#[derive(Serialize)]
struct Cell {
    text: String,
    class: &'static str,
    is_heading: bool,
}

impl<'a> Timings<'a> {
    /// `passing` counts the solutions that could have been timed.
    pub fn new(comparison: &'a Comparison, passing: usize) -> Result<Timings<'a>> {
        let Comparison { solutions, largest_allowed_n, .. } = comparison;
        let scaled = solutions.iter().filter(|it| it.points.iter().any(|point| point.n.is_some()));
        let plotted = scaled.clone().take(plot::COLOURS.len()).collect_vec();
        let plot = |title, figure: fn(&Point) -> Option<f64>, label| -> Result<_> {
            let series = plotted.iter().map(|solution| solution.series(figure)).collect_vec();
            Ok(plot::draw(&series, *largest_allowed_n, label)?.map(|svg| (title, svg)))
        };
        let plots = [
            plot("Time", |point| Some(point.nanos), units::time)?,
            plot("Peak memory", |point| Some(point.peak_bytes? as f64), units::bytes)?,
        ];
        let plot_notes = [
            (scaled.count() > plotted.len())
                .then(|| format!("The first {} are drawn.", plotted.len())),
            largest_allowed_n
                .map(|n| format!("The shaded part is beyond the constraints' n = {n}.")),
        ];
        let choice = (solutions.len() < passing).then(|| {
            let count = solutions.len();
            format!(
                " Timed here: {count} of the {passing} that pass, by the newest and any reference."
            )
        });
        let colours = plot::COLOURS.iter().map(|colour| format!("#{colour:06x}"));
        Ok(Timings {
            basis: basis(comparison).unwrap_or_default() + &choice.unwrap_or_default(),
            rows: rows(comparison),
            samples: samples(comparison),
            refutations: plain(&refutations(comparison)),
            limits: limits(comparison).collect(),
            exclusions: set_aside(comparison).map(|text| plain(&text)).collect(),
            plots: plots.into_iter().flatten().collect(),
            legend: plotted.iter().map(|solution| &*solution.name).zip(colours).collect(),
            plot_note: plot_notes.into_iter().flatten().join(" "),
        })
    }
}

/// Without the columns that are empty.
fn rows(comparison: &Comparison) -> Vec<Vec<Cell>> {
    let table = tables::solutions(comparison);
    let rows =
        table.rows.iter().map(|row| row.iter().map(|it| plain(it)).collect_vec()).collect_vec();
    let is_used = |&column: &usize| rows[1..].iter().any(|row| !row[column].is_empty());
    let columns = (0..rows[0].len()).filter(is_used).collect_vec();
    let is_ruled_out = |it: &Compared| it.claim.as_ref().is_some_and(|claim| claim.ruled_out);
    let cell = |row: usize, column: usize| Cell {
        text: rows[row][column].clone(),
        class: match &*rows[0][column] {
            "approach" => "name",
            "description" => "description",
            "claim" if row > 0 && is_ruled_out(tables::timed(comparison)[row - 1]) => "bad",
            _ if table.right_aligned.contains(&column) => "number",
            _ => "",
        },
        is_heading: row == 0,
    };
    (0..rows.len()).map(|row| columns.iter().map(|&column| cell(row, column)).collect()).collect()
}
