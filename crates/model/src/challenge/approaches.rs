//! The key `approaches`: the known ways to solve a challenge, and what kata recognises each by.

use crate::base::ParseError;
use crate::base::name::suggest;
use crate::base::notation::clipped;
use crate::yaml::Node;

use super::keys::one_or_many;

#[derive(Clone, Debug)]
pub struct KnownApproach {
    pub name: String,
    /// Empty if only an `approach:` comment can show that a solution takes it.
    pub techniques: Vec<Technique>,
}

/// What kata can see a solution do, on any problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    UnionFind,
    Trie,
    Heap,
    BinarySearch,
    SortAndBinarySearch,
    Memo,
    Recursion,
    Search,
    Table,
    Buckets,
    SortAndTwoPointers,
    Sort,
    SlowAndFast,
    Stack,
    Hash,
    TwoPointers,
    Text,
    NestedLoops,
    Reversal,
    Bits,
    Division,
    OnePass,
    Formula,
}

/// Each as a challenge spells it, and in plain words.
const TECHNIQUES: [(Technique, &str, &str); 23] = [
    (Technique::UnionFind, "union_find", "union-find"),
    (Technique::Trie, "trie", "trie"),
    (Technique::Heap, "heap", "heap"),
    (Technique::BinarySearch, "binary_search", "binary search"),
    (Technique::SortAndBinarySearch, "sort_binary_search", "sort, then binary search"),
    (Technique::Memo, "memo", "memoised recursion"),
    (Technique::Recursion, "recursion", "recursion"),
    (Technique::Search, "search", "search with a stack or queue"),
    (Technique::Table, "table", "table of partial results"),
    (Technique::Buckets, "buckets", "buckets"),
    (Technique::SortAndTwoPointers, "sort_two_pointers", "sort, then two pointers"),
    (Technique::Sort, "sort", "sort"),
    (Technique::SlowAndFast, "slow_fast", "slow and fast pointers"),
    (Technique::Stack, "stack", "stack or list"),
    (Technique::Hash, "hash", "hash map"),
    (Technique::TwoPointers, "two_pointers", "two pointers"),
    (Technique::Text, "text", "digits as text"),
    (Technique::NestedLoops, "nested_loops", "nested loops"),
    (Technique::Reversal, "reversal", "reversal"),
    (Technique::Bits, "bits", "bit operations"),
    (Technique::Division, "division", "one pass with division"),
    (Technique::OnePass, "one_pass", "one pass"),
    (Technique::Formula, "formula", "formula or built-in"),
];

impl Technique {
    pub fn words(self) -> &'static str {
        TECHNIQUES[self as usize].2
    }

    fn read(node: &Node) -> Result<Technique, ParseError> {
        let typed = node.text()?;
        let found = TECHNIQUES.into_iter().find(|(_, key, _)| *key == typed);
        found.map(|(technique, ..)| technique).ok_or_else(|| {
            let hint = suggest(typed, TECHNIQUES.map(|(_, key, _)| key));
            node.error(format!("unknown technique `{}`{hint}", clipped(typed, 40)))
        })
    }
}

pub(super) fn read(node: &Node) -> Result<Vec<KnownApproach>, ParseError> {
    let mut known = Vec::<KnownApproach>::new();
    for (name, value) in node.map("each approach's name and technique, as in `counting: hash`")? {
        let techniques = one_or_many(value, Technique::read)?;
        let shares_one = |it: &&KnownApproach| techniques.iter().any(|t| it.techniques.contains(t));
        if let Some(KnownApproach { name, .. }) = known.iter().find(shares_one) {
            return Err(value.error(format!("`{}` has this technique too", clipped(name, 40))));
        }
        known.push(KnownApproach { name: name.text()?.trim().to_owned(), techniques });
    }
    Ok(known)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_is_in_the_order_of_the_techniques() {
        for (index, (technique, ..)) in super::TECHNIQUES.into_iter().enumerate() {
            assert_eq!(technique as usize, index);
        }
    }
}
