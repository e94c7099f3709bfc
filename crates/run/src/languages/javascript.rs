//! JavaScript, run by the member's own interpreter.

pub mod packages;
pub mod starter;
pub mod stub;

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use include_dir::include_dir;
use kata_model::base::ParseError;
use kata_model::challenge::Challenge;
use kata_model::record::doctor::{Requirement, Role};

use super::comments::SLASHES;
use super::installed::{Answer, Found, Tool, paths_in};
use super::interpreter::Interpreter;
use super::{Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target};
use crate::cache::Cache;
use crate::protocol::Failure;

pub const HOW_TO_GET: &str = "install Node from https://nodejs.org";

/// Under a debugger the solution runs on the main thread, whose stack the system sets.
const DEBUG_STACK: &str = if cfg!(windows) { "--stack-size=900" } else { "--stack-size=7000" };

pub static INTERPRETER: Interpreter = Interpreter {
    tool: Tool {
        questions: &[&["--print", "process.version + '\\n' + process.execPath"]],
        read: |said| {
            let version = said[0].lines().rfind(|line| line.starts_with('v'))?.to_owned();
            Some(Answer { version, program: paths_in(&said[0]).last(), ..Answer::default() })
        },
        least_version: "18",
        settings: &["NODE_PATH"],
        env: &[("NODE_OPTIONS", None)],
        ..Tool::named("node")
    },
    flags: &["--experimental-vm-modules", "--no-warnings"],
    driver: include_dir!("$CARGO_MANIFEST_DIR/src/languages/javascript/driver"),
    main: "main.cjs",
};

pub const FACTS: Facts = Facts {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    comments: SLASHES,
    crash_messages: &[
        ("heap out of memory", Failure::OutOfMemory),
        ("JavaScript invalid size", Failure::OutOfMemory),
        ("JavaScript invalid array length", Failure::OutOfMemory),
    ],
    missing_module_messages: &["Cannot find module", "npm install"],
    has_profiles: false,
    panic_heading: "exception",
    compile_error_heading: "load_error",
    how_to_fail: "throw an `Error`",
    time_factor: 2,
    bits_are_bools: true,
    counts_memory_slowly: true,
    counts_garbage: true,
    warm_up: Duration::from_millis(100),
};

pub struct JavaScript;

impl Backend for JavaScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn installation(&self, root: &Path) -> Found {
        INTERPRETER.tool.find(root)
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        let node = [(Role::Tool, "node"), (Role::Debugger, "node inspect")].map(|(role, name)| {
            Requirement::new(role, name, INTERPRETER.tool.version(root), HOW_TO_GET)
        });
        node.into_iter().chain(packages::libraries(root)).collect()
    }

    fn libraries(&self, root: &Path) -> Vec<PathBuf> {
        packages::readable(root)
    }

    fn build(&self, cache: &Cache, _: &Target, _: Profile) -> Result<Built> {
        Ok(INTERPRETER.build(cache)?.map(|mut program| {
            program.access.reads.extend(self.libraries(cache.root()));
            program
        }))
    }

    fn debugger(&self, _: &Path, _: &Target, mut program: Program) -> Result<Debugger> {
        // The usual port may be another program's.
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|free| free.local_addr());
        let port = format!("--port={}", port.context("cannot find a free port")?.port());
        program.args.splice(..0, ["inspect", &port, DEBUG_STACK].map(Into::into));
        program.env = &[("NODE_OPTIONS", None), ("NODE_INSPECT_RESUME_ON_START", Some("1"))];
        let help = "node inspect: n next line, s step in, p NAME print, c continue, .exit quit";
        Ok(Debugger { program, needs_network: true, help: help.to_owned() })
    }

    fn group_files(&self) -> Vec<(&'static str, String)> {
        vec![("package.json", packages::MANIFEST.into())]
    }

    fn workflow_steps(&self) -> &'static [&'static str] {
        &[
            "uses: actions/setup-node@v7\nwith: {node-version: 22}",
            "run: npm install --ignore-scripts",
        ]
    }

    fn stub(&self, challenge: &Challenge) -> String {
        stub::write(&challenge.as_passed())
    }

    fn items(&self, code: &str) -> Vec<Item> {
        starter::items(code)
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        let starter::Functions { declarations, first_type } = starter::read(code)?;
        let refusal =
            |at| Err(ParseError::new(at, "this is TypeScript; give the file the ending `.ts`"));
        first_type.map_or(Ok(declarations), refusal)
    }
}
