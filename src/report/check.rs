//! The results of `kata check`: a grid of solutions by cases, then the failures.

use itertools::Itertools;
use serde::Serialize;

use super::problem::{self, ProblemJson};
use super::style::{self, BAD, FAINT, GOOD, NOTE, STRONG, WIDTH, paint};
use super::table::Table;
use super::{failure, markdown, verdict};
use crate::base::Name;
use crate::base::notation::counted;
use crate::check::{Checked, Plan, Results};
use crate::judge::Verdict;
use crate::worker::Failure;

/// For each solution. The rest are named, not shown.
const SHOWN_FAILURES: usize = 3;
const MAX_MARKS: usize = 60;

pub fn text(results: &Results) -> String {
    let grids = by_challenge(results).map(|solutions| grid(solutions).text());
    let problems = results.problems().into_iter().map(problem::text);
    let sections = grids
        .chain(unsolved(results))
        .chain(results.checked.iter().flat_map(failures))
        .chain(problems);
    sections.chain([summary(results) + "\n"]).join("\n")
}

pub fn markdown(results: &Results) -> String {
    let grids = by_challenge(results).map(|solutions| grid(solutions).markdown());
    let problems = results.problems().into_iter().map(problem::text);
    let details = unsolved(results)
        .into_iter()
        .chain(results.checked.iter().flat_map(failures))
        .chain(problems);
    let heading = format!("### {}\n", markdown::text(&summary(results)));
    [heading].into_iter().chain(grids).chain(details.map(|text| markdown::block(&text))).join("\n")
}

fn by_challenge<'r, 'a>(results: &'r Results<'a>) -> impl Iterator<Item = &'r [Checked<'a>]> {
    results.checked.chunk_by(|a, b| a.suite.challenge.name == b.suite.challenge.name)
}

/// One challenge: a column for each case if they fit, else a mark for each, else only a tally.
fn grid(solutions: &[Checked]) -> Table {
    let cases = solutions
        .iter()
        .map(|checked| &checked.cases)
        .max_by_key(|cases| cases.len())
        .map_or(&[][..], |cases| cases);
    let names = || cases.iter().map(|(case, _)| &case.name);
    let is_rectangle = solutions.iter().all(|checked| {
        checked.cases.is_empty() || checked.cases.iter().map(|(case, _)| &case.name).eq(names())
    });
    let has_columns = is_rectangle
        && names().map(|name| name.chars().count().max(2) + 2).sum::<usize>() <= WIDTH - 40;

    let mut header = vec![paint(STRONG, &solutions[0].suite.challenge.name)];
    match has_columns {
        true => header.extend(names().map(|name| paint(FAINT, name))),
        false => header.push(paint(FAINT, counted(cases.len(), "case"))),
    }
    let row = |checked: &Checked| {
        let marks =
            checked.cases.iter().map(|(_, judgement)| mark(&judgement.verdict, has_columns));
        let mut row = vec![format!("  {}", checked.solution.name)];
        match has_columns {
            true => row.extend(marks.pad_using(cases.len(), |_| String::new())),
            false => {
                row.push(if cases.len() <= MAX_MARKS { marks.collect() } else { String::new() })
            }
        }
        row.push(tally(checked));
        row
    };
    header.push(String::new());
    Table {
        rows: [header].into_iter().chain(solutions.iter().map(row)).collect(),
        ..Table::default()
    }
}

fn mark(verdict: &Verdict, is_wide: bool) -> String {
    match verdict {
        Verdict::Pass => paint(GOOD, if is_wide { "ok" } else { "." }),
        Verdict::NotRun(_) | Verdict::Failed(Failure::Unfit(_)) => paint(BAD, "-"),
        _ => paint(BAD.bold(), verdict::name(verdict)[..1].to_uppercase()),
    }
}

pub fn tally(checked: &Checked) -> String {
    let names = checked.failures().map(|(_, judgement)| verdict::name(&judgement.verdict));
    let counts = names.sorted().dedup_with_count().map(|(count, name)| match name {
        "compile_error" => name.to_owned(),
        _ => format!("{count} {name}"),
    });
    match (checked.missing_interpreter(), checked.is_known_wrong(), checked.has_failed()) {
        (Some(program), ..) => paint(NOTE, format_args!("ignored: {}", missing(program))),
        (_, true, false) => paint(GOOD, "known wrong, and caught"),
        (_, true, true) => paint(BAD, "known wrong, but not caught"),
        (_, false, false) => paint(GOOD, "pass"),
        (_, false, true) => paint(BAD, counts.format(", ").to_string()),
    }
}

