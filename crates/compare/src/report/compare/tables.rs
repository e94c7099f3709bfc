//! The tables of a comparison. Neither has a column that is empty.

use itertools::Itertools;
use kata_check::report::table::Table;
use kata_model::base::style::{BAD, FAINT, GOOD, STRONG, escape_controls, paint};
use kata_model::record::compare::{Approach, Claim, Compared, Comparison, Point};

use super::units;
use Align::{Left, Right};

#[derive(PartialEq)]
enum Align {
    Left,
    Right,
}

/// A heading, and how a row's cell is made.
type Column<'c, Row> = (&'static str, Align, &'c dyn Fn(&Row) -> Option<String>);

/// A row for each approach.
pub fn approaches(comparison: &Comparison) -> Table {
    let point = |it: &Approach| comparison.timed(it)?.ranked_at;
    let name = |it: &Approach| {
        let style = if comparison.winners.contains(&it.name) { GOOD.bold() } else { STRONG };
        Some(format!("{} ({})", paint(style, escape_controls(&it.name)), it.solutions.len()))
    };
    let ratio = |it: &Approach| {
        let (standing, point) = (it.standing.as_ref()?, point(it)?);
        let is_to_the_winner = comparison.winners.first() == Some(&standing.against);
        let against = if is_to_the_winner {
            String::new()
        } else {
            format!(" {}", escape_controls(&standing.against))
        };
        Some(units::ratio(standing.ratio, point.is_estimate) + &against)
    };
    let columns: [Column<Approach>; _] = [
        ("approach", Left, &name),
        ("timed in", Left, &|it| Some(units::language(&comparison.timed(it)?.language).to_owned())),
        ("time", Right, &|it| point(it).map(units::time_of)),
        ("ratio", Left, &ratio),
        ("time growth", Left, &|it| units::classes(&it.time_growth)),
        ("memory", Right, &|it| point(it).and_then(memory)),
        ("memory growth", Left, &|it| units::classes(&it.memory_growth)),
        ("example", Left, &|it| Some(it.example.to_string())),
    ];
    table(&columns, &comparison.approaches.iter().collect_vec())
}

/// The solutions that were timed, in the order of the rows of [`solutions`].
pub fn timed(comparison: &Comparison) -> Vec<&Compared> {
    comparison.solutions.iter().filter(|it| it.correct && !it.points.is_empty()).collect()
}

/// A row for each solution that was timed.
pub fn solutions(comparison: &Comparison) -> Table {
    let rows = timed(comparison);
    let rivals = |of: &Compared| {
        rows.iter().filter(|it| it.language == of.language).filter_map(|it| it.rank).collect_vec()
    };
    // To be first of one is no rank.
    let rank = |it: &Compared| {
        let (rank, all) = (it.rank?, Some(rivals(it)).filter(|all| all.len() > 1)?);
        let tie = if all.iter().filter(|&&other| other == rank).count() > 1 { " tie" } else { "" };
        Some(paint(if rank == 1 { GOOD } else { STRONG }, format!("{rank}{tie}")))
    };
    let columns: [Column<Compared>; _] = [
        ("solution", Left, &|it| Some(it.name.to_string())),
        ("language", Left, &|it| Some(units::language(&it.language).to_owned())),
        ("rank", Left, &rank),
        ("approach", Left, &|it| it.approach.as_deref().map(escape_controls)),
        ("time", Right, &|it| it.ranked_at.map(units::time_of)),
        ("ratio", Left, &|it| {
            rank(it).and(Some(units::ratio(it.ratio?, it.ranked_at?.is_estimate)))
        }),
        ("time growth", Left, &|it| units::classes(&it.time_growth)),
        ("claim", Left, &|it| it.claim.as_ref().map(claim)),
        ("worst input", Left, &|it| it.family.clone().filter(|_| comparison.families.len() > 1)),
        ("allocs", Right, &|it| Some(units::count(it.ranked_at?.allocations? as usize))),
        ("memory", Right, &|it| it.ranked_at.and_then(memory)),
        ("lines", Right, &|it| Some(it.lines.to_string())),
    ];
    table(&columns, &rows)
}

fn table<Row>(columns: &[Column<Row>], rows: &[&Row]) -> Table {
    let used = columns.iter().filter(|(.., cell)| rows.iter().any(|row| cell(row).is_some()));
    let header = used.clone().map(|(title, ..)| paint(FAINT, title));
    let row = |row: &&Row| used.clone().map(|(.., cell)| cell(row).unwrap_or_default()).collect();
    Table {
        rows: [header.collect()].into_iter().chain(rows.iter().map(row)).collect(),
        right_aligned: used.clone().positions(|(_, align, _)| *align == Right).collect(),
    }
}

fn memory(point: Point) -> Option<String> {
    Some(units::bytes(point.peak_bytes? as f64))
}

fn claim(Claim { text, ruled_out }: &Claim) -> String {
    let text = escape_controls(text);
    if *ruled_out { paint(BAD, text + " ruled out") } else { text }
}
