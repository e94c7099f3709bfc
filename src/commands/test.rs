//! The solutions under `cargo test`: one libtest-mimic trial for each case.

use std::ffi::OsString;
use std::num::NonZero;
use std::panic;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::challenge::Case;
use crate::check::{self, Checked, Filter, Plan, test_name};
use crate::judge::{Judgement, Verdict};
use crate::project::Project;
use crate::report::style::{BAD, indent, paint};
use crate::report::{self, failure, problem, verdict};
use crate::worker::Failure;

/// libtest's flags. libtest-mimic's own parser refuses several of them.
#[derive(Parser)]
#[command(args_override_self = true, after_help = "Example:\n  cargo test checkerboard::index_sum")]
pub struct Args {
    /// Run only tests whose name, challenge::solution::case, contains one of these
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Leave out tests whose name contains this
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    /// A filter must be a test's whole name
    #[arg(long)]
    exact: bool,
    /// List the tests and run none
    #[arg(long)]
    list: bool,
    /// Run only the ignored tests
    #[arg(long)]
    ignored: bool,
    /// Run the ignored tests too
    #[arg(long)]
    include_ignored: bool,
    /// Show the prints of passing cases too
    #[arg(long, visible_aliases = ["nocapture", "show-output"])]
    no_capture: bool,
    /// One character for each test
    #[arg(short, long)]
    quiet: bool,
    #[arg(long, value_enum)]
    format: Option<libtest_mimic::FormatSetting>,
    #[arg(long, value_enum)]
    color: Option<libtest_mimic::ColorSetting>,
    /// How many solutions run at once
    #[arg(long, env = "RUST_TEST_THREADS")]
    test_threads: Option<NonZero<usize>>,
    #[arg(long, hide = true)]
    test: bool,
    #[arg(long, hide = true)]
    bench: bool,
    #[arg(short = 'Z', hide = true)]
    unstable: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let project = Project::find()?;
    let mut plan = Plan::new(&project, &Filter::new(&args.filters, &args.skip, args.exact));
    plan.keeps_prints = args.no_capture;
    if let Some(threads) = args.test_threads {
        crate::base::parallel::limit(threads);
    }
    let fail = |name, message: String| Trial::test(name, || Err(message.into()));
    let mut trials: Vec<_> = plan
        .problems
        .iter()
        .map(|(name, found)| fail(name.clone(), problem::text(found)))
        .collect();
    trials.extend(
        plan.unsolved.iter().map(|name| {
            args.ignore(Plan::unsolved_test(name), "it has no solution yet".to_owned())
        }),
    );

    let results =
        (!args.list && !args.ignored && !args.bench).then(|| check::check(&project, &plan));
    for (index, job) in plan.jobs.iter().enumerate() {
        let (suite, solution) = plan.subject(job);
        let cases = match suite.challenge.is_known_wrong(&solution.name) {
            true => vec![Plan::KNOWN_WRONG],
            false => {
                job.cases.iter().map(|&case| suite.challenge.cases[case].name.as_str()).collect()
            }
        };
        for (position, case) in cases.into_iter().enumerate() {
            let name = test_name(&suite.challenge.name, &solution.name, case);
            trials.push(match (solution.language.missing_interpreter(), &results) {
                (Some(program), _) => args.ignore(name, report::check::missing(program)),
                (None, Some(results)) => trial(name, &results.checked[index], position),
                (None, None) => fail(name, "not run".to_owned()),
            });
        }
    }
    hush_broken_pipes();
    Ok(libtest_mimic::run(&args.for_mimic(), trials).exit_code())
}

/// libtest-mimic panics when its reader stops listening, as `head` does. The status says enough.
fn hush_broken_pipes() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.payload_as_str().is_some_and(|message| message.contains("BrokenPipe")) {
            report(panic);
        }
    }));
}

impl Args {
    fn ignore(&self, name: String, reason: String) -> Trial {
        let is_forced = self.ignored || self.include_ignored;
        let run = move || {
            if is_forced { Err(reason.into()) } else { Ok(Completion::ignored_with(reason)) }
        };
        // Only a trial that runs can give its reason, but nextest learns of ignored ones by the flag.
        Trial::ignorable_test(name, run).with_ignored_flag(self.list || is_forced)
    }

    /// The filters are applied already, and the verdicts known: the trials only report, in order.
    fn for_mimic(&self) -> Arguments {
        let Args { list, ignored, include_ignored, quiet, format, color, test, bench, .. } = *self;
        let test_threads = Some(1);
        Arguments {
            list,
            ignored,
            include_ignored,
            quiet,
            format,
            color,
            test,
            bench,
            test_threads,
            ..Arguments::default()
        }
    }
}

fn trial(name: String, checked: &Checked, position: usize) -> Trial {
    let (case, judgement) = &checked.cases[position];
    let (prints, message) = match &judgement.verdict {
        _ if checked.is_known_wrong() => {
            (String::new(), checked.has_failed().then(|| failure::uncaught(checked)))
        }
        Verdict::Pass => (judgement.prints.clone(), None),
        _ => (String::new(), Some(message(&name, checked, position, case, judgement))),
    };
    Trial::test(name, move || {
        report::print(&report::style::tame(&prints))?;
        message.map_or(Ok(()), |message| Err(Failed::from(message)))
    })
}

fn message(
    name: &str,
    checked: &Checked,
    position: usize,
    case: &Case,
    judgement: &Judgement,
) -> String {
    let heading = paint(BAD.bold(), verdict::name(&judgement.verdict));
    let repeats = position > 0 && checked.cases[position - 1].1.verdict == judgement.verdict;
    let whole_solution = format!("cargo test {}", checked.test_name(""));
    let body = match (&judgement.verdict, &checked.problem) {
        (Verdict::Failed(Failure::Unfit(_)) | Verdict::NotRun(_), _) if repeats => {
            return format!("{heading}, as above");
        }
        (Verdict::NotRun(_), Some(found)) => indent(&problem::text(found), "  "),
        (Verdict::Failed(Failure::Unfit(_)) | Verdict::LeakedState(_), _) => {
            failure::block(checked, case, judgement, &whole_solution)
        }
        _ => failure::block(checked, case, judgement, &format!("cargo test {name} -- --exact")),
    };
    format!("{heading}\n{}", body.trim_end())
}
