//! Finds the sizes and the preconditions that a statement gives in passing.
//!
//! Only two kinds of sentence are read: one that promises something, and one that introduces the
//! input, up to where it turns to the task.

use std::sync::LazyLock;

use itertools::Itertools;
use kata_model::base::notation::clipped;
use kata_model::base::pattern;
use kata_model::challenge::constraints::MAX_LINES;

use super::properties::{self, Property, Table};
use super::sentence::{self, simplified};
use super::subjects::{Kind, Subjects};
use super::template::{Match, Reading, Templates};
use super::{MAX_SENTENCE, wordings};

/// The words with which a sentence turns from the input to the task.
const TASKS: &str = "return|find|determine|decide|check|compute|calculate|count|evaluate|design|\
    implement|write|(re)?construct|build|generate|convert|sort|reorder|rearrange|reverse|rotate|\
    remove|delete|insert|merge|partition|split|group|modify|replace|choose|pick|select|imagine|format|\
    an? ([^ ]+ ){1,2}is an?|\
    an? (move|operation|step)|in (one|each) (move|operation|step)|your (task|goal)|\
    (you|we) (can|need|must|want|have to|should|may|are (asked|allowed|tasked))";

/// Sizes and alphabets. They only add to the list of constraints, so one that cannot be written is
/// no loss.
#[rustfmt::skip]
const SIZES: &[Property] = &[
    ("", r"(?<a>\w+) [x×] (?<b>\w+)", Kind::Rows, &["<x>.length == <a>; <x>[i].length == <b>"]),
    ("", r"(?<a>[mn]) ?[*x] ?(?<b>[mn])", Kind::Rows, &["<x>.length == <a>; <x>[i].length == <b>"]),
    (r"\bbinary (string|array|matrix|grid)", "binary", Kind::Sequence, &["<x.items> in ['0', '1']", "<x.items> in [0, 1]"]),
    ("", r"matrix|grid|board", Kind::Rows, &["<x>[i].length == <x>[0].length"]),
    ("", r"of (length|size)s <a> and <b>", Kind::Sequence, &["<first>.length == <a>; <last>.length == <b>"]),
    ("", r"(of|with|has) (same |equal )?(length|size) <a>", Kind::Sequence, &["<x>.length == <a>"]),
    ("", r"(of|with|has) (?<a>\d?[nm]( [-+] 1)?) (\w+ )?(integer|element|number|string|character|point|node)s", Kind::Sequence, &["<x>.length == <a>"]),
    ("", r"(has|of) (?<set>(lowercase|uppercase|digits|letters|characters).*)", Kind::Text, &["<x.items> in <chars>"]),
];

const ROOTED: Templates = &["<x> is a rooted tree on 0..<n> - 1", "<x> is a rooted tree on 1..<n>"];

/// The sentences of a statement that may speak of its input.
pub fn sentences(statement: &str) -> Vec<String> {
    let lines = statement.lines().map(sentence::tidy).collect_vec();
    let sentences = lines.iter().flat_map(|line| sentence::split(line));
    let is_aside = |text: &&str| pattern!(r"^(For (example|instance)|Assuming)").is_match(text);
    let sentences = sentences.filter(|text| !is_aside(text)).take(MAX_LINES);
    sentences.map(|text| clipped(text, MAX_SENTENCE)).collect()
}

/// What the line above a list makes of its items.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    /// As after "The input is generated such that:".
    Promises,
    /// As after "A pair is good if:".
    Rules,
}

/// The sentences of a statement that are items of such a list.
pub fn listed_as(wanted: Listing, statement: &str) -> Vec<String> {
    let (mut found, mut listing) = (Vec::new(), None);
    for line in statement.lines().filter(|line| !line.trim().is_empty()) {
        if !line.starts_with(['-', '*', '•', '\t', ' ']) {
            let lead = line.trim_end().rsplit(". ").next().and_then(|it| it.strip_suffix(':'));
            listing = lead.and_then(listing_after);
        } else if listing == Some(wanted) {
            found.extend(sentences(line));
        }
    }
    found
}

fn listing_after(lead: &str) -> Option<Listing> {
    let defines = pattern!(
        r"(?i)\b(if|then|such that|called|defined|rules?|operations?|conditions?|satisf\w+|must|way)\b"
    );
    if pattern!(r"(?i)\b(guaranteed|assume|(input|test).* generated)\b").is_match(lead)
        && !lead.contains("defined")
    {
        Some(Listing::Promises)
    } else {
        let is_of_input = pattern!(r"(?i)\bgiven\b").is_match(lead) && !lead.contains("find");
        (defines.is_match(lead) && !is_of_input).then_some(Listing::Rules)
    }
}

/// The readings of each size or alphabet that a sentence gives.
pub fn sizes(sentence: &str, subjects: &Subjects) -> Vec<Vec<Reading>> {
    static TABLE: LazyLock<Table> = LazyLock::new(|| Table::new(SIZES));
    let phrases = introduction(sentence, subjects).map(|text| phrases(&text)).unwrap_or_default();
    let of_phrase = |(phrase, _): &(String, String)| {
        let (cues, _) = properties::find(&[&TABLE], phrase, subjects);
        cues.iter().filter_map(|cue| cue.in_passing(phrase, subjects)).collect_vec()
    };
    phrases.iter().flat_map(of_phrase).collect()
}

