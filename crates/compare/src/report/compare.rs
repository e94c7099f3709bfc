//! The output of `kata compare`: the answer, the approaches, the solutions that were timed, remarks
//! on the measurement, and those that are set aside.

pub mod answer;
pub mod tables;
pub mod units;

use itertools::Itertools;
use kata_check::report::markdown;
use kata_check::report::table::Table;
use kata_model::base::Name;
use kata_model::base::style::{STRONG, assumptions, escape_controls, paint, several};
use kata_model::record::compare::{Approach, Compared, Comparison};

/// How each kind of paragraph is written.
struct Format {
    heading: fn(&str) -> String,
    sentences: fn(&[String]) -> String,
    table: fn(&Table) -> String,
    verbatim: fn(&str) -> String,
}

/// `asked` are the solutions of which the reader wants to know where they stand.
pub fn text(comparison: &Comparison, asked: &[Name]) -> String {
    let format = Format {
        heading: |name| paint(STRONG, name) + "\n",
        sentences: |all| all.iter().map(|it| escape_controls(it) + "\n").collect(),
        table: Table::text,
        verbatim: str::to_owned,
    };
    format.write(comparison, asked)
}

pub fn markdown(comparison: &Comparison, asked: &[Name]) -> String {
    let format = Format {
        heading: markdown::heading,
        sentences: |all| markdown::text(&escape_controls(&all.join(" "))) + "\n",
        table: Table::markdown,
        verbatim: markdown::block,
    };
    format.write(comparison, asked)
}

impl Format {
    fn write(&self, comparison: &Comparison, asked: &[Name]) -> String {
        let sentences = |all: Vec<String>| (!all.is_empty()).then(|| (self.sentences)(&all));
        let table = |table: Table| (table.rows.len() > 1).then(|| (self.table)(&table));
        let verbatim = |text: String| (!text.is_empty()).then(|| (self.verbatim)(&text));
        let (heading, samples) = samples(comparison);
        let samples =
            samples.into_iter().map(|(family, sample)| vec![format!("  {family}"), sample]);
        let samples = Table::new(samples).text();
        let asked = asked.iter().filter_map(|name| comparison.solution(name));
        let paragraphs = [
            Some((self.heading)(&comparison.challenge)),
            sentences(answer::sentences(comparison)),
            sentences(asked.filter_map(|solution| place(comparison, solution)).collect()),
            table(tables::approaches(comparison)),
            sentences(basis(comparison).into_iter().collect()),
            table(tables::solutions(comparison)),
            verbatim(members(comparison)),
            verbatim(if samples.is_empty() { samples } else { format!("{heading}\n{samples}") }),
            verbatim(refutations(comparison)),
            sentences(limits(comparison).collect()),
        ];
        paragraphs.into_iter().chain(set_aside(comparison).map(verbatim)).flatten().join("\n")
    }
}

/// Where one solution stands among those that were timed in its language.
fn place(comparison: &Comparison, solution: &Compared) -> Option<String> {
    let Compared { name, language, .. } = solution;
    let is_rival = |it: &&Compared| it.language == *language && it.rank.is_some();
    let rivals = comparison.solutions.iter().filter(is_rival).collect_vec();
    let (approach, language) = (solution.approach.as_ref()?, units::language(language));
    let place = match solution.rank.zip(solution.ratio).zip(solution.ranked_at) {
        None => "It has no rank, for the reason below".to_owned(),
        Some(_) if rivals.len() == 1 => format!("No other solution in {language} was ranked"),
        Some(((1, _), _)) => {
            format!("Of the {} ranked in {language}, no other is clearly quicker", rivals.len())
        }
        Some(((rank, ratio), point)) => format!(
            "It is number {rank} of the {} ranked in {language}, at {} times the time of {}",
            rivals.len(),
            units::factor(ratio.value, point.is_estimate),
            rivals[0].name,
        ),
    };
    Some(format!("{name} takes the approach “{approach}”. {place}."))
}

/// What was timed, if anything was.
pub fn basis(comparison: &Comparison) -> Option<String> {
    let (timed, all) = (tables::timed(comparison), comparison.solutions.len());
    let why = escape_controls(comparison.no_scale_reason.as_deref().unwrap_or(""));
    let sentences = [
        comparison
            .scale
            .as_ref()
            .filter(|label| *label != "n")
            .map(|label| format!("n is {label}.")),
        (timed.len() < all).then(|| format!("Timed: {} of the {all} solutions.", timed.len())),
        match (comparison.ranked_n.map(units::count), &comparison.no_rank_reason) {
            (Some(n), _) => Some(format!("Times are for n = {n}, on each one's worst input.")),
            (None, Some(reason)) => Some(format!("Nothing is ranked, since {reason}.")),
            (None, None) => {
                Some(format!("Times are the mean of the cases. No growth is claimed: {why}."))
            }
        },
        (timed.iter().any(|it| it.ranked_at.is_some_and(|point| point.is_estimate)))
            .then(|| "A time with ~ continues the growth at smaller sizes.".to_owned()),
        (!timed.iter().map(|it| &it.language).all_equal())
            .then(|| "Ranks and ratios hold within a language.".to_owned()),
    ];
    (!timed.is_empty()).then(|| sentences.into_iter().flatten().join(" "))
}

