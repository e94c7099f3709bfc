//! Builds a Java solution, and the driver if it is missing.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::toolchain::{self, JAVAC, SMALL_RESERVES};
use super::{kept_compiler, nodes, source};
use crate::cache::{self, Cache};
use crate::confinement::Purpose;
use crate::languages::compiled::{self, Compilation, Compiled, OUT_FOLDER};
use crate::languages::{Built, Program, Target, tool};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const DRIVER_NAME: &str = "Java_driver";
/// Every solution is compiled under this name, by which the driver knows its frames.
const FILE: &str = "Solution.java";
/// The compiler's own classes, ready to be mapped into memory. It halves the time of a build.
const ARCHIVE: &str = "javac.jsa";

/// For the virtual machine that a compiler runs in.
const COMPILER_RUNTIME_FLAGS: &str = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:+ExitOnOutOfMemoryError -Xlog:disable -Xss16m -Xmn32m -Xmx512m -Dfile.encoding=UTF-8 -Duser.language=en";
const COMPILER_FLAGS: &str = "-encoding UTF-8 -proc:none -g -parameters -nowarn -Xmaxerrs 5";
/// A solution cannot catch the end of its memory, and a repeated exception keeps its line.
const RUNTIME_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:+ExitOnOutOfMemoryError \
    -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US";
/// With inlining, the driver would keep the JIT from the solution for much of a second.
const PLAIN_DRIVER: [&str; 2] =
    ["-XX:CompileCommand=quiet", "-XX:CompileCommand=dontinline,kata.driver.*::*"];
/// The heap is the memory limit and twice this: for young objects, and for the driver's own.
const SPARE_MIB: u64 = 64;

/// The driver and the classes that LeetCode has in scope: each file's path and text.
static DRIVER: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/java/driver");
    let written = FILES.files().map(|file| (file.path().to_owned(), file.contents().to_owned()));
    written.chain(nodes::files()).collect()
});

struct Build<'a> {
    cache: &'a Cache,
    version: &'static str,
    file: &'a Path,
    imports: String,
    code: String,
}

pub fn build(cache: &Cache, target: &Target) -> Result<Built> {
    let (file, imports) = (&target.source.path, source::imports(&target.interface));
    let jdk = JAVAC.find(cache.root()).map_err(anyhow::Error::msg)?;
    let build = Build {
        cache,
        version: &jdk.version,
        file,
        imports,
        code: source::loosened(&target.source.text),
    };
    // The driver is needed to run, so it is looked for even if the solution is built.
    let driver = build.common(None)?;
    let inputs = (&build.imports, &build.code, COMPILER_FLAGS, driver.file_name());
    let folder = cache.build_folder(file, "classes", inputs);

    let heap = (target.rules.memory_limit >> 20) + 2 * SPARE_MIB;
    let class_path = env::join_paths([&driver, &folder]);
    let class_path = class_path.context("Java cannot use this build folder; set KATA_BUILD_DIR")?;
    let mut program = toolchain::program(
        cache.root(),
        "java",
        RUNTIME_FLAGS.split_whitespace().chain(PLAIN_DRIVER).chain(SMALL_RESERVES),
    )?;
    program.access.reads.push(driver);
    program.args.extend([format!("-Xmx{heap}m").into(), format!("-Xmn{SPARE_MIB}m").into()]);
    program.args.extend(["-classpath".into(), class_path, "kata.driver.Main".into()]);
    program.args.push(folder.clone().into());
    compiled::build(cache, jdk, &build, folder, program)
}

