//! Tests that need a program besides Rust. Each is ignored, with the reason, where it is absent.

#[path = "../harness/folder.rs"]
mod folder;
mod javascript;
mod languages;
mod page;
mod python;
#[path = "../harness/trip.rs"]
mod trip;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let trials = [languages::tests(), page::tests()]
        .into_iter()
        .flatten()
        .map(|test| test.trial(&arguments));
    libtest_mimic::run(&arguments, trials.collect()).exit_code()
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

    fn trial(self, arguments: &Arguments) -> Trial {
        let missing = self.needs.iter().find(|program| which::which(program).is_err());
        let trial = Trial::ignorable_test(self.name, move || match missing {
            Some(program) => Ok(Completion::ignored_with(format!("`{program}` is not on PATH"))),
            None => {
                (self.run)();
                Ok(Completion::Completed)
            }
        });
        // Only a trial that runs can give its reason, but nextest learns of ignored ones by the flag.
        trial.with_ignored_flag(self.is_slow || arguments.list && missing.is_some())
    }
}