/// Who takes each approach, unless the table of timed solutions shows them all.
fn members(comparison: &Comparison) -> String {
    let line = |Approach { name, solutions, .. }: &Approach| {
        format!("{}: {}\n", paint(STRONG, escape_controls(name)), solutions.iter().join(", "))
    };
    let are_all_shown = tables::timed(comparison).len() == comparison.solutions.len();
    comparison.approaches.iter().filter(|_| !are_all_shown).map(line).collect()
}

/// A heading, and each family that is some solution's worst with a small input of it.
pub fn samples(comparison: &Comparison) -> (String, Vec<(&str, String)>) {
    let samples = (comparison.solutions.iter())
        .filter_map(|it| Some((it.family.as_deref()?, escape_controls(it.sample.as_ref()?))));
    let heading = match comparison.families.len() {
        1 => "A small input:".to_owned(),
        tried => format!("The worst of {tried} families of input, at a small size:"),
    };
    (heading, samples.unique().collect())
}

/// A line for each claim that is ruled out, and then what the challenge assumes.
pub fn refutations(comparison: &Comparison) -> String {
    let refutation = |solution: &Compared| {
        let claim = escape_controls(&solution.claim.as_ref().filter(|it| it.ruled_out)?.text);
        let (name, growth) = (paint(STRONG, &solution.name), solution.time_growth.join(" or "));
        let family = solution.family.as_ref().filter(|_| comparison.families.len() > 1);
        let on = family.map(|family| format!(" on the family \"{family}\"")).unwrap_or_default();
        Some(format!("{name} claims {claim}, but its time grows as {growth}{on}.\n"))
    };
    let lines = comparison.solutions.iter().filter_map(refutation).join("");
    if lines.is_empty() { lines } else { lines + &assumptions(&comparison.assumes) }
}

/// Sentences on what limited the measurement.
pub fn limits(comparison: &Comparison) -> impl Iterator<Item = String> {
    let correct = comparison.solutions.iter().filter(|it| it.correct);
    let by_reason = |what: &'static str, why: fn(&Compared) -> Option<&String>| {
        let named =
            correct.clone().filter(|it| it.is_chosen).filter_map(|it| Some((why(it)?, &it.name)));
        let groups = named.into_group_map().into_iter().sorted();
        groups.map(move |(why, names)| format!("No {what} is given for {}: {why}.", several(names)))
    };
    let those = |what: &str, is_one: fn(&&Compared) -> bool| {
        let names = several(correct.clone().filter(is_one).map(|it| &it.name).collect_vec());
        (!names.is_empty()).then(|| format!("{what}: {names}."))
    };
    let unranked = by_reason("rank", |it| it.reason.as_ref().map(|reason| &reason.0));
    let beyond = comparison
        .largest_allowed_n
        .map(|n| format!("The constraints end at n = {n}. Growth is read from longer inputs too."));
    (those("Over the challenge's limits in the last check", |it| it.is_too_slow).into_iter())
        .chain(those("Unconfirmed beyond the written cases", |it| {
            it.judged_by.is_none() && !it.is_too_slow
        }))
        .chain(unranked.filter(|_| comparison.no_rank_reason.is_none()))
        .chain(by_reason("growth", |it| it.no_growth_reason.as_ref()))
        .chain(beyond)
        .chain(comparison.notes.iter().cloned())
        .map(|it| escape_controls(&it))
}

/// A paragraph for each file that is wrong, disputed or not run.
pub fn set_aside(comparison: &Comparison) -> impl Iterator<Item = String> {
    let excluded = comparison.solutions.iter().filter(|solution| !solution.correct);
    let excluded = excluded.filter_map(|it| Some((&it.name, it.reason.clone()?.0)));
    let ignored = comparison.ignored.iter().map(|it| (&it.solution, escape_controls(&it.reason)));
    let paragraph = |(name, reason)| format!("{} is set aside: {reason}\n", paint(STRONG, name));
    excluded.chain(ignored).map(paragraph)
}
