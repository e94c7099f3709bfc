//! Python, run by the interpreter of kata's wheel or by the member's own.

mod hooks_stub;
mod starter;
mod stub;
mod toolchain;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use include_dir::include_dir;
use kata_model::base::ParseError;
use kata_model::challenge::Challenge;
use kata_model::record::doctor::{Requirement, Role};

use super::comments::CommentMarks;
use super::installed::Found;
use super::interpreter::Interpreter;
use super::{Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target, tool};
use crate::cache::{self, Cache};
use crate::confinement::Purpose;
use crate::protocol::Failure;
use toolchain::PYTHON;

static INTERPRETER: Interpreter = Interpreter {
    tool: PYTHON,
    flags: &[],
    driver: include_dir!("$CARGO_MANIFEST_DIR/src/languages/python/driver"),
    main: "start.py",
};

const COMPILING_LIMIT: Duration = Duration::from_secs(60);

/// Writes the driver's bytecode beside it, which a confined interpreter cannot do as it starts.
/// Python passes over bytecode that is missing or damaged.
fn compile_driver(cache: &Cache, version: &str) -> Result<()> {
    let driver = cache.unpack(&INTERPRETER.driver)?;
    let done = driver.join(format!("compiled-{version}"));
    if done.exists() {
        return Ok(());
    }
    cache::write(&done, b"")?;
    let mut python = PYTHON.program(cache.root(), ["-m", "compileall", "-q"])?;
    python.args.push(driver.clone().into());
    python.access.writes.push(driver);
    let scratch = cache.scratch()?;
    let command = python.command(Purpose::Compiling, cache, scratch.path())?;
    tool::compile(command, COMPILING_LIMIT).map(drop)
}

pub struct Python;

impl Backend for Python {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "python",
            title: "Python",
            extensions: &["py"],
            comments: CommentMarks { line: "#", blocks: &[[r#"""""#; 2], ["'''"; 2]] },
            crash_messages: &[("Cannot recover from MemoryErrors", Failure::OutOfMemory)],
            missing_module_messages: &["ModuleNotFoundError", "ImportError", "pip install"],
            has_profiles: false,
            panic_heading: "exception",
            compile_error_heading: "load_error",
            how_to_fail: "raise an exception",
            time_factor: 5,
            bits_are_bools: true,
            counts_memory_slowly: true,
            counts_garbage: false,
            warm_up: Duration::ZERO,
        }
    }

    fn installation(&self, root: &Path) -> Found {
        PYTHON.find(root)
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        let python = PYTHON.find_afresh(root).ok();
        let ask = ["-c", "import sortedcontainers as it; print(it.__version__)"];
        let library = python.and_then(|python| PYTHON.run(&python.program, &ask, root).ok());
        let how_to_get = "install Python from https://www.python.org/downloads";
        let pip = toolchain::how_to_install(python, "sortedcontainers");
        vec![
            Requirement::new(Role::Tool, PYTHON.name, PYTHON.version(root), how_to_get),
            Requirement::new(Role::Debugger, "pdb", PYTHON.version(root), how_to_get),
            Requirement::new(
                Role::Library,
                "sortedcontainers",
                library.ok_or("not installed"),
                &pip,
            ),
        ]
    }

    fn build(&self, cache: &Cache, _: &Target, _: Profile) -> Result<Built> {
        compile_driver(cache, self.version(cache)?)?;
        INTERPRETER.build(cache)
    }

    /// The driver starts pdb itself.
    fn debugger(&self, _: &Path, _: &Target, program: Program) -> Result<Debugger> {
        let help = "pdb: n next line, s step in, p NAME print, c continue, q quit".to_owned();
        Ok(Debugger { program, needs_network: false, help })
    }

    fn group_files(&self) -> Vec<(&'static str, String)> {
        vec![("requirements.txt", include_str!("python/requirements.txt").into())]
    }

    fn workflow_steps(&self) -> &'static [&'static str] {
        &[
            "uses: actions/setup-python@v7\nwith: {python-version: '3.14'}",
            "run: python3 -m pip install -r requirements.txt",
        ]
    }

    fn stub(&self, challenge: &Challenge) -> String {
        stub::write(&challenge.as_passed())
    }

    fn hooks_stub(&self, challenge: &Challenge) -> Option<String> {
        Some(hooks_stub::write(challenge))
    }

    fn items(&self, code: &str) -> Vec<Item> {
        starter::items(code)
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        starter::declarations(code)
    }
}
