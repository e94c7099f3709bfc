//! The languages that solutions are written in. Each has a folder with its tools, its build, its
//! driver and its stub, behind [`Backend`]. Nothing outside this module names one.

mod annotation;
mod attempts;
mod code;
mod comments;
mod compiled;
mod cpp;
mod debugger;
mod go;
mod hooks_stub;
mod installed;
mod interpreter;
mod java;
mod javascript;
pub mod names;
mod python;
pub mod rust;
mod starter;
pub mod stub;
mod tool;
mod typescript;

use std::ffi::OsString;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use kata_model::base::{Name, ParseError, TextFile};
use kata_model::challenge::{Challenge, Interface, Rules};
use kata_model::record::doctor::{Requirement, Role};

use crate::cache::{Cache, stamps};
use crate::confinement::{self, Access, Purpose};
use crate::protocol::Failure;
use code::Item;
use comments::CommentMarks;
use installed::Found;

pub use annotation::Annotation;
pub use attempts::Attempts;
pub use comments::Comments;
pub use debugger::Debugger;
pub use starter::{Declaration, Parameter, Starter};

/// The first is the default.
static BACKENDS: [&dyn Backend; 7] = [
    &rust::Rust,
    &python::Python,
    &javascript::JavaScript,
    &typescript::TypeScript,
    &cpp::Cpp,
    &java::Java,
    &go::Go,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(usize);

pub trait Backend: Sync {
    fn facts(&self) -> &'static Facts;

    /// The compiler or interpreter that the group's folder `root` gets.
    fn installation(&self, root: &Path) -> Found;

    /// Why its solutions cannot run on this machine, in the group's folder `root`, if they cannot.
    fn unavailable(&self, root: &Path) -> Option<&'static str> {
        self.installation(root).err()
    }

    /// What `kata doctor` lists: its tools, its debugger and its libraries. Writes no file.
    fn requirements(&self, root: &Path) -> Vec<Requirement>;

    /// The version of its tools.
    fn version(&self, cache: &Cache) -> Result<&'static str> {
        Ok(&self.installation(cache.root()).map_err(anyhow::Error::msg)?.version)
    }

    /// The installed packages that a solution may use, beyond those that its tool names.
    fn libraries(&self, _root: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The outer error is the fault of the tools; the inner one is the target's.
    fn build(&self, cache: &Cache, target: &Target, profile: Profile) -> Result<Built>;

    /// What runs `program`, a [`Profile::Debug`] build, and stops at each of [`debugger::stops`].
    fn debugger(&self, root: &Path, target: &Target, program: Program) -> Result<Debugger>;

    /// A new solution: it has the challenge's signature, loads, and fails until it is filled in.
    fn stub(&self, challenge: &Challenge) -> String;

    /// What `kata init` writes for the language's own tools: each file's path and text.
    fn group_files(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The steps that get its tools and libraries on GitHub's Ubuntu runner, each as a YAML map.
    fn workflow_steps(&self) -> &'static [&'static str] {
        &[]
    }

    /// A new hooks file. `None` if hooks cannot be written in this language.
    fn hooks_stub(&self, _challenge: &Challenge) -> Option<String> {
        None
    }

    /// The functions of starter code, or of a finished solution.
    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError>;

    /// What the code defines, in file order, for [`Attempts`] to choose from.
    fn items(&self, code: &str) -> Vec<Item>;

    /// A stub with these signatures just as `code` has them, where its types say more than a
    /// challenge's do.
    fn exact_stub(&self, _code: &str, _entries: &[Declaration]) -> Option<String> {
        None
    }
}

/// What the harness must know of a language.
pub struct Facts {
    /// As flags and JSON spell it.
    pub name: &'static str,
    /// As a sentence spells it.
    pub title: &'static str,
    /// New files get the first.
    pub extensions: &'static [&'static str],
    comments: CommentMarks,
    /// What its runtime prints before it ends a process, and the failure that each text means.
    pub crash_messages: &'static [(&'static str, Failure)],
    /// What an error says where a module or library is not there.
    pub missing_module_messages: &'static [&'static str],
    /// Whether each [`Profile`] is a program of its own. If not, one build both judges and is timed.
    pub has_profiles: bool,
    /// What text calls the verdict `panic`.
    pub panic_heading: &'static str,
    /// What text calls the verdict `compile_error`.
    pub compile_error_heading: &'static str,
    /// Completes "to give an error, …".
    pub how_to_fail: &'static str,
    /// How many times the `time_limit` it gets on generated cases.
    pub time_factor: u32,
    /// Whether exactly 0 or 1 may stand for a `bool`.
    pub bits_are_bools: bool,
    /// Whether memory is counted only on request, because that slows a call.
    pub counts_memory_slowly: bool,
    /// Whether that count includes garbage, and so can grow faster than what a method needs.
    pub counts_garbage: bool,
    /// How long a call is repeated before it is timed, so that a JIT has compiled it. The input
    /// should have some 1,000 items: a branch that it never takes has the code compiled again later.
    pub warm_up: Duration,
}

