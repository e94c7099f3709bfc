//! Which family of input a solution is slowest on.

use std::cmp::Reverse;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;

use super::MARGIN;
use super::contender::Contender;
use super::timer::PATIENCE;
use super::track::Track;
use super::trials::Trials;

/// The one that is likely to be slowest at the largest size that any has reached. A family that
/// has stopped growing there gives way to one that was left behind earlier.
pub fn likely_worst(solution: &Contender, trials: &Trials) -> Option<usize> {
    let tracks = solution.tracks.iter().enumerate();
    let usable = tracks.filter(|(family, track)| {
        track.limit.is_some() || track.count() > 0 && !trials.ends_early(*family)
    });
    let n = usable.clone().map(|(_, track)| track.reach()).max()?;
    slowest(usable, |track| {
        let near = |n: usize| (track.least_time_at(n) * track.least_time_at(n.div_ceil(2))).sqrt();
        // Beyond the constraints, a family may run out of the values that make it hard.
        near(n).max(near(n.min(trials.top_size())))
    })
}

/// Of those that it has climbed, the one with the longest call. A family that reaches the largest
/// allowed size comes first.
pub fn worst_climbed(solution: &Contender, trials: &Trials) -> Option<usize> {
    let climbed = solution.tracks.iter().enumerate().filter(|(_, track)| track.is_climbed);
    let whole = climbed.clone().filter(|(family, _)| !trials.ends_early(*family));
    let longest = |track: &Track| track.points().map(|point| point.best_nanos).fold(0.0, f64::max);
    slowest(whole, longest).or(slowest(climbed, longest))
}

/// Tries each solution once on its rivals' worst families, as near to the size `most` as it can go.
/// The search chose at smaller sizes, and whoever it left on an easy family would win by that.
pub fn exchange(
    trials: &mut Trials,
    solutions: &mut [&mut Contender],
    most: usize,
    deadline: Instant,
) -> Result<()> {
    let suspects = solutions.iter().map(|it| it.worst).counts().into_iter();
    let suspects = suspects.sorted_by_key(|&(family, count)| (Reverse(count), family));
    for (place, (family, _)) in suspects.enumerate() {
        let by_size = solutions.iter_mut().filter_map(|solution| {
            Some((size_to_try(solution, family, &trials.sizes, most)?, &mut **solution))
        });
        for (n, takers) in by_size.into_group_map().into_iter().sorted_by_key(|(n, _)| *n) {
            // However short the time, all meet on the likeliest two.
            if place < 2 || Instant::now() < deadline {
                trials.run((family, n), takers)?;
            }
        }
    }
    Ok(())
}

/// The largest of `sizes` that it has reached, and can afford on `family`, unless that is known.
fn size_to_try(solution: &Contender, family: usize, sizes: &[usize], most: usize) -> Option<usize> {
    let (track, most) = (&solution.tracks[family], solution.track().reach().min(most));
    let is_affordable = |n: usize| 10.0 * track.time_at(n) < PATIENCE.as_nanos() as f64;
    let n = sizes.iter().copied().rfind(|&n| n <= most && is_affordable(n))?;
    (solution.record.correct && !track.has(n)).then_some(n)
}

/// The family on which it is slowest at `n`, if it has got there. That need not be its worst, which
/// may have grown easier by then.
pub fn slowest_at(solution: &mut Contender, n: usize, trials: &Trials) -> Result<Option<usize>> {
    if !solution.track().has(n) {
        return Ok(None);
    }
    let mut confirmed = Vec::new();
    loop {
        let timed = solution.tracks.iter().enumerate().filter(|(_, track)| track.has(n));
        let is_alone = timed.clone().count() == 1;
        let slowest = timed.max_by(|a, b| a.1.time_at(n).total_cmp(&b.1.time_at(n)));
        let (family, _) = slowest.expect("its worst has that size");
        if is_alone || confirmed.contains(&family) {
            return Ok(Some(family));
        }
        // One slow timing does not decide that.
        trials.repeat((family, n), solution)?;
        confirmed.push(family);
    }
}

/// To hit a limit is slowest of all, and the sooner the slower. The typical family wins a tie.
fn slowest<'t>(
    tracks: impl Iterator<Item = (usize, &'t Track)> + Clone,
    time: impl Fn(&Track) -> f64,
) -> Option<usize> {
    let stopped = tracks.clone().filter_map(|(family, it)| Some((it.limit.as_ref()?.0, family)));
    let weighted =
        tracks.map(|(family, it)| (time(it) * if family == 0 { MARGIN } else { 1.0 }, family));
    stopped.min().map(|it| it.1).or(weighted.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1))
}