/// Whether a sentence promises something about the input or the answer.
pub fn is_promise(sentence: &str, subjects: &Subjects) -> bool {
    let certain = pattern!(
        r"(?i)\b(it( is|'s)|you are) (also )?guaranteed|\b(input|test|graph).* generated (such|so|in|that)\b|\b(input|test ?cases?|there) (\w+ )?will (always|never|not)\b|\balways (exists?|valid|possible)\b|^[^,]*\balways (has|have)\b|\bwill (always|only) be (called|valid)|^(every|each|all|exactly one)\b.{0,60}\b(appear|occur)s? (exactly |only )?(once|twice|\w+ times)"
    );
    // These words also set up a story, as in "assume that a player hits x pins".
    let possible = pattern!(r"(?i)guaranteed|\b(may|can|should|to) (\w+ )?assume\b|^assume\b");
    let topic = pattern!(
        r"(?i)\b(input|test|array|string|list|tree|graph|grid|matrix|node|element|value|number|integer|call|operation|answer|solution|result|output|exist|valid|unique|distinct|always|never|there (is|are) no|least|exactly|fit)s?\b"
    );
    let is_on_topic =
        || topic.is_match(sentence) || !subjects.named_in(sentence, Kind::Sequence).is_empty();
    certain.is_match(sentence) || possible.is_match(sentence) && is_on_topic()
}

/// The readings of each precondition in a sentence that introduces the input. One with none cannot
/// be stated.
pub fn conditions(sentence: &str, subjects: &Subjects) -> Vec<Vec<Reading>> {
    let Some(text) = introduction(sentence, subjects) else { return Vec::new() };
    let has_property = pattern!(
        r"\b(is|has)( an?)? (distinct|sorted|strictly (in|de)creasing|ascending|descending|permutation)\b"
    );
    let mut found = Vec::new();
    for (phrase, clause) in phrases(&text) {
        found.extend(properties::in_passing(&phrase, subjects));
        if has_property.is_match(&clause) {
            let last = pattern!(r"^.*(\] and|, and) ").replace(&clause, "");
            let mut readings = wordings::readings(&last, subjects);
            if readings.is_empty() {
                let each = properties::in_passing(&last, subjects).into_iter();
                readings = each.exactly_one().unwrap_or_default();
            }
            found.push(readings);
        }
        let parent = pattern!(r"\bis (direct )?(parent|boss) of|\[par\w*, ").captures(&clause);
        let paths = subjects.named_in(&phrase, Kind::Edges);
        if let Some(groups) = parent.filter(|_| !paths.is_empty()) {
            let found_parent = Match { groups, clause: &clause, paths, is_story: true, subjects };
            found.push(found_parent.readings(ROOTED));
        }
    }
    // Read whole, the sentence may say more exactly what its cues speak of.
    if !found.is_empty() && !sentence.to_lowercase().contains("given") {
        let whole = wordings::readings(&simplified(sentence), subjects);
        for readings in &mut found {
            readings.splice(0..0, whole.iter().cloned());
        }
    }
    found
}

/// The part of a sentence that says what the input is, simplified.
fn introduction(sentence: &str, subjects: &Subjects) -> Option<String> {
    let task = pattern!(&format!(r"(?i)(^|[,;] |\band |\bthen )({TASKS})\b"));
    let given = &sentence[..task.find(sentence).map_or(sentence.len(), |task| task.start())];
    let opening = pattern!(
        r"^(\w+, )?([Gg]iven|There (is|are|exists?)|(You|We) have (an?|two|three|some|\w)|(In|On|Consider) an? \w ?[x*] ?\w|No two \w+ (are|have|share|overlap)|All (the )?given|(In other words, t|T)he \w+ form a tree)\b|\b(are|'re|is) (also )?given\b"
    );
    let subject = pattern!(
        r"^(?:Note(?: that|:) |\w+, )?(?i:(?:all|the|these|each|every|both) (?:the |given |input )*(?:array |string |list |\w+ (?:of|in) )?)?(\w+)(?:\[\w\])* (?:never |always |will |do(?:es)? not )?(?:is|are|be|has|have|contains?|consists?|forms?|makes?|describes?|represents?|connects?|leads?)\b"
    );
    let is_input = |word: &str| {
        !subjects.named_in(word, Kind::Sequence).is_empty()
            || ["graph", "tree", "node", "array", "edges", "network"].contains(&word)
    };
    (opening.is_match(given)
        || subject
            .captures(given)
            .is_some_and(|found| is_input(&found[1]) && !given.contains(" if ")))
    .then(|| simplified(given))
}

/// Cuts "an array a where …, and a string s" into a phrase for each thing, with its `where` clause.
fn phrases(text: &str) -> Vec<(String, String)> {
    let marked = pattern!(r"(?:,? and|,|along with|as well as) (an?|another|two|three) ")
        .replace_all(text, "\n$1 ");
    let cut = |phrase: &str| {
        let mut halves =
            pattern!(r",? (where|such that|in which|representing|denoting|indicating) ")
                .splitn(phrase, 2);
        let mut next = || halves.next().unwrap_or_default().to_owned();
        (next(), next())
    };
    marked.lines().map(cut).collect()
}
