//! Sets approaches against each other, always within one language. Each is as quick as its quickest
//! solution there.

use itertools::Itertools;
use kata_model::record::compare::{Compared, Point, Ratio, Standing};

use super::{choice, language, ranking};

/// A solution, and the standing that it gives its approach.
type Placed<'c> = (&'c Compared, Standing);

/// One for each approach that has a standing. Those of the winner's language come first, from the
/// quickest. That is the main language, unless an approach that it lacks is clearly quicker still.
pub fn all<'c>(solutions: &[&'c Compared]) -> Vec<Placed<'c>> {
    let ranked = solutions.iter().copied().filter(|it| it.rank.is_some() && it.approach.is_some());
    let ranked = ranked.sorted_by(|a, b| nanos(a).total_cmp(&nanos(b))).collect_vec();
    let from = |language: &str| from_language(&ranked, language);
    let standings = choice::main_language(&ranked).map(from).unwrap_or_default();
    let leads = standings.iter().filter(|(solution, standing)| {
        !standing.is_level && standing.to_winner * ranking::margin(language(solution)) < 1.0
    });
    match leads.min_by(|a, b| a.1.to_winner.total_cmp(&b.1.to_winner)) {
        Some((quickest, _)) => from(&quickest.language),
        None => standings,
    }
}

/// The standings against the quickest in `main`. `ranked` has the quickest first.
fn from_language<'c>(ranked: &[&'c Compared], main: &str) -> Vec<Placed<'c>> {
    let quickest_in = |language: &str| {
        let own = ranked.iter().copied().filter(|it| it.language == language);
        own.unique_by(|it| &it.approach).collect_vec()
    };
    let in_main = quickest_in(main);
    let [winner, _, ..] = in_main[..] else { return Vec::new() };
    let mut standings = in_main.iter().map(|&it| (it, between(it, winner, 1.0))).collect_vec();
    for language in ranked.iter().map(|it| &it.language).sorted().dedup() {
        let own = quickest_in(language);
        let link = standings[..in_main.len()].iter().find_map(|(known, standing)| {
            Some((*own.iter().find(|it| it.approach == known.approach)?, standing.to_winner))
        });
        let Some((link, to_winner)) = link else { continue };
        for solution in own {
            if standings.iter().all(|(known, _)| known.approach != solution.approach) {
                standings.push((solution, between(solution, link, to_winner)));
            }
        }
    }
    standings
}

fn nanos(record: &Compared) -> f64 {
    record.ranked_at.map_or(f64::INFINITY, |point| point.nanos)
}

/// `theirs_to_winner` is the time of `theirs`'s approach over the winner's.
fn between(ours: &Compared, theirs: &Compared, theirs_to_winner: f64) -> Standing {
    let [a, b] = [ours, theirs].map(|it| it.ratio.expect("a ranked solution has a ratio"));
    let ratio = match ours.name == theirs.name {
        true => Ratio { value: 1.0, low: 1.0, high: 1.0 },
        false => Ratio { value: a.value / b.value, low: a.low / b.high, high: a.high / b.low },
    };
    let margin = ranking::margin(language(ours));
    let inverse = Ratio { value: 1.0 / ratio.value, low: 1.0 / ratio.high, high: 1.0 / ratio.low };
    let is_level = !ranking::is_behind(ratio, margin) && !ranking::is_behind(inverse, margin);
    let (quicker, slower) = if ratio.value < 1.0 { (ours, theirs) } else { (theirs, ours) };
    Standing {
        against: theirs.approach.clone().unwrap_or_default(),
        ratio,
        is_level,
        crossover_n: crossover(quicker, slower, margin).filter(|_| !is_level),
        to_winner: ratio.value * theirs_to_winner,
    }
}

/// The largest size, below the ranked one, up to which `slower` is the quicker. One size could be
/// noise, so it must lead by `margin` at two in a row.
fn crossover(quicker: &Compared, slower: &Compared, margin: f64) -> Option<usize> {
    let ranked_n = quicker.ranked_at?.n?;
    let lead = |point: &Point| {
        let rival = quicker.points.iter().find(|it| it.n == point.n && !it.is_upper_bound)?;
        Some((point.n.filter(|&n| n < ranked_n)?, rival.best_nanos / point.best_nanos))
    };
    let leads = slower.points.iter().filter_map(lead).collect_vec();
    let clear = leads.windows(2).rposition(|pair| pair.iter().all(|(_, lead)| *lead > margin))?;
    leads[clear..].iter().take_while(|(_, lead)| *lead > 1.0).last().map(|(n, _)| *n)
}
