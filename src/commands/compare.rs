//! `kata compare`

use std::time::Duration;

use anyhow::{Result, ensure};
use kata_check::project::Project;
use kata_compare::compare::{MOST_TIMED, Options, compare};
use kata_compare::site;
use kata_compare::site_record::{SiteRecorder, Timing};
use kata_model::base::style::plain;
use kata_model::base::{Name, progress};
use kata_model::record::compare::{Comparison, Exclusion};
use kata_model::record::site::Page;

use super::Status;
use crate::report;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kata compare checkerboard\n  kata compare two_sum ann.py\n  kata compare two_sum --format html > two_sum.html"
)]
pub struct Args {
    /// The challenge's name
    challenge: String,
    /// Solutions to time in any case, to see where they stand
    solutions: Vec<String>,
    /// About how long to measure, such as 3s; more reaches larger sizes
    #[arg(long, default_value = "10s", value_parser = super::duration)]
    time: Duration,
    /// The most solutions to time, a few of each approach; 0 times none
    #[arg(long, value_name = "COUNT", default_value_t = MOST_TIMED)]
    timed: usize,
    /// Chooses the generated inputs
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Check every solution again, even what a check has found
    #[arg(long)]
    fresh: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    Html,
}

pub fn run(args: &Args) -> Result<Status> {
    let project = Project::find()?.with_fresh(args.fresh);
    let suite = project.suite(&args.challenge)?;
    ensure!(!suite.solutions.is_empty(), "`{}` has no solutions to compare", suite.challenge.name);
    let asked = args.solutions.iter().map(|typed| suite.solution(typed).map(|it| it.name.clone()));
    let asked = asked.collect::<Result<_>>()?;
    let options = Options { budget: args.time, seed: args.seed, most_timed: args.timed, asked };
    let print = |text: fn(&Comparison, &[Name]) -> Result<String>| {
        let record = compare(&project, &suite, &options)?;
        report::print(&text(&record, &options.asked)?)?;
        Ok(Status::of(has_a_wrong_one(&record), false))
    };
    match args.format {
        Format::Text => print(|record, asked| Ok(report::compare::text(record, asked))),
        Format::Json => print(|record, _| report::json(record)),
        Format::Markdown => print(|record, asked| Ok(report::compare::markdown(record, asked))),
        Format::Html => print_page(&project, &args.challenge, options),
    }
}

/// The challenge's page of `kata site`.
fn print_page(project: &Project, challenge: &str, options: Options) -> Result<Status> {
    let recorder = SiteRecorder::new(project, Timing { options, is_fresh: true });
    let page = recorder.lone_page(project.listing(challenge)?);
    report::print(&site::lone_page(&page)?)?;
    let Page { check, comparison, .. } = &page;
    for problem in &check.problems {
        progress::log(plain(report::problem::text(problem).trim_end()));
    }
    let has_failed = check.solutions.iter().any(|solution| solution.has_failed())
        || comparison.as_ref().is_some_and(has_a_wrong_one);
    Ok(Status::of(has_failed, !check.problems.is_empty()))
}

fn has_a_wrong_one(comparison: &Comparison) -> bool {
    let mut exclusions = comparison.solutions.iter().filter_map(|solution| solution.exclusion);
    exclusions.any(|it| matches!(it, Exclusion::Wrong | Exclusion::Disagrees))
}
