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

/// Of `families`, the one with the longest call that was timed.
pub fn worst_of(solution: &Contender, families: &[usize]) -> Option<usize> {
    let tracks = families.iter().map(|&family| (family, &solution.tracks[family]));
    slowest(tracks, |track| track.points().map(|point| point.best_nanos).fold(0.0, f64::max))
}

/// Tries rivals on each other's worst families at `n`, the size of the ranks. The search chose at
/// smaller sizes, and whoever it left on an easy family would win by that.
pub fn exchange(
    trials: &mut Trials,
    solutions: &mut [&mut Contender],
    n: usize,
    deadline: Instant,
) -> Result<()> {
    let suspects = solutions.iter().flat_map(|it| [Some(it.worst), likely_worst(it, trials)]);
    let suspects = suspects
        .flatten()
        .counts()
        .into_iter()
        .sorted_by_key(|&(family, count)| (Reverse(count), family));
    let is_affordable = |track: &Track| 10.0 * track.time_at(n) < PATIENCE.as_nanos() as f64;
    for (family, _) in suspects {
        if Instant::now() > deadline {
            break;
        }
        let mut rivals =
            solutions.iter_mut().filter(|it| it.record.correct && it.track().has(n)).collect_vec();
        let takers = rivals
            .iter_mut()
            .filter(|it| !it.tracks[family].has(n) && is_affordable(&it.tracks[family]));
        trials.run((family, n), takers.map(|it| &mut ***it).collect())?;
        for rival in rivals.into_iter().filter(|it| it.record.correct) {
            let is_worse =
                |it: &Contender| it.tracks[family].time_at(n) > MARGIN * it.track().time_at(n);
            // One slow timing does not decide that.
            if is_worse(rival) && rival.tracks[family].has(n) {
                trials.repeat((family, n), rival)?;
            }
            let is_known = rival.tracks[family].has(n) || !is_affordable(&rival.tracks[family]);
            if is_known && is_worse(rival) {
                rival.worst = family;
            }
        }
    }
    Ok(())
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
