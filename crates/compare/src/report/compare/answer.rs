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
    let behind = ranked.iter().filter(|it| !winners.contains(&it.approach.name));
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
    let crossovers = ranked.iter().filter_map(|it| it.crossover(&first.timed.language));
    let others = elsewhere.into_iter().map(Ranked::in_its_own_language);
    let rest = others
        .chain(left_out(comparison))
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

    fn crossover(&self, winners_language: &str) -> Option<String> {
        let (n, rival) = (units::count(self.standing.crossover_n?), quoted(&self.standing.against));
        let order = if self.standing.ratio.value > 1.0 { "quicker" } else { "slower" };
        let language = Some(&*self.timed.language).filter(|&it| it != winners_language);
        let place = language.map(|it| format!(" in {}", units::language(it))).unwrap_or_default();
        Some(format!("Up to n = {n}, {} is {order} than {rival}{place}.", self.name()))
    }
}

fn size(comparison: &Comparison) -> String {
    let Some(n) = comparison.ranked_n else {
        return "on the written cases, which may be too small to tell".to_owned();
    };
    let allowed = match comparison.n_limit {
        Some(limit) if limit == n => ", the largest allowed".to_owned(),
        Some(limit) => format!(", where {} is allowed", units::count(limit)),
        None => String::new(),
    };
    format!("at n = {}{allowed}", units::count(n))
}

fn without_a_winner(comparison: &Comparison) -> String {
    let Comparison { approaches, solutions, no_rank_reason, .. } = comparison;
    let sound = approaches.iter().filter(|it| has_a_correct_one(comparison, it)).collect_vec();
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

/// Names the approaches that have no standing, with the reason.
fn left_out(comparison: &Comparison) -> Vec<String> {
    let why = |approach: &Approach| match comparison.timed(approach) {
        Some(timed) if timed.rank.is_some() => "no language in common",
        _ if has_a_correct_one(comparison, approach) => "no ranked solution",
        _ => "no correct solution",
    };
    let apart = comparison.approaches.iter().filter(|approach| approach.standing.is_none());
    let by_reason =
        apart.into_group_map_by(|approach| why(approach)).into_iter().sorted_by_key(|it| it.0);
    let sentence = |(why, approaches): (&str, Vec<&Approach>)| {
        let names = listed(approaches.iter().map(|approach| quoted(&approach.name)));
        format!("Not compared with the winner, having {why}: {names}.")
    };
    by_reason.map(sentence).collect()
}

fn has_a_correct_one(comparison: &Comparison, approach: &Approach) -> bool {
    approach.solutions.iter().any(|name| comparison.solution(name).is_some_and(|it| it.correct))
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
