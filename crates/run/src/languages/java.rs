//! Java. The driver is compiled once; `javac` then builds each solution alone, and the driver binds
//! to its classes by reflection.

mod compile;
mod jdb;
mod kept_compiler;
mod nodes;
mod source;
mod starter;
mod stub;
mod toolchain;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use kata_model::base::ParseError;
use kata_model::challenge::Challenge;
use kata_model::record::doctor::{Requirement, Role};

use super::comments::SLASHES;
use super::installed::Found;
use super::{Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target};
use crate::cache::Cache;
use crate::protocol::Failure;
use toolchain::JAVAC;

const HOW_TO_GET: &str = "install a JDK, such as Temurin from https://adoptium.net";

pub struct Java;

impl Backend for Java {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "java",
            title: "Java",
            extensions: &["java"],
            comments: SLASHES,
            crash_messages: &[("java.lang.OutOfMemoryError", Failure::OutOfMemory)],
            missing_module_messages: &[],
            has_profiles: false,
            panic_heading: "exception",
            compile_error_heading: "compile_error",
            how_to_fail: "throw an exception",
            time_factor: 2,
            bits_are_bools: false,
            counts_memory_slowly: true,
            counts_garbage: true,
            warm_up: const { Duration::from_millis(300) },
        }
    }

    fn installation(&self, root: &Path) -> Found {
        JAVAC.find(root)
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        let version = JAVAC.version(root);
        let jdb = version.and_then(|version| jdb::find(root).map(|_| version));
        vec![
            Requirement::new(Role::Tool, "javac and java", version, HOW_TO_GET),
            Requirement::new(Role::Debugger, "jdb", jdb, HOW_TO_GET),
        ]
    }

    fn build(&self, cache: &Cache, target: &Target, _: Profile) -> Result<Built> {
        compile::build(cache, target)
    }

    fn debugger(&self, root: &Path, target: &Target, program: Program) -> Result<Debugger> {
        jdb::debugger(root, target, program)
    }

    fn workflow_steps(&self) -> &'static [&'static str] {
        &["uses: actions/setup-java@v5\nwith: {distribution: temurin, java-version: 25}"]
    }

    fn stub(&self, challenge: &Challenge) -> String {
        stub::write(&challenge.as_passed())
    }

    fn items(&self, code: &str) -> Vec<Item> {
        source::items(code)
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        Ok(starter::declarations(code))
    }

    fn exact_stub(&self, code: &str, entries: &[Declaration]) -> Option<String> {
        stub::exact(code, entries)
    }
}
