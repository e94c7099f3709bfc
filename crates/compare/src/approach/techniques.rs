//! Finds the techniques that a program uses.
//!
//! Most programs use several. The one that shapes the whole comes first in [`Technique`]: a search
//! that keeps a set of what it has seen is a search, and counts that are then sorted are a sort.

mod links;
mod lists;
mod lookups;
mod loops;
mod pointers;
mod recursion;
mod tables;

use kata_model::challenge::Technique;

use super::program::Program;
use super::syntax::Kind;

/// Some 500 lines. The search takes more than linear time.
const MOST_NODES: usize = 4000;

/// A technique that a program uses.
#[derive(Clone, Copy)]
pub struct Sign {
    pub technique: Technique,
    /// A narrower name for it, such as "hash set".
    pub kind: Option<&'static str>,
}

/// The most telling comes first. Empty only if the program has no function, or is too long.
pub fn find(program: &Program) -> Vec<Sign> {
    if program.walk().filter(|node| node.kind != Kind::Literal).count() > MOST_NODES {
        return Vec::new();
    }
    let any = |technique, is_used: bool| is_used.then_some(Sign { technique, kind: None });
    let narrow = |technique, kind: Option<_>| kind.map(|_| Sign { technique, kind });
    let sorts = lists::sorts(program);
    let bisects = program.uses(Kind::Call, "bisect") || pointers::halves_a_range(program);
    let two_pointers = pointers::two(program);
    let signs = [
        any(Technique::UnionFind, links::follows_parents(program)),
        any(Technique::Trie, links::descends_by_key(program)),
        any(Technique::Heap, program.uses(Kind::Type, "heap")),
        any(Technique::BinarySearch, bisects && !sorts),
        any(Technique::SortAndBinarySearch, bisects && sorts),
        any(Technique::Memo, recursion::is_memoised(program)),
        narrow(Technique::Recursion, recursion::kind(program)),
        any(Technique::Search, lists::searches(program)),
        any(Technique::Table, tables::fills_one(program)),
        any(Technique::Buckets, lookups::fills_buckets(program)),
        any(Technique::SortAndTwoPointers, sorts && two_pointers.is_some()),
        any(Technique::Sort, sorts),
        any(Technique::SlowAndFast, links::skips_nodes(program)),
        narrow(Technique::Stack, lists::extra_list(program)),
        narrow(Technique::Hash, lookups::kind(program)),
        narrow(Technique::TwoPointers, two_pointers),
        any(Technique::Text, makes_text_of_a_number(program)),
        narrow(Technique::NestedLoops, loops::nesting(program)),
        any(Technique::Reversal, lists::reverses(program)),
        any(Technique::Bits, works_on_bits(program)),
        any(Technique::Division, loops::divides(program)),
        narrow(Technique::OnePass, loops::pass(program)),
        any(Technique::Formula, program.functions().next().is_some()),
    ];
    signs.into_iter().flatten().collect()
}

fn makes_text_of_a_number(program: &Program) -> bool {
    let conversions =
        "str string tostring valueof bin tobinarystring format sprintf itoa formatint";
    program.takes_only_numbers && program.uses(Kind::Call, conversions)
}

fn works_on_bits(program: &Program) -> bool {
    program.uses(Kind::Operation, "& | ^ << >> >>>")
        || program.uses(Kind::Assign, "&= |= ^= <<= >>= >>>=")
        || program.uses(Kind::Name, "xor")
}
