//! The answer of a comparison, in a few sentences. The terminal, Markdown and the page all open
//! with them.

use itertools::Itertools;
use kata_model::record::compare::{Approach, Compared, Comparison, Standing};

use super::units;

/// The first says which approach wins, or why none does.
pub fn sentences(comparison: &Comparison) -> Vec<String> {
    let Comparison { approaches, winners, untried, .. } = comparison;
    let with_standing = approaches.iter().filter_map(|it| {
        Some(Ranked { approach: it, standing: it.standing.as_ref()?, timed: comparison.timed(it)? })
    });
    let ranked = with_standing.collect_vec();
    let Some(first) = ranked.first() else {
        return [without_a_winner(comparison)]
            .into_iter()
            .chain(growth(approaches))
            .chain(not_found(untried))
            .collect();
    };
    let behind = ranked[winners.len()..].iter();
    let (beside, elsewhere): (Vec<_>, Vec<_>) =
        behind.partition(|it| it.timed.language == first.timed.language);
    let leaders = listed(winners.iter().map(|name| quoted(name)));
    let verb = if winners.len() == 1 { "wins" } else { "are level" };
    let (size, language) = (size(comparison), units::language(&first.timed.language));
    let losers = listed(beside.iter().map(|it| format!("{} {}", it.name(), it.how_long())));
    let answer = match beside.is_empty() {
        true => format!("{leaders} {verb} {size}, in {language}."),
        false => format!("{leaders} {verb} {size}: in {language}, {losers}."),
    };
    let crossovers = ranked.iter().filter_map(Ranked::crossover);
    let others = elsewhere.into_iter().map(Ranked::in_its_own_language);
    let rest = others
        .chain(unshared(comparison))
        .chain(crossovers)
        .chain(growth(approaches))
        .chain(not_found(untried));
    [answer].into_iter().chain(rest).collect()
}

/// An approach that has a standing.
struct Ranked<'c> {
    approach: &'c Approach,
    standing: &'c Standing,
    timed: &'c Compared,
}

impl Ranked<'_> {
    fn name(&self) -> String {
        quoted(&self.approach.name)
    }

    fn how_long(&self) -> String {
        let is_estimate = self.timed.ranked_at.is_some_and(|point| point.is_estimate);
        let verb = if is_estimate { "would take about" } else { "takes" };
        format!("{verb} {} times as long", units::factor(self.standing.ratio.value, is_estimate))
    }

    fn in_its_own_language(&self) -> String {
        let (language, rival) =
            (units::language(&self.timed.language), quoted(&self.standing.against));
        let outcome = match self.standing.ratio.value {
            _ if self.standing.is_level => format!("is level with {rival}"),
            ratio @ ..1.0 => {
                format!("is {} times as quick as {rival}", units::factor(1.0 / ratio, false))
            }
            _ => format!("{} as {rival}", self.how_long()),
        };
        format!("In {language}, {} {outcome}.", self.name())
    }

    fn crossover(&self) -> Option<String> {
        let (n, rival) = (units::count(self.standing.crossover_n?), quoted(&self.standing.against));
        let order = if self.standing.ratio.value > 1.0 { "quicker" } else { "slower" };
        Some(format!("Up to n = {n}, {} is {order} than {rival}.", self.name()))
    }
}

fn size(comparison: &Comparison) -> String {
    match (comparison.ranked_n.map(units::count), comparison.is_ranked_at_the_limit) {
        (Some(n), true) => format!("at n = {n}, the largest allowed"),
        (Some(n), false) => format!("at n = {n}, the largest that could be timed"),
        (None, _) => "on the written cases, which may be too small to tell".to_owned(),
    }
}

fn without_a_winner(comparison: &Comparison) -> String {
    let Comparison { approaches, solutions, no_rank_reason, .. } = comparison;
    let is_correct = |name| comparison.solution(name).is_some_and(|it| it.correct);
    let sound = approaches.iter().filter(|it| it.solutions.iter().any(is_correct)).collect_vec();
    let taken = format!("{} approaches", approaches.len());
    match (&sound[..], no_rank_reason) {
        ([], _) => "No approach wins, since no solution is correct.".to_owned(),
        ([only], _) if approaches.len() == 1 => {
            format!("The one approach is {}.", quoted(&only.name))
        }
        ([only], _) => format!("Of {taken}, only {} has a correct solution.", quoted(&only.name)),
        (_, Some(reason)) => format!("No approach can be said to win, since {reason}."),
        _ if solutions.iter().all(|it| it.points.is_empty()) => {
            format!("The group took {taken}. None was timed.")
        }
        _ => "No approach can be said to win, since no two were ranked in one language.".to_owned(),
    }
}

/// Names the approaches that were ranked, but that nothing links to the winner.
fn unshared(comparison: &Comparison) -> Option<String> {
    let is_ranked = |it: &&Approach| comparison.timed(it).is_some_and(|it| it.rank.is_some());
    let apart = comparison.approaches.iter().filter(|it| it.standing.is_none()).filter(is_ranked);
    let names = listed(apart.map(|approach| quoted(&approach.name)));
    (!names.is_empty()).then(|| format!("No language is shared by the winner and {names}."))
}

fn growth(approaches: &[Approach]) -> Option<String> {
    let known = approaches.iter().filter(|it| !it.time_growth.is_empty());
    let classes = known.clone().map(|it| &it.time_growth).unique();
    let with_class = |classes: &Vec<String>| {
        let names =
            known.clone().filter(|it| it.time_growth == *classes).map(|it| quoted(&it.name));
        format!("{} for {}", classes.join(" or "), listed(names))
    };
    let all = classes.map(with_class).join("; ");
    (!all.is_empty()).then(|| format!("Time grows as {all}."))
}

fn not_found(untried: &[String]) -> Option<String> {
    let names = listed(untried.iter().map(|name| quoted(name)));
    (!untried.is_empty()).then(|| format!("Known, but not seen here: {names}."))
}

/// A name may hold a comma.
fn quoted(name: &str) -> String {
    format!("“{name}”")
}

/// As in "a, b and c".
fn listed(items: impl Iterator<Item = String>) -> String {
    match &items.collect_vec()[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        few => few.concat(),
    }
}
