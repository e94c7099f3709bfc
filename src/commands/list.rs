//! `kata list`

use anyhow::Result;

use super::{Format, Status};
use crate::check::{Filter, Plan};
use crate::project::Project;
use crate::report::{self, list::Catalogue};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata list --format json")]
pub struct Args {
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

pub fn run(args: &Args) -> Result<Status> {
    let project = Project::find()?;
    let plan = Plan::new(&project, &Filter::default());
    let catalogue = Catalogue::new(
        &project,
        &plan.suites,
        plan.problems.iter().map(|(_, problem)| problem).collect(),
    );
    report::print(&match args.format {
        Format::Text => catalogue.text(),
        Format::Json => report::json(&catalogue)?,
    })?;
    Ok(Status::of(false, !plan.problems.is_empty()))
}
