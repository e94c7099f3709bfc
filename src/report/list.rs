//! The output of `kata list`.

use itertools::Itertools;
use kata_model::base::notation::counted;
use kata_model::base::style::{FAINT, NOTE, STRONG, escape_controls, paint, short};
use kata_model::record::Ignored;
use kata_model::record::list::{List, Listed, ListedSolution};

use super::problem;
use super::table::Table;

pub fn text(list: &List) -> String {
    let ignored = list.ignored.iter().map(|Ignored { challenge, solution, reason }| {
        let (label, reason) = (paint(NOTE.bold(), "ignored"), escape_controls(reason));
        format!("{label}  {challenge}::{solution}: {reason}\n")
    });
    let ignored = Some(ignored.collect::<String>()).filter(|lines| !lines.is_empty());
    let problems = list.problems.iter().map(problem::text);
    list.challenges.iter().map(challenge).chain(ignored).chain(problems).join("\n")
}

fn challenge(Listed { name, title, cases, solutions, tags, .. }: &Listed) -> String {
    let title = title.iter().map(|title| escape_controls(title.trim()));
    let tags = tags.iter().map(|tag| format!("#{}", escape_controls(tag)));
    let facts = title.chain([counted(*cases, "case")]).chain(tags).join(", ");
    let row = |ListedSolution { name, description, known_wrong, .. }: &ListedSolution| {
        let lesson = if *known_wrong { paint(NOTE, "(known wrong) ") } else { String::new() };
        let description = escape_controls(&short(description.as_deref().unwrap_or("")));
        vec![format!("  {name}"), lesson + &description]
    };
    let approaches = match solutions.is_empty() {
        true => format!("  {}\n", paint(NOTE, "unsolved")),
        false => Table::new(solutions.iter().map(row)).text(),
    };
    format!("{}  {}\n{approaches}", paint(STRONG, name), paint(FAINT, facts))
}
