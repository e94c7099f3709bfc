//! `kata site`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;
use kata_check::project::Project;
use kata_compare::compare::{MOST_TIMED, Options};
use kata_compare::site::{self, INDEX, folder};
use kata_compare::site_record::{SiteRecorder, Timing};
use kata_model::base::notation::counted;
use kata_model::record::site::Site;

use super::{Status, Tags};
use crate::report;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kata site target/site\n  kata site target/meeting --tag week-3"
)]
pub struct Args {
    /// Made if it is missing. Only pages that this command wrote are replaced
    dir: PathBuf,
    #[command(flatten)]
    tags: Tags,
    /// About how long to time each challenge
    #[arg(long, default_value = "10s", value_parser = super::duration)]
    time: Duration,
    /// The most solutions of a challenge to time, a few of each approach; 0 times none
    #[arg(long, value_name = "COUNT", default_value_t = MOST_TIMED)]
    timed: usize,
    /// Check and time everything again, even what has not changed
    #[arg(long)]
    fresh: bool,
}

/// Failures and set-up problems are what the pages are there to show, and so no failure of this.
pub fn run(args: &Args) -> Result<Status> {
    let project = Project::find()?.with_fresh(args.fresh);
    let scope = args.tags.scope(&project)?;
    let listings = project.listings.iter();
    let listings =
        listings.filter(|it| scope.iter().all(|scope| scope.touches(&it.name))).collect_vec();
    ensure!(!listings.is_empty(), "there are no challenges yet");
    let names = listings.iter().map(|listing| site::file_name(&listing.name)).collect_vec();
    folder::ensure_free(&args.dir, names.iter().map(String::as_str).chain([INDEX]))?;

    let options = Options { budget: args.time, seed: 0, most_timed: args.timed, asked: Vec::new() };
    let timing = Timing { options, is_fresh: args.fresh };
    let record = SiteRecorder::new(&project, timing).site(&listings, &args.tags.any_of);
    folder::write(&args.dir, &site::files(&record)?)?;
    report::print(&format!("{}wrote {}\n", summary(&record), args.dir.join(INDEX).display()))?;
    Ok(Status::Fine)
}

fn summary(Site { pages, problems, no_history_reason, .. }: &Site) -> String {
    let problems = problems.iter().chain(pages.iter().flat_map(|page| &page.check.problems));
    let note =
        no_history_reason.iter().map(|why| format!("members are named after their files: {why}\n"));
    let solutions = pages.iter().map(|page| page.sources.len()).sum();
    let counts =
        format!("{}, {}; ", counted(pages.len(), "challenge"), counted(solutions, "solution"));
    problems.map(report::problem::text).chain(note).chain([counts]).collect()
}