impl Compilation for Build<'_> {
    type Common = PathBuf;

    fn file(&self) -> &Path {
        self.file
    }

    fn common(&self, damaged: Option<PathBuf>) -> Result<PathBuf> {
        if damaged.is_some() {
            kept_compiler::end_all();
        }
        let compile = |scratch: &Path| {
            DRIVER.iter().try_for_each(|(path, text)| cache::write(&scratch.join(path), text))?;
            // By default, the first `+` of strings costs every process some 30 ms.
            let mut args = vec![OsString::from("-XDstringConcat=inline")];
            args.extend(DRIVER.iter().map(|(path, _)| path.into()));
            let archiving = format!("-J-XX:ArchiveClassesAtExit={OUT_FOLDER}/{ARCHIVE}").into();
            // Not every JDK can write an archive.
            match javac(self.cache, scratch, args.iter().chain([&archiving]))? {
                Ok(()) => Ok(Ok(())),
                Err(_) => javac(self.cache, scratch, &args),
            }
        };
        let inputs = (&*DRIVER, COMPILER_FLAGS, COMPILER_RUNTIME_FLAGS);
        compiled::common_folder(self.cache, DRIVER_NAME, inputs, self.version, damaged, compile)
    }

    fn compile(&self, driver: &PathBuf, scratch: &Path) -> Result<Compiled> {
        Ok(self.compile_code(&self.code, driver, scratch)?.map_err(|errors| {
            // The imports are on line 1, which an error may quote and point into.
            let indent = format!("\n{}", " ".repeat(self.imports.len()));
            let errors = errors.replace(&self.imports, "").replace(&indent, "\n");
            let errors = errors.replace(&format!("{FILE}:"), &format!("{}:", self.file.display()));
            let own = errors.lines().filter(|line| !line.starts_with("Note: "));
            own.chain(toolchain::advice(&errors, self.version).as_deref()).join("\n")
        }))
    }

    fn compile_empty(&self, driver: &PathBuf, scratch: &Path) -> Result<Compiled> {
        self.compile_code(
            "interface Solution { Pair<ListNode, TreeNode> f(Node n); }",
            driver,
            scratch,
        )
    }
}

impl Build<'_> {
    /// The source stays beside its classes, for a debugger.
    fn compile_code(&self, code: &str, driver: &Path, scratch: &Path) -> Result<Compiled> {
        let out = scratch.join(OUT_FOLDER);
        cache::children(&out).try_for_each(fs::remove_file)?;
        fs::write(out.join(FILE), code)?;
        let source = format!("{}{code}", self.imports);
        let classes = kept_compiler::compile(&self.compiler(driver)?, self.cache, &source)?;
        // A class can have a name that no file can.
        let write = |(name, bytes)| {
            let written = fs::write(out.join(format!("{name}.class")), bytes);
            written.map_err(|error| format!("{FILE}: cannot write the class `{name}`: {error}"))
        };
        Ok(classes.and_then(|classes| classes.into_iter().try_for_each(write)))
    }

    fn compiler(&self, driver: &Path) -> Result<Program> {
        let mut java = toolchain::program(self.cache.root(), "java", compiler_runtime_flags())?;
        let mut archive = OsString::from("-XX:SharedArchiveFile=");
        archive.push(driver.join(ARCHIVE));
        java.args.extend([
            archive,
            "-classpath".into(),
            driver.into(),
            "kata.driver.KeptCompiler".into(),
        ]);
        java.args.extend(COMPILER_FLAGS.split_whitespace().map(OsString::from));
        java.access.reads.push(driver.to_owned());
        Ok(java)
    }
}

fn compiler_runtime_flags() -> impl Iterator<Item = &'static str> {
    COMPILER_RUNTIME_FLAGS.split_whitespace().chain(SMALL_RESERVES)
}

fn javac(
    cache: &Cache,
    scratch: &Path,
    args: impl IntoIterator<Item: AsRef<OsStr>>,
) -> Result<Compiled> {
    let javac = JAVAC.program(cache.root(), COMPILER_FLAGS.split_whitespace())?;
    let mut javac = javac.command(Purpose::Compiling, cache, scratch)?;
    javac.args(compiler_runtime_flags().map(|flag| format!("-J{flag}")));
    javac.args(["-d", OUT_FOLDER]).args(args);
    tool::compile(javac, TIME_LIMIT)
}
