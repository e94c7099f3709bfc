//! Finds the techniques that a program uses.
//!
//! Most programs use several. The one that shapes the whole comes first in [`Technique`]: a search
//! that keeps a set of what it has seen is a search, and counts that are then sorted are a sort.

mod containers;
mod loops;
mod recursion;

use kata_model::challenge::Technique;

use super::program::Program;
use super::syntax::Kind;

/// A technique that a program uses.
#[derive(Clone, Copy)]
pub struct Sign {
    pub technique: Technique,
    /// A narrower name for it, such as "hash set".
    pub kind: Option<&'static str>,
}

/// The most telling comes first. Empty only if the program has no function.
pub fn find(program: &Program) -> Vec<Sign> {
    let any = |technique, is_used: bool| is_used.then_some(Sign { technique, kind: None });
    let narrow = |technique, kind: Option<_>| kind.map(|_| Sign { technique, kind });
    let sorts = program.uses(Kind::Call, "sort");
    let bisects = program.uses(Kind::Call, "bisect") || loops::halves_a_range(program);
    let has_two_pointers = loops::two_pointers(program);
    let signs = [
        any(Technique::UnionFind, containers::follows_parents(program)),
        any(Technique::Trie, containers::descends_by_key(program)),
        any(Technique::Heap, program.uses(Kind::Type, "heap")),
        any(Technique::BinarySearch, bisects && !sorts),
        any(Technique::SortAndBinarySearch, bisects && sorts),
        any(Technique::Memo, recursion::is_memoised(program)),
        narrow(Technique::Recursion, recursion::kind(program)),
        any(Technique::Search, containers::works_off_a_list(program)),
        any(Technique::Table, containers::fills_a_table(program)),
        any(Technique::Buckets, containers::fills_buckets(program)),
        any(Technique::SortAndTwoPointers, sorts && has_two_pointers.is_some()),
        any(Technique::Sort, sorts),
        any(Technique::SlowAndFast, loops::skips_nodes(program)),
        narrow(Technique::Stack, containers::extra_list(program)),
        narrow(Technique::Hash, containers::lookup(program)),
        narrow(Technique::TwoPointers, has_two_pointers),
        any(Technique::Text, makes_text_of_a_number(program)),
        narrow(Technique::NestedLoops, loops::nesting(program)),
        any(Technique::Reversal, program.uses(Kind::Call, "reverse")),
        any(Technique::Bits, works_on_bits(program)),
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
}
