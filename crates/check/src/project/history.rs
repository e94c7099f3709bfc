//! What git knows of a group's folder: which files changed, and who added each.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_model::base::git::git;
use kata_model::base::name::{composed, same_identifier};

use super::file_names::comparable;

const HOW_TO_DEEPEN: &str =
    "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`";

/// The files below `root` that differ from the merge base with `revision`, committed or not. A
/// renamed file is there under both names.
pub fn changed(root: &Path, revision: &str) -> Result<Vec<PathBuf>> {
    let is_shallow = is_shallow(root).context("`--changed` needs a git repository")?;
    let commit = format!("{revision}^{{commit}}");
    let commit = git(root, &["rev-parse", "--verify", "--end-of-options", &commit]);
    let base = match commit.map(|commit| git(root, &["merge-base", &commit, "HEAD"])) {
        Ok(Ok(base)) => base,
        _ if is_shallow => {
            bail!("this clone is shallow, and has no merge base with `{revision}`; {HOW_TO_DEEPEN}")
        }
        Ok(Err(_)) => bail!("`{revision}` has no commit in common with HEAD"),
        Err(_) => bail!("git knows no branch or commit `{revision}`"),
    };
    let tracked =
        git(root, &["diff", "-z", "--name-only", "--no-renames", "--relative", &base, "--"])?;
    let untracked = git(root, &["ls-files", "-z", "--others", "--exclude-standard"])?;
    Ok((tracked + &untracked).split_terminator('\0').map(PathBuf::from).collect())
}

/// The author of the commit that added each file, by the file's present path.
#[derive(Default)]
pub struct Members {
    /// From the top of the repository to the group's root.
    prefix: PathBuf,
    added: HashMap<PathBuf, String>,
}

impl Members {
    /// Knows of no file outside a repository, or in one without commits.
    pub fn read(root: &Path) -> Result<Members> {
        let Ok(prefix) = git(root, &["rev-parse", "--show-prefix"]) else {
            return Ok(Members::default());
        };
        // A shallow clone's oldest commit would seem to have added every file.
        ensure!(!is_shallow(root)?, "this clone is shallow; {HOW_TO_DEEPEN}");
        // No path limits the log, since a solution may have been moved here from anywhere.
        let flags = "log -z --format=%x01%aN --name-status --diff-filter=AR --find-renames --root \
            --reverse --topo-order --no-relative --no-show-signature --encoding=UTF-8 \
            --ignore-missing HEAD --";
        let log = git(root, &Vec::from_iter(flags.split(' ')))?;
        Ok(Members { prefix: prefix.into(), added: replay(&log) })
    }

    /// The author who added `file`, or else its stem.
    pub fn of(&self, file: &Path) -> String {
        let author = self.added.get(&comparable(&self.prefix.join(file)));
        author.map_or_else(|| stem(file), String::clone)
    }
}

/// Reads a log whose fields are `\x01AUTHOR`, then `A, PATH` or `R…, OLD, NEW` for each file.
fn replay(log: &str) -> HashMap<PathBuf, String> {
    let (mut added, mut author) = (HashMap::<PathBuf, String>::new(), "");
    let log = composed(log);
    let mut fields = log.split('\0');
    while let Some(field) = fields.next().map(str::trim_start) {
        if let Some(name) = field.strip_prefix('\x01') {
            author = name;
            continue;
        }
        let old = if field.starts_with('R') { fields.next().map(Path::new) } else { None };
        let Some(new) = fields.next().map(Path::new) else { break };
        let old = old.filter(|old| is_same_solution(old, new, field == "R100", author));
        let origin = old.and_then(|old| added.get(old)).map_or(author, String::as_str).to_owned();
        added.insert(new.to_owned(), origin);
    }
    added
}

/// Whether `author` really renamed `old` to `new`. Git reports a rename whenever a deleted and an
/// added file are half alike, as two members' solutions to one problem often are.
fn is_same_solution(old: &Path, new: &Path, is_identical: bool, author: &str) -> bool {
    let has_authors_name = author.split(' ').any(|word| same_identifier(word, &stem(new)));
    old.file_name() == new.file_name() || is_identical && !has_authors_name
}

fn stem(file: &Path) -> String {
    composed(&file.file_stem().unwrap_or_default().to_string_lossy())
}

fn is_shallow(root: &Path) -> Result<bool> {
    Ok(git(root, &["rev-parse", "--is-shallow-repository"])? == "true")
}
