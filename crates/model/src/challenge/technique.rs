//! What kata can see a solution do, on any problem.

/// Declares each technique with its key, its name in plain words, and any wider one that it is a
/// kind of.
macro_rules! techniques {
    ($($technique:ident $key:literal $words:literal $(in $wider:ident)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Technique {
            $($technique,)*
        }

        impl Technique {
            /// Each as a challenge spells it.
            pub const KEYS: &[(&str, Technique)] = &[$(($key, Technique::$technique),)*];

            pub fn words(self) -> &'static str {
                match self {
                    $(Technique::$technique => $words,)*
                }
            }

            /// The technique that this is a kind of, or else itself.
            pub fn widest(self) -> Technique {
                match self {
                    $($(Technique::$technique => Technique::$wider,)?)*
                    widest => widest,
                }
            }
        }
    };
}

techniques! {
    TooLong "too_long" "too long to tell",
    UnionFind "union_find" "union-find",
    Trie "trie" "trie",
    Heap "heap" "heap",
    SortAndBinarySearch "sort_binary_search" "sort, then binary search",
    BinarySearch "binary_search" "binary search",
    TwoSearches "two_searches" "two binary searches" in BinarySearch,
    Memo "memo" "memoised recursion",
    Recursion "recursion" "recursion",
    Backtracking "backtracking" "backtracking" in Recursion,
    InOrder "in_order" "in-order traversal" in Recursion,
    Search "search" "search with a stack or queue",
    Table "table" "table of partial results",
    OneRow "one_row" "one row of partial results" in Table,
    Buckets "buckets" "buckets",
    SortAndTwoPointers "sort_two_pointers" "sort, then two pointers",
    Sort "sort" "sort",
    SlowAndFast "slow_fast" "slow and fast pointers",
    Stack "stack" "stack",
    ListCopy "list_copy" "copy into a list" in Stack,
    Hash "hash" "hash map",
    HashWindow "hash_window" "sliding window with a hash map" in Hash,
    HashSet "hash_set" "hash set" in Hash,
    CountingArray "counting_array" "counting in an array" in Hash,
    TwoPointers "two_pointers" "two pointers",
    Window "window" "sliding window" in TwoPointers,
    Text "text" "digits as text",
    NestedLoops "nested_loops" "nested loops",
    EveryPair "every_pair" "every pair" in NestedLoops,
    Reversal "reversal" "reversal",
    Bits "bits" "bit operations",
    LowestBit "lowest_bit" "clear the lowest set bit" in Bits,
    Division "division" "one pass with division",
    OnePass "one_pass" "one pass",
    CountFirst "count_first" "count the nodes first" in OnePass,
    Rolling "rolling" "rolling variables" in OnePass,
    Backwards "backwards" "one pass backwards" in OnePass,
    Formula "formula" "formula or built-in",
}
