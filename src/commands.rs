//! One module for each thing that a user does. They only wire the layers below together.

pub mod check;
pub mod import;
pub mod list;
pub mod new;
pub mod run;
pub mod stress;
pub mod test;

use std::process::ExitCode;

/// The worst that a command met.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Fine = 0,
    /// A solution failed.
    Failed = 1,
    /// A problem, or a wrong call.
    Problem = 2,
}

impl Status {
    pub fn of(has_failed: bool, has_problem: bool) -> Status {
        match (has_failed, has_problem) {
            (_, true) => Status::Problem,
            (true, _) => Status::Failed,
            _ => Status::Fine,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}

/// The formats that every command with results has.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}