/// A solution or a hooks file, and how it is to be called.
#[derive(Clone)]
pub struct Target {
    pub source: TextFile,
    pub language: Language,
    pub interface: Interface,
    pub rules: Rules,
}

impl Target {
    /// As [`Backend::build`]. The program may also read its own source and build.
    pub fn build(&self, cache: &Cache, profile: Profile) -> Result<Built> {
        Ok(self.language.build(cache, self, profile)?.map(|mut program| {
            program.access.reads.push(cache.root().join(&self.source.path));
            program.access.reads.extend(program.build_folder.clone());
            program
        }))
    }

    /// The `time_limit`, times the language's factor.
    pub fn generated_time_limit(&self) -> Duration {
        self.rules.time_limit.saturating_mul(self.language.facts().time_factor)
    }
}

/// How a compiled language is built. All but `Release` check overflow, and so judge alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// Unoptimised, for the shortest wait after an edit.
    Quick,
    /// Unoptimised, with the line tables that a backtrace needs.
    Traced,
    /// Unoptimised, with all that a debugger needs.
    Debug,
    Optimised,
    /// As a release build would have it, for timing.
    Release,
}

/// The program, or the text of a `compile_error`.
pub type Built = Result<Program, String>;

/// A command that starts a solution's driver, or a compiler.
#[derive(Clone, Default)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// Variables to set, or with `None` to remove: no verdict may depend on the member's shell.
    pub env: &'static [(&'static str, Option<&'static str>)],
    pub access: Access,
    /// The function that it calls, if the file has none by the challenge's name.
    pub called: Option<String>,
    /// The build that it runs, which is made again if it does not start.
    pub build_folder: Option<PathBuf>,
}

impl Program {
    /// Confined, with `scratch` as its working folder.
    pub fn command(&self, purpose: Purpose, cache: &Cache, scratch: &Path) -> Result<Command> {
        let mut command = confinement::command(&self.path, purpose, &self.access, cache, scratch)
            .context("cannot confine a process; KATA_SANDBOX=off does without")?;
        tool::set_variables(command.args(&self.args), self.env);
        Ok(command)
    }
}

impl Language {
    /// What a member has who installed kata with cargo.
    pub const OF_CARGO: Language = Language(0);
    /// What a member has who installed kata's wheel.
    pub const OF_WHEEL: Language = Language(1);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..BACKENDS.len()).map(Language)
    }

    /// The language that a file's extension says.
    pub fn of(file: &Path) -> Option<Language> {
        let found = file.extension()?;
        let is_found = |extension: &&str| found.eq_ignore_ascii_case(extension);
        Language::all().find(|language| language.facts().extensions.iter().any(is_found))
    }

    /// The language that JSON spells so.
    pub fn named(name: &str) -> Option<Language> {
        Language::all().find(|language| language.facts().name == name)
    }

    /// Whether its tools work on this machine, as `kata doctor` would say. Writes no file.
    pub fn is_installed(self, root: &Path) -> bool {
        self.requirements(root).iter().all(|it| it.found || !matches!(it.role, Role::Tool))
    }

    pub fn extension(self) -> &'static str {
        self.facts().extensions[0]
    }

    /// A fingerprint of all that a solution's results depend on beyond its source, provided that
    /// [`confinement::limits_reads`]: its tool with the variables and libraries that it gets, the
    /// group's `lib/`, and kata itself. It is worked out once for each [`Cache`].
    pub fn surroundings(self, cache: &Cache) -> Result<String> {
        let tool = self.installation(cache.root()).map_err(anyhow::Error::msg)?;
        let version = self.version(cache)?;
        Ok(cache.fingerprint_once(self.facts().name, || {
            let libraries = tool.libraries.iter().cloned().chain(self.libraries(cache.root()));
            let readable = confinement::shareable(cache, libraries);
            let packages = Vec::from_iter(readable.iter().map(|it| stamps::of_packages(it)));
            let kata = (stamps::own_stamp(), confinement::limits_reads());
            (version, tool, packages, cache.lib_fingerprint(), kata)
        }))
    }
}

/// The name of the solution in a file. Only the default language drops its extension.
pub fn solution_name(file_name: &str) -> Name {
    let language = Language::of(Path::new(file_name));
    match file_name.rsplit_once('.').zip(language) {
        Some(((stem, _), language)) if language == Language::default() => Name::with_hyphens(stem),
        Some(((stem, ending), _)) => {
            Name::with_hyphens(&format!("{stem}.{}", ending.to_lowercase()))
        }
        None => Name::with_hyphens(file_name),
    }
}

impl Deref for Language {
    type Target = dyn Backend;

    fn deref(&self) -> &Self::Target {
        BACKENDS[self.0]
    }
}

impl clap::ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Language] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| Language::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.facts().name).aliases(self.facts().extensions))
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.facts().name)
    }
}
