//! Turns a source file into a program that speaks the runtime's protocol.
//!
//! Cargo builds the runtime and the crates, once. rustc then builds each solution alone, into a
//! file named after a hash of all that went in. So no binary is ever stale, an unchanged solution
//! costs one `stat`, and two runs at once need no lock.

mod rust;
mod rustc;
mod store;
mod support;
mod tool;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::base::TextFile;
use crate::challenge::{Interface, Rules};
use crate::runtime;
use crate::solution::Language;
use store::Store;
use support::Supports;

pub struct Builder {
    store: Store,
    supports: Supports,
}

/// A solution or a hooks file, and how it is to be called.
pub struct Target {
    pub source: TextFile,
    pub language: Language,
    pub interface: Interface,
    pub rules: Rules,
}

/// How Rust is built. All but `Release` check overflow and debug assertions, and so judge alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// Unoptimised, for the shortest wait after an edit.
    Quick,
    /// Unoptimised, with the line tables that a backtrace needs.
    Traced,
    Optimised,
    /// As `cargo build --release` would have it, for timing.
    Release,
}

pub struct Program {
    /// The binary, or the runtime's script.
    pub path: PathBuf,
    language: Language,
}

/// The text of a `compile_error`.
pub struct Rejection(pub String);

impl Builder {
    pub fn new(root: &Path) -> Builder {
        let store = Store::new(root);
        Builder { supports: Supports::new(store.shared()), store }
    }

    /// The outer error is the fault of the tools; the inner one is the target's.
    pub fn build(&self, target: &Target, profile: Profile) -> Result<Result<Program, Rejection>> {
        let path = match target.language {
            Language::Rust => rust::build(self, target, profile)?,
            Language::Python => Ok(self.store.script("py", runtime::PYTHON)?),
            Language::JavaScript => Ok(self.store.script("cjs", runtime::JAVASCRIPT)?),
        };
        Ok(path.map(|path| Program { path, language: target.language }))
    }

    pub fn remove_builds_of_deleted_files(&self) {
        self.store.prune();
    }
}

impl Program {
    pub fn command(&self) -> Command {
        let Some(interpreter) = self.language.interpreter() else {
            let mut command = Command::new(&self.path);
            command.env_remove("RUST_BACKTRACE");
            return command;
        };
        let mut command = Command::new(interpreter);
        // Verdicts must not depend on the member's shell, nor on the run.
        command.env_remove("PYTHONOPTIMIZE").env_remove("NODE_OPTIONS").env("PYTHONHASHSEED", "0");
        command.arg(&self.path);
        command
    }
}
