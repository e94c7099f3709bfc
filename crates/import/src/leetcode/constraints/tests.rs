use kata_model::base::TextFile;

use crate::{ImportRequest, Note, import};

struct Read {
    /// The lines under `constraints` that come from the page, joined by `; `.
    lines: String,
    /// The lines that come from the examples.
    guessed: Vec<String>,
    /// Without the sentence on those guesses.
    assumes: Vec<String>,
    /// That sentence.
    doubted: Option<String>,
    notes: String,
}

fn read_page(page: &str) -> Read {
    let request = ImportRequest {
        file: &TextFile::new("sample.txt", page),
        name: None,
        starter: None,
        language: None,
    };
    let imported = import(&request).unwrap();
    let (challenge, yaml) = (&imported.challenges[0].challenge, &imported.challenges[0].yaml);
    let lines = yaml.lines().skip_while(|line| *line != "constraints: |").skip(1);
    let lines = lines.map_while(|line| Some(line.strip_prefix("  ")?.to_owned()));
    let (guessed, lines): (Vec<_>, Vec<_>) =
        lines.partition(|line| line.contains("# as in the examples"));
    let mut assumes = challenge.assumes.clone();
    let doubted = assumes.pop_if(|last| last.contains("those of the examples"));
    let remark = |note: &Note| {
        if let Note::Remark(text) = note { format!("{text}\n") } else { String::new() }
    };
    Read {
        lines: lines.join("; "),
        guessed,
        assumes,
        doubted,
        notes: imported.notes.iter().map(remark).collect(),
    }
}

fn read(statement: &str, input: &str, constraints: &str) -> Read {
    read_page(&format!(
        "{statement}\nExample 1:\nInput: {input}\nOutput: 1\nConstraints:\n{constraints}"
    ))
}

const NUMS: &str = "nums = [0,1,2], k = 3";
const TEXTS: &str = r#"s = "ab", t = "ba", words = ["ab","cd"]"#;
const DIGITS: &str = r#"s = "120""#;
const TREE: &str = "root = [2,1,3], k = 1";
const GRAPH: &str = "n = 3, edges = [[0,1],[2,1]]";
const GRID: &str = "grid = [[1,2],[3,4]]";

