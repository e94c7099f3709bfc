//! Chooses tests by name, as libtest does, and tells which challenges need not even be loaded.

use crate::base::name::normalise;
use crate::project::Listing;

#[derive(Default)]
pub struct Filter {
    patterns: Vec<String>,
    skips: Vec<String>,
    is_exact: bool,
}

impl Filter {
    pub fn new(patterns: &[String], skips: &[String], is_exact: bool) -> Filter {
        let spell = |typed: &String| {
            typed.chars().map(|c| if c == ':' { c } else { normalise(c) }).collect()
        };
        Filter {
            patterns: patterns.iter().map(spell).collect(),
            skips: skips.iter().map(spell).collect(),
            is_exact,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty() && self.skips.is_empty()
    }

    pub fn selects(&self, test: &str) -> bool {
        let hits =
            |pattern: &String| if self.is_exact { test == pattern } else { test.contains(pattern) };
        (self.patterns.is_empty() || self.patterns.iter().any(hits)) && !self.skips(test)
    }

    pub fn skips(&self, test: &str) -> bool {
        self.skips.iter().any(|skip| if self.is_exact { test == skip } else { test.contains(skip) })
    }

    /// Whether a pattern points at this challenge or one of its solutions by name.
    pub fn names(&self, listing: &Listing) -> bool {
        let points_at = |pattern: &str, prefix: &str| match pattern.rsplit_once("::") {
            _ if self.is_exact => pattern.starts_with(prefix),
            Some((head, _case)) if prefix.ends_with(&format!("{head}::")) => true,
            _ => prefix.contains(pattern),
        };
        let solutions = listing
            .solutions
            .iter()
            .map(|solution| format!("{}::{}::", listing.name, solution.name));
        let mut prefixes = solutions.chain([format!("{}::", listing.name)]);
        self.patterns.is_empty()
            || prefixes
                .any(|prefix| self.patterns.iter().any(|pattern| points_at(pattern, &prefix)))
    }

    /// The patterns that may match a case's name alone, in any challenge.
    pub fn case_patterns(&self) -> impl Iterator<Item = &str> {
        self.patterns
            .iter()
            .map(String::as_str)
            .filter(|pattern| !self.is_exact && !pattern.contains("::"))
    }
}
