//! All that the pages of `kata site` show.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::compare::Comparison;
use super::{SetupProblem, Version};
use crate::base::Name;

#[derive(Serialize, Deserialize)]
pub struct Site {
    pub version: Version,
    /// The name of the group's folder.
    pub title: String,
    /// The tags that were asked for. Empty if all challenges were.
    pub tags: Vec<String>,
    pub pages: Vec<Page>,
    /// Those that belong to no challenge.
    pub problems: Vec<SetupProblem>,
    /// Why members are told by the names of their files, although there is a repository.
    pub no_history_reason: Option<String>,
}

/// One challenge, and how its solutions did.
#[derive(Serialize, Deserialize)]
pub struct Page {
    pub name: Name,
    /// Empty if the challenge does not load.
    pub statement: Statement,
    /// Also those that kata cannot run.
    pub sources: Vec<Source>,
    pub check: Check,
    /// By solution, the arguments of the written call that it fails, if `check` shortens them.
    pub whole_inputs: BTreeMap<Name, String>,
    /// `None` without solutions, or after a set-up problem.
    pub comparison: Option<Comparison>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Statement {
    pub title: Option<String>,
    pub source: Option<String>,
    pub description: Option<String>,
    pub tags: Vec<String>,
    pub constraints: Vec<String>,
    pub assumes: Vec<String>,
    /// The first few cases, with a line for each call.
    pub examples: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Source {
    pub name: Name,
    pub file: String,
    pub member: String,
    /// Empty if the file is not text.
    pub text: String,
    pub known_wrong: bool,
}

impl Page {
    pub fn title(&self) -> &str {
        let title = self.statement.title.as_deref().map(str::trim);
        title.filter(|title| !title.is_empty()).unwrap_or(&self.name)
    }
}