#[test]
fn the_usual_sentences_are_put_into_the_notation() {
    #[rustfmt::skip]
    let table = [
        (NUMS, "- `1 <= k <= 10,000`.", "1 <= k <= 10000"),
        (NUMS, "-10⁹ <= nums[i] <= 2<sup>31</sup> - 1", "-10^9 <= nums[i] <= 2^31 - 1"),
        (NUMS, "k is in the range [1, 9].", "1 <= k <= 9"),
        (NUMS, "nums[i] is either -1, or an integer in the range [0, 9].", "nums[i] in [-1, 0..9]"),
        (NUMS, "All the integers of nums are unique.", "nums is distinct"),
        (NUMS, "nums[i] != nums[j] for every i != j", "nums is distinct"),
        (NUMS, "nums is sorted in non-decreasing order.", "nums is sorted"),
        (NUMS, "nums is strictly increasing.", "nums is sorted and distinct"),
        (NUMS, "nums is a permutation of [0, 1, ..., k - 1].", "nums is a permutation of 0..k - 1"),
        (NUMS, "The sum of nums does not exceed 2 * 10^4.", "sum(nums[i]) <= 2 * 10^4"),
        (NUMS, "nums.length is divisible by k.", "nums.length % k == 0"),
        (NUMS, "Answers within 10^-5 of the true one are accepted.", ""),
        (TEXTS, "s and t consist of lowercase English letters only.", "s[i] in 'a'..'z'; t[i] in 'a'..'z'"),
        (TEXTS, "words[i] contains only letters and '.'.", "words[i][j] in ['a'..'z', 'A'..'Z', '.']"),
        (TEXTS, "s has only letters (lower-case and upper-case), ',' and spaces ' '.", "s[i] in ['a'..'z', 'A'..'Z', ',', ' ']"),
        (TEXTS, "s consists of lowercase letters and parentheses.", "s[i] in ['a'..'z', '(', ')']"),
        (TEXTS, "s consists of the letters from 'a' to 'e'.", "s[i] in 'a'..'e'"),
        (TEXTS, "s consists of printable ASCII characters.", "s[i] in ' '..'~'"),
        (TEXTS, "s is either 'a' or 'b'.", "s[i] in ['a', 'b']"),
        (TEXTS, r#"words[i] is "ab", "cd" or "ef"."#, r#"words[i] in ["ab", "cd", "ef"]"#),
        (TEXTS, "The sum of words[i].length is at most 99.", "sum(words[i].length) <= 99"),
        (TEXTS, "The words in s are separated by a single space.", "s matches '([^ ]+( [^ ]+)*)?'"),
        (DIGITS, "s consists of digits and has no leading zero.", "s[i] in '0'..'9'; s matches '0?|[^0].*'"),
        (TREE, "The number of nodes in the tree is in the range [0, 10^4].", "0 <= root.nodes <= 10^4"),
        (TREE, "1 <= k <= n\nThe number of nodes in the tree is n.", "1 <= k <= n; root.nodes == n"),
        (TREE, "-100 <= Node.val <= 100", "-100 <= root.val <= 100"),
        (TREE, "All Node.val are unique.", "root is distinct"),
        (TREE, "root is guaranteed to be a valid binary search tree.", "root is sorted and distinct"),
        (GRAPH, "The input is generated such that edges represents a valid tree.", "edges is a tree on 0..n - 1"),
        ("n = 2, edges = [[2,1]]", "The graph is connected.", "edges is connected on 1..n"),
        (GRAPH, "The graph has no cycles.", "edges is acyclic"),
        (GRAPH, "There are no repeated edges.", "edges is a simple graph"),
        ("roads = [[0,1],[1,0]]", "There are no duplicate roads.", "roads is a simple directed graph"),
        (GRAPH, "edges[i] = [ui, vi]\nAll ui are distinct.", "edges[i] == [ui, vi]; all ui are distinct"),
        ("parent = [-1,0]", "0 <= parent[i] < n for i != 0", "parent is a parent array"),
        (GRID, "All the values of grid are unique.", "all grid[i][j] are distinct"),
        (GRID, "Each value grid[i][j] is unique.", "all grid[i][j] are distinct"),
        (GRID, "All the pairs grid[i] are unique.", "all grid[i] are distinct"),
        (GRID, "All the values of grid[i] are unique.", "grid[i] is distinct"),
        (TREE, "The number of nodes in the root tree is in the range [1, 9].", "1 <= root.nodes <= 9"),
        (TREE, "All the values Node.val are unique.", "root is distinct"),
        (DIGITS, "s contains only digits and may contain leading zeros.", "s[i] in '0'..'9'"),
        (GRID, "n == grid[0].length", "n == grid[i].length"),
        ("a = [[1,2]], b = [[3,4]]", "a[i].length == b[i].length == 2", "a[i].length, b[i].length == 2"),
    ];
    for (input, english, notation) in table {
        let read = read("", input, english);
        assert_eq!((read.lines.as_str(), read.assumes), (notation, Vec::new()), "{english}");
    }
}

#[test]
fn properties_combine_and_a_stricter_line_stands_for_a_looser_sentence() {
    #[rustfmt::skip]
    let table = [
        (NUMS, "nums contains distinct values sorted in ascending order.", "nums is sorted; nums is distinct"),
        ("a = [2,1], b = [3,3]", "Both a and b are non-increasing.", "a is sorted descending; b is sorted descending"),
        (GRID, "All the rows of grid are sorted in ascending order.", "grid[i] is sorted"),
        (NUMS, "nums is sorted and then rotated.", "nums is rotated sorted"),
        (NUMS, "k is an odd integer in the range [1, 9].", "1 <= k <= 9; k is odd"),
        (NUMS, "nums[i] < nums[j] for i < j", "nums is sorted and distinct"),
        (NUMS, "Either k is not zero or nums[0] > 0.", "k != 0"),
        (TEXTS, "words[i] consists of lowercase letters if it is not empty.", "words[i][j] in 'a'..'z'"),
        (TREE, "The height of the tree is at most 50.", "root.nodes <= 50"),
        (NUMS, "The answer is guaranteed to fit in a signed 32-bit integer.", "-2^31 <= result <= 2^31 - 1"),
        (NUMS, "The tests are generated so that the answer will not exceed 10^9.", "result <= 10^9"),
        (NUMS, "nums[i] != nums[i + 1] for all valid i.", "nums[i] != nums[i + 1]"),
        ("nums = [4,3], k = 3", "k is an integer from the array nums.", "k in nums"),
        (NUMS, "k does not exist in nums.", "k not in nums"),
        ("a = [1], b = [2,1]", "All the integers of a also appear in b.", "a[i] in b"),
        (TEXTS, "t is an anagram of s.", "t is a permutation of s"),
        (GRID, "grid[i] = [idi, timei]\ngrid is sorted in increasing order of timei.", "grid[i] == [idi, timei]; grid[i][1] <= grid[i + 1][1]"),
        (GRID, "There are at most 99 integers in grid.", "sum(grid[i].length) <= 99"),
        (GRAPH, "There are no self edges.", "edges[i][0] != edges[i][1]"),
        ("grid = [[0,1]]", "There is at least one 1 in grid.", "grid has at least 1 of [1]"),
        (DIGITS, "There are at least two digits in s.", "s has at least 2 of '0'..'9'"),
        (r#"grid = ["A.","B."]"#, "There is only one of each letter 'A' and 'B' in grid.", "grid has exactly 1 of 'A'; grid has exactly 1 of 'B'"),
        (NUMS, "There are at most 5 unique values in nums.", "nums has at most 5 distinct values"),
        ("nums = [4,3], k = 3", "There is at least one index i such that nums[i] >= k.", "k in nums[i]"),
        (GRID, "grid[m - 1][n - 1] == 4", "grid[-1][-1] == 4"),
        (GRID, "grid[i][i] != 2", "grid[i][i] != 2"),
        (GRID, "No two adjacent cells are equal.", "grid[i][j] != grid[i][j + 1]; grid[i][j] != grid[i + 1][j]"),
        (r#"s = "aba""#, "s is guaranteed to be palindromic.", "s is a palindrome"),
        (TEXTS, "s <= t", "s <= t; s.length <= t.length"),
        (DIGITS, "s does not contain '7'.", "s[i] not in ['7']"),
        (DIGITS, "s starts and ends with a digit.", "s matches '[0-9](.*[0-9])?'"),
    ];
    for (input, english, notation) in table {
        let read = read("", input, english);
        assert_eq!((read.lines.as_str(), read.assumes), (notation, Vec::new()), "{english}");
    }
}

#[test]
fn a_slip_of_the_page_is_read_as_it_was_meant() {
    for (input, english, notation) in [
        (NUMS, "k is the range [0, 5000].", "0 <= k <= 5000"),
        (NUMS, "k <= 5 x 10^4", "k <= 5 * 10^4"),
        (NUMS, "arr.length <= 9", "nums.length <= 9"),
        (GRID, "grid.length == gridi.length", "grid.length == grid[i].length"),
        ("startTime = 1, endTime = 2", "0 <= start < end", "0 <= startTime < endTime"),
    ] {
        let read = read("", input, english);
        assert_eq!((read.lines.as_str(), read.assumes), (notation, Vec::new()), "{english}");
    }
}

#[test]
fn story_rules_and_freedoms_are_no_preconditions() {
    for statement in [
        "You have intercepted a message, encoded as a string s.",
        "You may assume that you have as many of each coin as you like.",
        "Assume that a player scores x in a turn.",
        "It is guaranteed that under these constraints a way exists.",
        "A split is fair if:\n- There is exactly one digit on the left.",
    ] {
        assert_eq!(read(statement, DIGITS, "").assumes, [""; 0], "{statement}");
    }
    assert_eq!(read("", GRAPH, "The graph may not be connected.").assumes, [""; 0]);
    let promised = read("The input is generated such that:\n- Every fox gets home.", NUMS, "");
    assert_eq!(promised.assumes, ["Every fox gets home"]);
}

#[test]
fn a_guess_is_assumed_only_where_it_may_hide_a_rule() {
    let doubts = |input, constraints| read("", input, constraints).doubted.is_some();
    assert!(!doubts(r#"s = "ab""#, "1 <= s.length <= 9"));
    assert!(doubts(r#"s = "1+2""#, "1 <= s.length <= 9"));
    assert!(doubts(NUMS, "1 <= nums.length <= 9\n0 <= nums[i] <= 9"));
}

#[test]
fn what_cannot_be_stated_is_assumed_and_its_readable_part_kept() {
    for (input, english, kept) in [
        (NUMS, "nums is sorted and then shuffled", ""),
        (NUMS, "All the prefix sums of nums are distinct", ""),
        (NUMS, "k is 3 or the sum of nums", ""),
        (NUMS, "nums[i] == 0 if k == 1", ""),
        (NUMS, "Exactly one pair adds up to k", ""),
        (NUMS, "0 <= pricei, nums[j] <= 9", "0 <= nums[j]; nums[j] <= 9"),
        (GRID, "Each key in the grid is unique", ""),
        (GRID, "There is exactly one island in grid", ""),
        (NUMS, "nums[k - 1] == 2", ""),
        (NUMS, "The score is in the range [0, 9]", ""),
        (NUMS, "The answer exists in the array", ""),
        (NUMS, "The answer is unique", ""),
        (NUMS, "The robot never goes outside the board", ""),
        (NUMS, "A value may have at most one partner", ""),
        (TEXTS, "t is a subsequence of s", ""),
        (NUMS, "There is at least one valid answer", ""),
        (NUMS, "The product of any subarray fits in a 32-bit integer", ""),
        (NUMS, "k == 3 if and only if nums[0] == 0", ""),
        (TEXTS, "s consists of at least one 'a' and 'b'", ""),
        (DIGITS, "s consists of digits and is a multiple of three", "s[i] in '0'..'9'"),
    ] {
        let read = read("", input, english);
        assert_eq!((read.lines.as_str(), read.assumes), (kept, vec![english.to_owned()]));
    }
}

#[test]
fn a_bound_on_the_length_of_a_text_answer_stays_assumed() {
    let promise = "The length of the answer is at most 99";
    let read = read_page(&format!("Input: n = 1\nOutput: \"a\"\nConstraints:\n{promise}"));
    assert_eq!((&*read.lines, read.assumes), ("result.length <= 99", vec![promise.to_owned()]));
}

#[test]
fn a_constraint_that_an_example_breaks_is_never_written() {
    let read = read("", NUMS, "1 <= nums[i] <= 9\nnums is sorted in decreasing order");
    assert_eq!((read.lines.as_str(), read.assumes.len()), ("nums[i] <= 9", 2));
    assert!(read.notes.contains("an example breaks this, as kata reads it: 1 <= nums[i] <= 9"));
    assert!(read.guessed.contains(&"0 <= nums[i]  # as in the examples".to_owned()));
}

#[test]
fn the_prose_gives_names_sizes_and_preconditions() {
    #[rustfmt::skip]
    let table = [
        ("You are given spans, where spans[i] = [loi, hii].", "spans = [[1,2]]", "0 <= loi <= hii <= 50", "spans[i] == [loi, hii]; 0 <= loi <= hii <= 50"),
        ("Given a[i] = [x, y] and b[i] = [x, y].", "a = [[1,2]], b = [[1,2]]", "x < y", "a[i] == [x, y]; b[i].length == 2; x < y; b[i][0] < b[i][1]"),
        ("You are given an n x n grid.", GRID, "1 <= n <= 9", "grid.length == n; grid[i].length == n; 1 <= n <= 9"),
        ("You are given a matrix grid.", GRID, "", "grid[i].length == grid[0].length"),
        ("Given an array nums of length k, return it sorted.", NUMS, "", "nums.length == k"),
        ("Given an array nums of length n.", NUMS, "n == nums.length", "n == nums.length"),
        ("Given a sorted array of distinct integers and a target k, find it.", "nums = [1,4], k = 4", "", "nums is sorted; nums is distinct"),
        ("You are given a sorted array a and an array b.", "a = [1,2], b = [1,2]", "", "a is sorted"),
        ("You are given a binary string s.", r#"s = "01""#, "", "s[i] in ['0', '1']"),
        ("There is an undirected tree with n nodes.", GRAPH, "", "edges is a tree on 0..n - 1"),
        ("In other words, the towns form a tree.", GRAPH, "", "edges is a tree on 0..n - 1"),
        ("The edges form a directed acyclic graph.", GRAPH, "", "edges is acyclic"),
        ("Note that these edges never form a cycle.", GRAPH, "", "edges is acyclic"),
        ("There are no cycles.", GRAPH, "", "edges is acyclic"),
        ("Together, the edges connect all towns.", GRAPH, "", "edges is connected on 0..n - 1"),
        ("You are given a graph that may contain cycles.", GRAPH, "", ""),
        ("The values in nums form a permutation.", NUMS, "", "nums is a permutation of 0..nums.length - 1"),
        ("Given the root of a binary search tree, count its leaves.", TREE, "", "root is sorted and distinct"),
        ("Given an array nums that is not necessarily sorted.", NUMS, "", ""),
        ("In grid, 3 represents a fox.", GRID, "There is exactly one fox.", "grid has exactly 1 of [3]"),
        ("Given the root of a perfect binary tree, flip it.", TREE, "", "root is perfect"),
        ("There exist two trees with n and m nodes.", "edges1 = [[0,1]], edges2 = [[0,1],[1,2]]", "edges1[i] = [ai, bi]\nedges1.length == n - 1\nedges2.length == m - 1", "edges1[i] == [ai, bi]; edges1.length == n - 1; edges2.length == m - 1; edges1 is a tree on 0..n - 1; edges2 is a tree on 0..m - 1"),
        ("Given nums, return the number of distinct values.", NUMS, "", ""),
    ];
    for (statement, input, constraints, notation) in table {
        let read = read(statement, input, constraints);
        assert_eq!((read.lines.as_str(), read.assumes), (notation, Vec::new()), "{statement}");
    }
    for sentence in [
        "You may assume that each input has exactly one solution",
        "The test cases are generated so that an answer exists",
        "You are given an array nums that is a mountain array",
        "You are given an array nums sorted in decreasing order",
    ] {
        assert_eq!(read(sentence, NUMS, "").assumes, [sentence]);
    }
    assert_eq!(read("The edges form a forest", GRAPH, "").assumes, ["The edges form a forest"]);
}

#[test]
fn guesses_are_named() {
    let powers = read("", NUMS, "-231 <= k <= 231 - 1\nnums.length <= 5 * 105\nnums[i] <= 250");
    assert_eq!(powers.lines, "-2^31 <= k <= 2^31 - 1; nums.length <= 5 * 10^5; nums[i] <= 250");
    assert!(powers.notes.contains("read 231 as 2^31, 105 as 10^5"), "{}", powers.notes);

    let undefined = read("", NUMS, "1 <= n <= 9");
    assert_eq!(undefined.lines, "n == nums.length; 1 <= n <= 9");
    assert!(undefined.notes.contains("does not define n"));
}

#[test]
fn the_lines_of_a_class_are_checked_against_its_calls() {
    let read = read_page(
        "Implement the Shelf class:\nShelf(int size) makes it.\nint put(int at) fills a place.\n\
        Example 1:\nInput\n[\"Shelf\", \"put\", \"put\"]\n[[3], [0], [2]]\nOutput\n[null, 1, 1]\n\
        Constraints:\n0 <= at < size <= 9\nat is odd.\nAt most 100 calls will be made to put.",
    );
    assert_eq!(read.lines, "0 <= at < size <= 9; 1 <= calls <= 100");
    assert_eq!(read.assumes, ["at is odd"]);
}

#[test]
fn an_order_of_calls_is_read_for_the_method_that_it_names() {
    for (english, notation) in [
        (
            "Every call of put has a strictly increasing time.",
            "put.time is increasing across calls",
        ),
        ("The calls come in chronological order.", "time is sorted across calls"),
        ("All the values of time are unique.", "time is distinct across calls"),
    ] {
        let read = read_page(&format!(
            "Implement the Log class:\nLog() makes it.\nint put(int time) adds a line.\n\
            Example 1:\nInput\n[\"Log\", \"put\", \"put\"]\n[[], [0], [2]]\nOutput\n[null, 1, 1]\n\
            Constraints:\n{english}"
        ));
        assert_eq!((read.lines.as_str(), read.assumes), (notation, Vec::new()), "{english}");
    }
}

#[test]
fn a_huge_list_of_constraints_is_cut_short_and_says_so() {
    let read = read("", NUMS, &format!("k <= {}\n{}", "9".repeat(9_000), "k <= 5\n".repeat(5_000)));
    assert!(read.assumes.last().unwrap().contains("was not read"));
}
