//! Which family of input a solution is slowest on.

use super::MARGIN;
use super::contender::Contender;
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
