//! Rust. Cargo builds the driver and the crates, once; rustc then builds each solution alone, with
//! glue that calls it.

mod classes;
mod compile;
mod glue;
mod hooks_stub;
mod items;
mod libraries;
mod lint;
pub mod outline;
mod rustc;
mod signature;
mod spelling;
mod starter;
pub mod stub;
mod toolchain;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use kata_model::base::ParseError;
use kata_model::challenge::Challenge;
use kata_model::record::doctor::{Requirement, Role};

use super::comments::SLASHES;
use super::installed::Found;
use super::{
    Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target, debugger,
};
use crate::cache::Cache;
use crate::origin;
use crate::protocol::Failure;
use toolchain::{CARGO, RUSTC};

/// The names that are in scope in a solution.
const PRELUDE: &str = include_str!("rust/prelude.rs");

pub struct Rust;

impl Backend for Rust {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "rust",
            title: "Rust",
            extensions: &["rs"],
            comments: SLASHES,
            crash_messages: &[
                ("has overflowed its stack", Failure::StackOverflow),
                ("memory allocation of", Failure::OutOfMemory),
            ],
            missing_module_messages: &[],
            has_profiles: true,
            panic_heading: "panic",
            compile_error_heading: "compile_error",
            how_to_fail: "return a `Result`, with `Err` for this input",
            time_factor: 1,
            bits_are_bools: false,
            counts_memory_slowly: false,
            counts_garbage: false,
            warm_up: Duration::ZERO,
        }
    }

    fn installation(&self, root: &Path) -> Found {
        RUSTC.find(root)
    }

    /// Only the user of a prebuilt kata may have no Rust. For any other, and for a Rust that is there
    /// but does not work, a build is a set-up problem.
    fn unavailable(&self, root: &Path) -> Option<&'static str> {
        let is_passed_over = origin::is_prebuilt() && !RUSTC.is_on_path();
        is_passed_over.then(|| self.installation(root).err()).flatten()
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        let how_to_get = "install Rust from https://rustup.rs, or run `rustup update`";
        vec![
            Requirement::new(Role::Tool, "rustc", RUSTC.version(root), how_to_get),
            Requirement::new(Role::Tool, "cargo", CARGO.version(root), how_to_get),
            debugger::native_requirement(root),
        ]
    }

    fn build(&self, cache: &Cache, target: &Target, profile: Profile) -> Result<Built> {
        compile::build(cache, target, profile)
    }

    fn debugger(&self, root: &Path, target: &Target, program: Program) -> Result<Debugger> {
        let mut debugger = debugger::native(root, target, program)?;
        // The toolchain's wrappers teach the debugger to print a `Vec` or a `String`.
        let (rustc, program) =
            (RUSTC.find(root).map_err(anyhow::Error::msg)?, &mut debugger.program);
        let name = program.path.file_name().unwrap_or_default().display();
        let wrapper = rustc.program.with_file_name(format!("rust-{name}"));
        if wrapper.is_file() {
            program.path = wrapper;
        }
        Ok(debugger)
    }

    fn group_files(&self) -> Vec<(&'static str, String)> {
        lint::files()
    }

    fn stub(&self, challenge: &Challenge) -> String {
        let (interface, rules) = classes::as_passed(&challenge.interface, &challenge.rules);
        stub::write(&Challenge { interface, rules, ..challenge.clone() })
    }

    fn hooks_stub(&self, challenge: &Challenge) -> Option<String> {
        Some(hooks_stub::write(challenge))
    }

    fn items(&self, code: &str) -> Vec<Item> {
        items::read(code)
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        starter::declarations(code)
    }

    fn exact_stub(&self, code: &str, entries: &[Declaration]) -> Option<String> {
        starter::stub(code, entries)
    }
}
