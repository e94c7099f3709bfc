//! A problem, with its source line and a mark under the column.

use serde::Serialize;

use super::style::{self, BAD, FAINT, STRONG, WIDTH, paint};
use crate::base::notation::clipped;
use crate::base::{Place, Problem};

#[derive(Serialize)]
pub struct ProblemJson<'a> {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    message: &'a str,
}

pub fn json(problem: &Problem) -> ProblemJson<'_> {
    let (line, column) = problem.place.as_ref().map(|place| (place.line, place.column)).unzip();
    ProblemJson {
        file: problem.file.to_string_lossy().into_owned(),
        line,
        column,
        message: &problem.message,
    }
}

pub fn text(problem: &Problem) -> String {
    let whole = style::tame(&problem.to_string());
    let (headline, details) = whole.split_once('\n').unwrap_or((&whole, ""));
    let source =
        problem.place.as_ref().filter(|_| details.is_empty()).map(source_line).unwrap_or_default();
    format!(
        "{}  {}\n{source}{}",
        paint(BAD.bold(), "problem"),
        paint(STRONG, headline),
        style::indent(details, "  ")
    )
}

fn source_line(Place { line, column, source_line }: &Place) -> String {
    let skipped = if *column > WIDTH { column - WIDTH / 2 } else { 0 };
    let shown: String = source_line
        .chars()
        .skip(skipped)
        .take(WIDTH + 1)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let [numbered, blank] =
        [line.to_string(), String::new()].map(|label| paint(FAINT, format_args!("{label:>6} |")));
    format!(
        "{numbered} {}\n{blank} {}{}\n",
        clipped(shown, WIDTH),
        " ".repeat(column - 1 - skipped),
        paint(BAD, "^")
    )
}
