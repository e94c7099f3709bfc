//! A comparison with its paths numbered, so that working it out takes no searching.

use std::cmp::Reverse;
use std::convert::Infallible;

use crate::challenge::constraints::{Expr, Number, Path, Relation, Rule};

pub struct Comparison<'c> {
    /// No two are equal, and the first has every letter that any has.
    pub paths: Vec<&'c Path>,
    pub left: Expr<usize>,
    pub relation: Relation,
    pub right: Expr<usize>,
}

impl<'c> Comparison<'c> {
    pub fn of(rule: &'c Rule) -> Option<Comparison<'c>> {
        let Rule::Compare(left, relation, right) = rule else { return None };
        let mut paths = Vec::new();
        for path in rule.paths() {
            if !paths.contains(&path) {
                paths.push(path);
            }
        }
        paths.sort_by_key(|path| Reverse(path.letters().count()));
        let mut numbered = |path: &Path| {
            Ok::<_, Infallible>(Expr::Leaf(paths.iter().take_while(|p| **p != path).count()))
        };
        let (Ok(left), Ok(right)) = (left.replace(&mut numbered), right.replace(&mut numbered));
        Some(Comparison { paths, left, relation: *relation, right })
    }

    /// It holds, too, when one of its paths has no value.
    pub fn holds(&self, value_of: &impl Fn(&usize) -> Option<Number>) -> bool {
        match (self.left.evaluate(value_of), self.right.evaluate(value_of)) {
            (Some(left), Some(right)) => self.relation.holds(left, right),
            _ => true,
        }
    }
}
