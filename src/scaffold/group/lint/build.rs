//! Lists the members' Rust files as modules, each with the names that `kata` puts in scope.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PRELUDE: &str = include_str!("prelude.rs");

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (mut root, out) = (folder("CARGO_MANIFEST_DIR"), folder("OUT_DIR"));
    root.pop();

    // Only these two need the list, so a saved solution rebuilds nothing under `cargo test`.
    for asker in ["CLIPPY_ARGS", "RA_RUSTC_WRAPPER"] {
        println!("cargo::rerun-if-env-changed={asker}");
        if env::var_os(asker).is_some() {
            println!("cargo::rerun-if-changed=../challenges");
            println!("cargo::rerun-if-changed=../solutions");
        }
    }

    let folders = children(&root.join("solutions")).into_iter().chain([root.join("challenges")]);
    let files = folders.flat_map(|folder| children(&folder));
    let mut modules = format!("macro_rules! prelude {{ () => {{\n{PRELUDE}}} }}\n");
    for (index, file) in files.filter(|file| file.extension() == Some("rs".as_ref())).enumerate() {
        let Ok(text) = fs::read_to_string(&file) else { continue };
        // `include!` takes no inner attributes and no last `/** … */`, so such a file is copied.
        let module =
            if text.contains("//!") || text.contains("#![") || text.trim_end().ends_with("*/") {
                let copy = out.join(file.strip_prefix(&root).unwrap_or(&file));
                fs::create_dir_all(copy.parent().unwrap_or(&out))?;
                fs::write(&copy, text + "\n#[allow(unused, clippy::all)] use super::*;")?;
                format!("#[path = {copy:?}] mod solution;")
            } else {
                format!("mod solution {{ #[allow(unused)] use super::*; include!({file:?}); }}")
            };
        let prelude =
            "#[allow(unused)] mod prelude { prelude!(); } #[allow(unused)] use prelude::*;";
        modules += &format!("mod file_{index} {{ {prelude} {module} }}\n");
    }
    fs::write(out.join("modules.rs"), modules)
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible =
        entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '#']));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
