//! Go. `go build` links each solution with the driver, which binds to its functions by reflection.

mod compile;
mod glue;
mod gods;
mod imports;
mod manifest;
mod outline;
mod starter;
mod stub;
mod toolchain;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use kata_model::base::ParseError;
use kata_model::challenge::Challenge;
use kata_model::record::doctor::{Requirement, Role};

use super::comments::SLASHES;
use super::debugger::{Stop, stops, under};
use super::installed::Found;
use super::{Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target};
use crate::cache::{self, Cache};
use crate::protocol::Failure;
use gods::{GODS, Module};
use outline::Outline;
use toolchain::{DELVE, GO};

const GET_DELVE: &str = "go install github.com/go-delve/delve/cmd/dlv@latest";

pub struct Go;

impl Backend for Go {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "go",
            title: "Go",
            extensions: &["go"],
            comments: SLASHES,
            crash_messages: &[
                ("fatal error: stack overflow", Failure::StackOverflow),
                ("fatal error: out of memory", Failure::OutOfMemory),
                ("fatal error: runtime: out of memory", Failure::OutOfMemory),
                ("fatal error: runtime: cannot allocate memory", Failure::OutOfMemory),
            ],
            missing_module_messages: &[],
            has_profiles: false,
            panic_heading: "panic",
            compile_error_heading: "compile_error",
            how_to_fail: "return an `error` as the last result",
            time_factor: 1,
            bits_are_bools: false,
            counts_memory_slowly: true,
            counts_garbage: true,
            warm_up: Duration::ZERO,
        }
    }

    fn installation(&self, root: &Path) -> Found {
        GO.find(root)
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        let how_to_get = "install Go from https://go.dev/dl";
        let mut all = vec![
            Requirement::new(Role::Tool, "go", GO.version(root), how_to_get),
            Requirement::new(Role::Debugger, "dlv", DELVE.version(root), GET_DELVE),
        ];
        all.extend(GODS.map(|gods| {
            let version = gods.is_there(root).then_some(gods.version).ok_or("not downloaded");
            Requirement::new(Role::Library, gods.name(), version, &gods.download())
        }));
        all
    }

    fn libraries(&self, root: &Path) -> Vec<PathBuf> {
        GODS.iter().flat_map(|gods| gods.folders(root)).collect()
    }

    fn build(&self, cache: &Cache, target: &Target, profile: Profile) -> Result<Built> {
        compile::build(cache, target, profile)
    }

    fn debugger(&self, root: &Path, target: &Target, program: Program) -> Result<Debugger> {
        let delve =
            DELVE.find_afresh(root).map_err(|why| anyhow!("{why}; to get it: {GET_DELVE}"))?;
        let script = program.path.with_file_name("dlv.txt");
        let stop = |Stop { line, .. }| format!("break {}:{line}\n", target.source.path.display());
        let commands = stops(target, &program).into_iter().map(stop).join("") + "continue\n";
        cache::write(&script, commands.replace('\\', "/").as_bytes())?;
        // dlv refuses a Go that is a few releases off its own, though it mostly works.
        let mut args = Vec::from(["exec", "--check-go-version=false", "--init"].map(Into::into));
        args.extend([script.into(), program.path.clone().into(), "--".into()]);
        let help = "dlv: n next line, s step in, p NAME print, c continue, q quit".to_owned();
        Ok(Debugger { program: under(delve, args, program), needs_network: true, help })
    }

    fn workflow_steps(&self) -> &'static [&'static str] {
        static DOWNLOAD: LazyLock<String> =
            LazyLock::new(|| format!("run: {}", GODS.map(Module::download).join(" && ")));
        static STEPS: LazyLock<[&str; 2]> = LazyLock::new(|| {
            ["uses: actions/setup-go@v6\nwith: {go-version: stable, cache: false}", &DOWNLOAD]
        });
        &*STEPS
    }

    fn stub(&self, challenge: &Challenge) -> String {
        stub::write(&challenge.as_passed())
    }

    fn items(&self, code: &str) -> Vec<Item> {
        Outline::read(code).map_or_else(|_| Vec::new(), |outline| outline.items())
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        starter::declarations(code)
    }

    fn exact_stub(&self, code: &str, entries: &[Declaration]) -> Option<String> {
        stub::exact(code, entries)
    }
}
