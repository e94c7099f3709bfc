//! Tests that need a program besides Rust. Each is ignored, with the reason, where it is absent.

// `cargo test` hands its flags to every target, and stops at the first that refuses one.
#[path = "../../src/commands/test/flags.rs"]
mod flags;
#[path = "../harness/folder.rs"]
mod folder;
mod javascript;
mod languages;
mod page;
mod python;
#[path = "../harness/trip.rs"]
mod trip;

use std::process::ExitCode;

use clap::Parser;
use libtest_mimic::Trial;

fn main() -> ExitCode {
    let args = flags::Args::parse();
    let tests = [languages::tests(), page::tests()].into_iter().flatten();
    let trials = tests.filter(|test| test.is_selected(&args)).map(|test| test.trial(&args));
    libtest_mimic::run(&args.for_mimic(), trials.collect()).exit_code()
}

/// A test that fails by panicking.
struct Test {
    name: String,
    needs: &'static [&'static str],
    /// Left to `--ignored`.
    is_slow: bool,
    run: Box<dyn FnOnce() + Send>,
}

impl Test {
    fn new(
        name: impl Into<String>,
        needs: &'static [&'static str],
        run: impl FnOnce() + Send + 'static,
    ) -> Test {
        Test { name: name.into(), needs, is_slow: false, run: Box::new(run) }
    }

    fn is_selected(&self, args: &flags::Args) -> bool {
        let hits =
            |text: &String| if args.exact { self.name == *text } else { self.name.contains(text) };
        (args.filters.is_empty() || args.filters.iter().any(hits)) && !args.skip.iter().any(hits)
    }

    fn trial(self, args: &flags::Args) -> Trial {
        match self.needs.iter().find(|program| which::which(program).is_err()) {
            Some(program) => args.ignore(self.name, format!("`{program}` is not on PATH")),
            None => Trial::test(self.name, || {
                (self.run)();
                Ok(())
            })
            .with_ignored_flag(self.is_slow),
        }
    }
}
