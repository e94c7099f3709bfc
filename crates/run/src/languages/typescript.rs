//! TypeScript. Its driver takes the types out, unchecked, and hands the rest to JavaScript's.

mod stub;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use kata_model::base::ParseError;
use kata_model::challenge::Challenge;
use kata_model::record::doctor::{Requirement, Role};

use super::compiled::{self, OUT_FOLDER};
use super::installed::Found;
use super::javascript::{HOW_TO_GET, INTERPRETER, JavaScript, packages, starter};
use super::tool::{self, is_at_least};
use super::{
    Backend, Built, Debugger, Declaration, Facts, Item, Profile, Program, Target, javascript,
};
use crate::cache::Cache;
use crate::cache::stamps::stamp;
use crate::confinement::Purpose;

static DRIVER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/typescript/driver");
const KEPT_CODE: &str = "typescript.code";
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct TypeScript;

impl Backend for TypeScript {
    fn facts(&self) -> &'static Facts {
        &Facts {
            name: "typescript",
            title: "TypeScript",
            extensions: &["ts", "mts", "cts"],
            ..javascript::FACTS
        }
    }

    fn installation(&self, root: &Path) -> Found {
        JavaScript.installation(root)
    }

    fn unavailable(&self, root: &Path) -> Option<&'static str> {
        let advice = "TypeScript needs Node 22.13 or later, or else `npm install typescript@5` \
            in the group's folder";
        JavaScript.unavailable(root).or_else(|| translator(root).is_none().then_some(advice))
    }

    fn requirements(&self, root: &Path) -> Vec<Requirement> {
        let node = INTERPRETER.tool.version(root);
        let translator = translator(root).ok_or("neither Node 22.13 nor `typescript` 5 is here");
        vec![
            Requirement::new(Role::Tool, "node", node, HOW_TO_GET),
            Requirement::new(Role::Tool, "type stripping", translator, "npm install typescript@5"),
            Requirement::new(Role::Debugger, "node inspect", node, HOW_TO_GET),
        ]
    }

    fn libraries(&self, root: &Path) -> Vec<PathBuf> {
        JavaScript.libraries(root)
    }

    fn build(&self, cache: &Cache, target: &Target, profile: Profile) -> Result<Built> {
        let driver = cache.unpack(&DRIVER)?;
        let kept = match has_own_translator(cache.root()) {
            true => PathBuf::new(),
            false => compiled_package(cache, &driver)?.join(KEPT_CODE),
        };
        Ok(JavaScript.build(cache, target, profile)?.map(|mut program| {
            program.args.insert(INTERPRETER.flags.len(), driver.join("main.cjs").into());
            program.args.push(kept.clone().into());
            program.access.reads.extend([driver, kept]);
            program
        }))
    }

    fn debugger(&self, root: &Path, target: &Target, program: Program) -> Result<Debugger> {
        JavaScript.debugger(root, target, program)
    }

    fn workflow_steps(&self) -> &'static [&'static str] {
        JavaScript.workflow_steps()
    }

    fn stub(&self, challenge: &Challenge) -> String {
        stub::write(&challenge.as_passed())
    }

    fn items(&self, code: &str) -> Vec<Item> {
        starter::items(code)
    }

    fn declarations(&self, code: &str) -> Result<Vec<Declaration>, ParseError> {
        Ok(starter::read(code)?.declarations)
    }
}

/// Says what takes the types out, if anything here can.
fn translator(root: &Path) -> Option<String> {
    INTERPRETER.tool.find(root).ok()?;
    if has_own_translator(root) {
        return Some("built into Node".to_owned());
    }
    // Version 7 is a native program, without the function that the driver calls.
    let package = packages::version(root, "typescript")?;
    is_between(&package, "5", "7").then(|| format!("the package typescript {package}"))
}

fn has_own_translator(root: &Path) -> bool {
    let has_one = |node: &str| is_between(node, "22.13", "23") || is_at_least(node, "23.2");
    INTERPRETER.tool.find(root).is_ok_and(|node| has_one(&node.version))
}

fn is_between(version: &str, least: &str, end: &str) -> bool {
    is_at_least(version, least) && !is_at_least(version, end)
}

/// The folder with the compiled code of the `typescript` package.
fn compiled_package(cache: &Cache, driver: &Path) -> Result<PathBuf> {
    let (root, version) = (cache.root(), JavaScript.version(cache)?);
    let package = packages::folder(root, "typescript").unwrap_or_default();
    let inputs = (driver, stamp(&package.join("lib/typescript.js")), &package);
    compiled::common_folder(cache, "TypeScript_translator", inputs, version, None, |scratch| {
        let mut node = INTERPRETER.tool.program(root, INTERPRETER.flags)?;
        node.access = node.access.reading(packages::readable(root)).reading([driver]);
        let mut node = node.command(Purpose::Running, cache, scratch)?;
        node.arg(driver.join("package.cjs"))
            .arg(root)
            .arg(scratch.join(OUT_FOLDER).join(KEPT_CODE));
        tool::compile(node, TIME_LIMIT)
    })
}
