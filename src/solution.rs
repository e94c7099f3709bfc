//! A solution: one file that holds one approach, in one language.

pub mod rust;
pub mod stub;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::base::Name;
use crate::platform;

#[derive(Clone, Debug)]
pub struct Solution {
    /// The file's stem for Rust; other languages keep their extension.
    pub name: Name,
    /// Relative to the root.
    pub file: PathBuf,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "py")]
    Python,
    #[value(name = "javascript", alias = "js")]
    JavaScript,
}

impl Solution {
    /// `None` for a file in no known language.
    pub fn at(file: PathBuf) -> Option<Solution> {
        let language = Language::of(&file)?;
        let stem = file.file_stem()?.to_string_lossy();
        let name = match language {
            Language::Rust => Name::new(&stem),
            _ => Name::new(&format!("{stem}.{}", language.extension())),
        };
        Some(Solution { name, file, language })
    }
}

impl Language {
    pub const ALL: [Language; 3] = [Language::Rust, Language::Python, Language::JavaScript];

    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?;
        Language::ALL
            .into_iter()
            .find(|language| extension.eq_ignore_ascii_case(language.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::Python => "py",
            Language::JavaScript => "js",
        }
    }

    pub fn interpreter(self) -> Option<&'static str> {
        match self {
            Language::Rust => None,
            Language::Python => Some(platform::PYTHON),
            Language::JavaScript => Some("node"),
        }
    }

    /// The interpreter that this language needs and `PATH` lacks.
    pub fn missing_interpreter(self) -> Option<&'static str> {
        static MISSING: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let needed = Language::ALL.into_iter().filter_map(Language::interpreter);
            needed.filter(|program| which::which(program).is_err()).collect()
        });
        self.interpreter().filter(|program| MISSING.contains(program))
    }

    /// The first comment line, which by convention describes the approach.
    pub fn description(self, source: &str) -> Option<String> {
        let comments = self.lines(source).filter_map(|line| line.comment);
        let mut texts = comments
            .map(|text| text.trim_matches(|c: char| "/*!#\"".contains(c) || c.is_whitespace()));
        // LeetCode's starter code opens with the commented-out definition of a node.
        texts
            .find(|text| !text.is_empty())
            .filter(|text| !text.starts_with("Definition for"))
            .map(str::to_owned)
    }

    /// Lines that are neither blank nor comments.
    pub fn lines_of_code(self, source: &str) -> usize {
        self.lines(source).filter(|line| line.comment.is_none()).count()
    }

    fn lines(self, source: &str) -> impl Iterator<Item = Line<'_>> {
        let (remark, open, close) = match self {
            Language::Python => ("#", "\"\"\"", "\"\"\""),
            Language::Rust | Language::JavaScript => ("//", "/*", "*/"),
        };
        let lines = source
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with("#!/"));
        lines.scan(false, move |in_block, line| {
            let inside = if *in_block { Some(line) } else { line.strip_prefix(open) };
            *in_block = inside.is_some_and(|text| !text.contains(close));
            Some(Line { comment: inside.or_else(|| line.strip_prefix(remark)) })
        })
    }
}

struct Line<'a> {
    /// `None` for a line of code.
    comment: Option<&'a str>,
}
