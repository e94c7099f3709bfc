//! A log-log plot with a line for each approach. Places are percentages from the top left, so that
//! the plot stretches to any screen while its labels keep their size.

use itertools::Itertools;
use kata_model::record::compare::Comparison;
use serde::Serialize;

use super::axis::Axis;
use super::curve::{self, Curve};
use crate::report::compare::units;

#[derive(Serialize)]
pub struct Plot<'a> {
    language: &'a str,
    /// What n stands for.
    scale: &'a str,
    /// The ticks, each as its place and its label.
    sizes: Vec<(f64, String)>,
    times: Vec<(f64, String)>,
    /// Where the constraints end, if some sizes lie beyond them.
    limit: Option<f64>,
    lines: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    /// The index of the approach, which gives its colour and its card.
    index: usize,
    name: &'a str,
    caveat: Option<String>,
    measured: Vec<(f64, f64)>,
    estimate: Option<(f64, f64)>,
}

impl<'a> Plot<'a> {
    /// `None` if there is nothing to draw.
    pub fn new(comparison: &'a Comparison) -> Option<Plot<'a>> {
        let curves = (comparison.approaches.iter().enumerate())
            .filter_map(|(index, it)| Some((index, &*it.name, Curve::of(comparison, it)?)))
            .collect_vec();
        let points = curves.iter().flat_map(|(.., it)| it.measured.iter().chain(&it.estimate));
        let sizes = Axis::around(points.clone().map(|point| point.0))?;
        let times = Axis::around(points.map(|point| point.1))?;
        let x = |n| rounded(sizes.percent(n));
        let y = |nanos| rounded(100.0 - times.percent(nanos));
        let place = |(n, nanos)| (x(n), y(nanos));
        let line = |(index, name, curve): (_, _, Curve)| Line {
            index,
            name,
            caveat: curve.caveat,
            measured: curve.measured.into_iter().map(place).collect(),
            estimate: curve.estimate.map(place),
        };
        let limit = comparison.largest_allowed_n.map(|n| x(n as f64));
        Some(Plot {
            language: units::language(&curve::base(comparison)?.language),
            scale: comparison.scale.as_deref()?,
            sizes: sizes.ticks().map(|n| (x(n), size_label(n))).collect(),
            times: times.ticks().map(|nanos| (y(nanos), time_label(nanos))).collect(),
            limit: limit.filter(|limit| (0.0..100.0).contains(limit)),
            lines: curves.into_iter().map(line).collect(),
        })
    }
}

fn rounded(percent: f64) -> f64 {
    (percent * 100.0).round() / 100.0
}

/// `n` is a power of ten.
fn size_label(n: f64) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    match n {
        ..1e4 => units::count(n as usize),
        _ => format!("10{}", format!("{:.0}", n.log10()).chars().filter_map(raised).join("")),
    }
}

/// `nanos` is a power of ten, and so needs no zeros after the point.
fn time_label(nanos: f64) -> String {
    units::time(nanos).replace(".00 ", " ").replace(".0 ", " ")
}
