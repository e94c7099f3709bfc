//! C++. Each solution is compiled with glue that binds it by template deduction, and linked with a
//! runtime that is compiled once.

mod arrays;
mod compile;
mod diagnostics;
mod glue;
mod lookup;
mod outline;
mod sanitizers;
mod source;
mod stub;
mod toolchain;
mod types;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use kata_model::base::{ParseError, pattern};
use kata_model::challenge::Challenge;
use kata_model::record::doctor::Requirement;

use super::comments::SLASHES;
use super::installed::{Found, Tool};
use super::{
    Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target, debugger,
};
use crate::cache::Cache;
use outline::Outline;
use toolchain::Toolchain;

pub struct Cpp;

impl Backend for Cpp {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "cpp",
            title: "C++",
            extensions: &["cpp", "cc", "cxx"],
            comments: SLASHES,
            crash_messages: &[],
            missing_module_messages: &[],
            has_profiles: true,
            panic_heading: "runtime_error",
            compile_error_heading: "compile_error",
            how_to_fail: "`throw` an exception for this input",
            // The sanitizers, which LeetCode's judge has too, about double the time.
            time_factor: 1,
            bits_are_bools: true,
            counts_memory_slowly: false,
            counts_garbage: false,
            warm_up: Duration::ZERO,
        }
    }

    fn installation(&self, root: &Path) -> Found {
        toolchain::compiler(root, Tool::find).map(|(_, installation)| installation)
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        toolchain::requirements(root)
            .into_iter()
            .chain([debugger::native_requirement(root)])
            .collect()
    }

    fn version(&self, cache: &Cache) -> Result<&'static str> {
        Ok(&Toolchain::get(cache)?.version)
    }

    fn build(&self, cache: &Cache, target: &Target, profile: Profile) -> Result<Built> {
        compile::build(cache, target, profile)
    }

    fn debugger(&self, root: &Path, target: &Target, program: Program) -> Result<Debugger> {
        debugger::native(root, target, program)
    }

    fn stub(&self, challenge: &Challenge) -> String {
        stub::write(challenge)
    }

    fn items(&self, code: &str) -> Vec<Item> {
        outline::items(code)
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        // C passes a list as a pointer and a length, which are no parameters of a challenge.
        let pointer = pattern!(r"\b(int|long|char|bool|double)\s*\*");
        let is_c =
            |it: &Declaration| it.owner.is_none() && pointer.is_match(&code[it.header.clone()]);
        let all = Outline::read(code).functions.into_iter().map(|it| it.declaration);
        Ok(all.filter(|it| !is_c(it)).collect())
    }

    fn exact_stub(&self, code: &str, entries: &[Declaration]) -> Option<String> {
        stub::exact(code, entries)
    }
}
