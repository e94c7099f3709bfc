//! Chooses the solutions to time: a few of each approach, in a language that the approaches share.

use std::cmp::Reverse;

use itertools::Itertools;
use kata_model::base::Name;
use kata_model::record::compare::Compared;

use super::{Options, language};

/// The most solutions that stand for one approach.
const FEW: usize = 3;
/// A longer line is hard to read.
const WIDEST_LINE: usize = 100;

pub fn choose(all: &[&Compared], options: &Options) -> Vec<Name> {
    let eligible = all.iter().copied().filter(|it| it.reason.is_none()).collect_vec();
    let asked = eligible.iter().copied().filter(|it| options.asked.contains(&it.name));
    let asked = asked.collect_vec();
    let chosen = match eligible.len() <= options.most_timed {
        true => eligible,
        false => {
            let others = by_need(&eligible, &asked).into_iter().take(options.most_timed);
            asked.iter().copied().chain(others).collect()
        }
    };
    chosen.into_iter().map(|it| it.name.clone()).unique().collect()
}

/// The language that has the most approaches among `solutions`; of those, the one whose approaches
/// have the most solutions.
pub fn main_language<'c>(solutions: &[&'c Compared]) -> Option<&'c str> {
    let merit = |candidate: &&&Compared| {
        let own =
            approaches(solutions.iter().copied().filter(|it| it.language == candidate.language));
        let covered = solutions.iter().filter(|it| own.contains(&&it.approach)).count();
        // Without a JIT, times are steadier.
        (
            own.len(),
            covered,
            Reverse(language(candidate).facts().warm_up),
            Reverse(language(candidate)),
        )
    };
    Some(&solutions.iter().unique_by(|it| &it.language).max_by_key(merit)?.language)
}

/// Lowest for the solution that shows its approach best: it passes, and it is short without lines
/// too long to read.
pub fn plainness(solution: &Compared) -> impl Ord + use<> {
    let is_wide = solution.source.lines().any(|line| line.chars().count() > WIDEST_LINE);
    (!solution.correct, solution.is_too_slow, is_wide, solution.source.trim().lines().count())
}

/// The solutions that are worth timing, the most needed first.
fn by_need<'c>(eligible: &[&'c Compared], asked: &[&'c Compared]) -> Vec<&'c Compared> {
    let Some(main) = main_language(eligible) else { return Vec::new() };
    let plainest = eligible.iter().copied().sorted_by_cached_key(|it| plainness(it)).collect_vec();
    let popular = approaches(eligible.iter().copied());
    // The plainest solution of each approach in a language, or a later one of each.
    let of_each = |language: &str, nth: usize| {
        let own = plainest.iter().copied().filter(|it| it.language == language).collect_vec();
        let of_one =
            |name: &&Option<String>| own.iter().filter(|it| it.approach == **name).nth(nth);
        popular.iter().filter_map(of_one).copied().collect_vec()
    };

    let mut needed = of_each(main, 0);
    let in_main = approaches(needed.iter().copied());
    needed.extend(asked.iter().flat_map(|it| of_each(&it.language, 0)));
    // An approach that the main language lacks is timed beside one that it has.
    let link = |language: &str| {
        of_each(language, 0).into_iter().find(|it| in_main.contains(&&it.approach))
    };
    loop {
        let covered = approaches(needed.iter().copied());
        let is_left = |it: &&Compared| !covered.contains(&&it.approach);
        let (linked, unlinked): (Vec<_>, Vec<_>) =
            eligible.iter().copied().filter(is_left).partition(|it| link(&it.language).is_some());
        let Some(language) = main_language(&linked).or(main_language(&unlinked)) else { break };
        needed.extend(link(language));
        needed.extend(of_each(language, 0).into_iter().filter(is_left));
    }
    needed.extend((1..FEW).flat_map(|nth| of_each(main, nth)));
    needed.into_iter().unique_by(|it| &it.name).collect()
}

/// Those of `solutions`, the most popular first.
fn approaches<'c>(solutions: impl Iterator<Item = &'c Compared>) -> Vec<&'c Option<String>> {
    let counts = solutions.map(|it| &it.approach).counts().into_iter();
    counts.sorted_by_key(|&(name, count)| (Reverse(count), name)).map(|(name, _)| name).collect()
}
