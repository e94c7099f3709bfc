//! Finds the technique that shapes a program.
//!
//! Most programs use several. A search that keeps a set of what it has seen is a search, and counts
//! that are then sorted are a sort, so the first that is found counts.

mod links;
mod lists;
mod lookups;
mod loops;
mod numbers;
mod pointers;
mod recursion;
mod tables;

use kata_model::challenge::Technique;

use super::program::Program;
use super::syntax::Kind;

/// Some 500 lines. The search takes more than linear time.
const MOST_NODES: usize = 4000;

/// `None` if the program has no function.
pub fn find(program: &Program) -> Option<Technique> {
    program.functions().next()?;
    if program.walk().filter(|node| node.kind != Kind::Literal).count() > MOST_NODES {
        return Some(Technique::TooLong);
    }
    let finders: [fn(&Program) -> Option<Technique>; _] = [
        |it| links::follows_parents(it).then_some(Technique::UnionFind),
        |it| links::descends_by_key(it).then_some(Technique::Trie),
        |it| it.uses(Kind::Type, "heap").then_some(Technique::Heap),
        |it| {
            pointers::binary_search(it)
                .and(lists::sorts(it).then_some(Technique::SortAndBinarySearch))
        },
        pointers::binary_search,
        recursion::find,
        |it| lists::searches(it).then_some(Technique::Search),
        tables::find,
        |it| lookups::fills_buckets(it).then_some(Technique::Buckets),
        |it| pointers::two(it).and(lists::sorts(it).then_some(Technique::SortAndTwoPointers)),
        |it| lists::sorts(it).then_some(Technique::Sort),
        |it| links::skips_nodes(it).then_some(Technique::SlowAndFast),
        lists::for_later,
        lookups::find,
        |it| loops::nest_three_deep(it).then_some(Technique::NestedLoops),
        pointers::two,
        |it| numbers::become_text(it).then_some(Technique::Text),
        loops::nesting,
        |it| lists::reverses(it).then_some(Technique::Reversal),
        numbers::bits,
        |it| numbers::are_divided(it).then_some(Technique::Division),
        loops::pass,
    ];
    finders.iter().find_map(|find| find(program)).or(Some(Technique::Formula))
}
