//! Chooses the solutions to time: a few of each approach, in a language that the approaches share.

use std::cmp::Reverse;

use itertools::Itertools;
use kata_run::languages::Language;

use super::Options;
use super::contender::Contender;

/// The most solutions that stand for one approach.
const FEW: usize = 3;

/// The indices of the solutions to time.
pub fn choose(all: &[Contender], options: &Options) -> Vec<usize> {
    let eligible = all.iter().filter(|it| it.record.reason.is_none()).collect_vec();
    let asked = eligible.iter().copied().filter(|it| options.asked.contains(&it.record.name));
    let asked = asked.collect_vec();
    let chosen = match eligible.len() <= options.most_timed {
        true => eligible,
        false => {
            let others = by_need(&eligible, &asked).into_iter().take(options.most_timed);
            asked.iter().copied().chain(others).collect()
        }
    };
    all.iter().positions(|it| chosen.iter().any(|one| one.record.name == it.record.name)).collect()
}

/// The language that has the most approaches among `solutions`; of those, the one whose approaches
/// have the most solutions.
pub fn main_language(solutions: &[&Contender]) -> Option<Language> {
    let merit = |&language: &Language| {
        let own = approaches(solutions.iter().copied().filter(|it| it.language() == language));
        let covered = solutions.iter().filter(|it| own.contains(&approach(it))).count();
        // Without a JIT, times are steadier.
        (own.len(), covered, Reverse(language.facts().warm_up), Reverse(language))
    };
    solutions.iter().map(|it| it.language()).unique().max_by_key(merit)
}

/// The solutions that are worth timing, the most needed first.
fn by_need<'c, 'a>(
    eligible: &[&'c Contender<'a>],
    asked: &[&'c Contender<'a>],
) -> Vec<&'c Contender<'a>> {
    let Some(main) = main_language(eligible) else { return Vec::new() };
    let plainest = eligible.iter().copied().sorted_by_key(|it| it.plainness()).collect_vec();
    let popular = approaches(eligible.iter().copied());
    // The plainest solution of each approach in a language, or a later one of each.
    let of_each = |language: Language, nth: usize| {
        let of_one = |name: &Option<&str>| {
            plainest
                .iter()
                .copied()
                .filter(|it| (approach(it), it.language()) == (*name, language))
                .nth(nth)
        };
        popular.iter().filter_map(of_one).collect_vec()
    };

    let mut needed = of_each(main, 0);
    let in_main = approaches(needed.iter().copied());
    // An approach that the main language lacks is timed beside one that it has.
    let link =
        |language| of_each(language, 0).into_iter().find(|it| in_main.contains(&approach(it)));
    needed.extend(asked.iter().flat_map(|it| of_each(it.language(), 0)));
    loop {
        let covered = approaches(needed.iter().copied());
        let (linked, unlinked): (Vec<_>, Vec<_>) = (eligible.iter().copied())
            .filter(|it| !covered.contains(&approach(it)))
            .partition(|it| link(it.language()).is_some());
        let Some(language) = main_language(&linked).or(main_language(&unlinked)) else { break };
        needed.extend(link(language));
        needed
            .extend(of_each(language, 0).into_iter().filter(|it| !covered.contains(&approach(it))));
    }
    needed.extend((1..FEW).flat_map(|nth| of_each(main, nth)));
    needed.into_iter().unique_by(|it| &it.record.name).collect()
}

fn approach<'c>(contender: &'c Contender) -> Option<&'c str> {
    contender.record.approach.as_deref()
}

/// Those of `solutions`, the most popular first.
fn approaches<'c, 'a: 'c>(
    solutions: impl Iterator<Item = &'c Contender<'a>>,
) -> Vec<Option<&'c str>> {
    let counts = solutions.map(approach).counts().into_iter();
    counts.sorted_by_key(|&(name, count)| (Reverse(count), name)).map(|(name, _)| name).collect()
}

impl Contender<'_> {
    /// Lowest for the solution that shows its approach best: it passes, it mixes in few other
    /// techniques, and it is short without lines too long to read.
    pub fn plainness(&self) -> impl Ord + use<> {
        const WIDEST_LINE: usize = 100;
        let record = &self.record;
        let is_wide = record.source.lines().any(|line| line.chars().count() > WIDEST_LINE);
        let techniques = self.reading.as_ref().map(|reading| reading.technique_count());
        (!record.correct, record.is_too_slow, is_wide, record.source.lines().count(), techniques)
    }
}