pub fn missing(program: &str) -> String {
    format!("`{program}` is not on PATH")
}

fn unsolved(results: &Results) -> Option<String> {
    let names = &results.plan.unsolved;
    let next = format!("{} new solution {} NAME", super::kata(), names.first()?);
    Some(format!(
        "{}  {}\n{}",
        paint(NOTE.bold(), "unsolved"),
        names.iter().join(", "),
        style::field("next", &next)
    ))
}

fn failures(checked: &Checked) -> Vec<String> {
    let headline = |name, case| {
        format!(
            "{}  {}\n",
            paint(BAD.bold(), name),
            paint(STRONG, checked.test_name(case).trim_end_matches(':'))
        )
    };
    if !checked.has_failed() {
        return Vec::new();
    } else if checked.is_known_wrong() {
        return vec![
            headline("not caught", Plan::KNOWN_WRONG)
                + &style::indent(&failure::uncaught(checked), "  "),
        ];
    }
    let mut failed = checked
        .failures()
        .filter(|(_, judgement)| !matches!(judgement.verdict, Verdict::NotRun(_)));
    let mut blocks = Vec::new();
    for (case, judgement) in failed.by_ref().take(SHOWN_FAILURES) {
        let is_for_all = matches!(judgement.verdict, Verdict::Failed(Failure::Unfit(_)));
        let rerun = match judgement.verdict {
            Verdict::Failed(Failure::Unfit(_)) | Verdict::LeakedState(_) => checked.test_name(""),
            _ => checked.test_name(&case.name) + " --exact",
        };
        let block =
            failure::block(checked, case, judgement, &format!("{} check {rerun}", super::kata()));
        blocks.push(
            headline(verdict::name(&judgement.verdict), if is_for_all { "" } else { &case.name })
                + &block,
        );
        if is_for_all {
            return blocks;
        }
    }
    let others: Vec<_> = failed.map(|(case, _)| &case.name).collect();
    if !others.is_empty() {
        blocks.push(format!(
            "{} also fails {}\n",
            checked.test_name("").trim_end_matches(':'),
            verdict::several(others)
        ));
    }
    blocks
}

fn summary(results: &Results) -> String {
    let (mut passed, mut failed, mut ignored) = (0, 0, 0);
    for checked in &results.checked {
        let (tests, failures) = match checked.is_known_wrong() {
            true => (checked.cases.len().min(1), usize::from(checked.has_failed())),
            false => (checked.cases.len(), checked.failures().count()),
        };
        (passed, failed) = (passed + tests - failures, failed + failures);
        ignored += usize::from(checked.missing_interpreter().is_some());
    }
    let (unsolved, problems) = (results.plan.unsolved.len(), results.problems().len());
    let others = [
        (ignored, counted(ignored, "solution") + " ignored"),
        (unsolved, format!("{unsolved} unsolved")),
        (problems, counted(problems, "problem")),
    ];
    let others = others
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(_, text)| format!(", {text}"))
        .join("");
    paint(
        if failed + problems == 0 { GOOD.bold() } else { BAD.bold() },
        format_args!("{passed} passed, {failed} failed{others}"),
    )
}

#[derive(Serialize)]
pub struct Document<'a> {
    results: Vec<CaseJson<'a>>,
    problems: Vec<ProblemJson<'a>>,
    unsolved: &'a [Name],
    ignored: Vec<IgnoredJson<'a>>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    challenge: &'a Name,
    solution: &'a Name,
    case: &'a str,
    verdict: &'static str,
    detail: String,
    prints: &'a str,
    known_wrong: bool,
}

#[derive(Serialize)]
struct IgnoredJson<'a> {
    challenge: &'a Name,
    solution: &'a Name,
    reason: String,
}

pub fn document<'a>(results: &'a Results) -> Document<'a> {
    let problems = results.problems().into_iter().map(problem::json).collect();
    let mut document = Document {
        results: Vec::new(),
        problems,
        unsolved: &results.plan.unsolved,
        ignored: Vec::new(),
    };
    for checked in &results.checked {
        let (challenge, solution) = (&checked.suite.challenge.name, &checked.solution.name);
        document.ignored.extend(checked.missing_interpreter().map(|program| IgnoredJson {
            challenge,
            solution,
            reason: missing(program),
        }));
        document.results.extend(checked.cases.iter().map(|(case, judgement)| CaseJson {
            challenge,
            solution,
            case: &case.name,
            verdict: verdict::name(&judgement.verdict),
            detail: style::plain(&failure::explanation(checked, case, judgement)),
            prints: &judgement.prints,
            known_wrong: checked.is_known_wrong(),
        }));
    }
    document
}
