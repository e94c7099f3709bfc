//! Ranks the solutions of each language, all at one size and each on its worst family.
//!
//! Ratios are taken round by round, so that drift cancels, and their spread over the rounds is
//! their uncertainty. A solution that is too slow for that size is ranked by its growth.

use itertools::Itertools;
use kata_generate::items_in_calls;
use kata_model::base::style::Styled;
use kata_model::record::compare::{Point, Ratio};
use kata_run::languages::Language;

use super::contender::Contender;
use super::sample::LONG_CALL;
use super::track::{FLAT, Track};
use super::trials::Trials;
use super::{MARGIN, NEAR, choice, median};

/// Short of the largest allowed size, an input must have this many items for a rank to mean
/// anything, or else the quickest call must be a [`LONG_CALL`].
const TELLING_ITEMS: usize = 10_000;

/// One solution's times.
#[derive(Clone)]
struct Entry {
    /// One for each round.
    rounds: Vec<Point>,
    /// The factor by which they may all be off.
    doubt: f64,
    /// Whether they were measured, and its check passed.
    may_win: bool,
}

/// The least lead that counts. What a JIT makes of the code differs from run to run, on top of the
/// usual noise.
pub fn margin(language: Language) -> f64 {
    if language.facts().warm_up.is_zero() { MARGIN } else { MARGIN * MARGIN }
}

/// Whether the time above the line of `ratio` is surely the longer, and by more than `margin`.
pub fn is_behind(ratio: Ratio, margin: f64) -> bool {
    ratio.low > 1.0 && ratio.value > margin
}

/// The size to rank at, which one solution of each approach must reach. The error says why that is
/// too small for a rank.
pub fn size(solutions: &[&mut Contender], trials: &Trials) -> Result<usize, String> {
    let records = solutions.iter().map(|it| &it.record).collect_vec();
    let (language, top) = (choice::main_language(&records), trials.top_size());
    let rivals = solutions.iter().filter(|it| Some(&*it.record.language) == language).collect_vec();
    let by_approach = rivals.iter().map(|it| (&it.record.approach, it.track())).into_grouping_map();
    let tracks = by_approach.max_by_key(|_, track| track.reach()).into_values().collect_vec();
    let n = common_size(&tracks, top).ok_or("no size could be timed")?;
    let is_telling = |solution: &&&mut Contender| {
        let items = items_in_calls(&trials.inputs[&(solution.worst, n)]);
        let is_long = solution.track().time_at(n) >= LONG_CALL.as_nanos() as f64;
        n == top || n.max(items) >= TELLING_ITEMS || is_long
    };
    let advice = match trials.ends_early(0) {
        true => "no larger input could be made; a generate hook can make them",
        false => "a longer --time gets further",
    };
    let most = trials.scale.allowed.end();
    (rivals.iter().filter(|it| it.track().has(n)).all(is_telling))
        .then_some(n)
        .ok_or_else(|| format!("timing stopped at n = {n}, where {most} is allowed: {advice}"))
}

/// The largest size up to `top` that all have reached, apart from those that are far behind where
/// they stop. One that went on alone must not win against estimates of its equals.
fn common_size(tracks: &[&Track], top: usize) -> Option<usize> {
    let is_far_behind = |track: &Track| {
        let next = track.reach().saturating_mul(2);
        let mut further = tracks.iter().filter(|other| other.reach() > track.reach());
        track.count() < Track::LEAST_POINTS
            || further.any(|it| track.time_at(next) > NEAR * it.time_at(next))
    };
    let near = tracks.iter().filter(|track| !is_far_behind(track));
    let end = near.map(|track| track.reach()).min().unwrap_or(top).min(top);
    tracks.iter().flat_map(|it| it.points()).filter_map(|it| it.n).filter(|&n| n <= end).max()
}

/// `rounds` has each solution's points at `n`, or on the written cases.
pub fn rank(solutions: &mut [&mut Contender], rounds: Vec<Vec<Point>>, n: Option<usize>) {
    let by_language = solutions.iter_mut().zip(rounds).into_group_map_by(|(it, _)| it.language());
    for (language, rivals) in by_language {
        let count = rivals.iter().map(|(_, rounds)| rounds.len()).max().unwrap_or(0);
        let (solutions, rounds): (Vec<_>, Vec<_>) = rivals.into_iter().unzip();
        let entries =
            solutions.iter().zip(rounds).map(|(solution, rounds)| match rounds.is_empty() {
                true => estimate(solution, n, count),
                false => Some(Entry { rounds, doubt: 1.0, may_win: !solution.record.is_too_slow }),
            });
        let (mut ranked, mut kept) = (Vec::new(), Vec::new());
        let entries = without_false_leaders(entries.collect(), margin(language));
        for (solution, entry) in solutions.into_iter().zip(entries) {
            match entry {
                Some(entry) => {
                    kept.push(entry);
                    ranked.push(&mut solution.record);
                }
                None => solution.record.reason = Some(Styled(why_unranked(solution, n))),
            }
        }
        for (record, (rank, ratio, point)) in ranked.into_iter().zip(ranks(&kept, margin(language)))
        {
            (record.rank, record.ratio, record.ranked_at) = (Some(rank), Some(ratio), Some(point));
            match record.points.iter_mut().find(|known| known.n == n) {
                Some(known) => known.nanos = point.nanos,
                None => record.points.extend(Some(point).filter(|it| !it.is_estimate)),
            }
        }
    }
}

/// Drops each entry that may not win, unless it is clearly behind one that may.
fn without_false_leaders(entries: Vec<Option<Entry>>, margin: f64) -> Vec<Option<Entry>> {
    let is_safe = |entry: &Entry| {
        let mut rivals = entries.iter().flatten().filter(|rival| rival.may_win);
        entry.may_win || rivals.any(|rival| is_behind(ratio(entry, rival), margin))
    };
    entries.iter().map(|entry| entry.clone().filter(is_safe)).collect()
}

/// Its growth continued to `n`, if that is known, as each of so many rounds.
fn estimate(solution: &Contender, n: Option<usize>, rounds: usize) -> Option<Entry> {
    let (nanos, reach) = (solution.growth.as_ref()?.time_at(n?), solution.track().reach());
    let point = Point { n, nanos, best_nanos: nanos, is_estimate: true, ..Point::default() };
    // The power may be off by as much as passes for none.
    let doubt = (n? as f64 / reach as f64).powf(FLAT);
    (reach < n? && rounds > 0).then(|| Entry { rounds: vec![point; rounds], doubt, may_win: false })
}

fn why_unranked(solution: &Contender, n: Option<usize>) -> String {
    match n.map(|n| (n, solution.track().reach())) {
        _ if solution.record.is_too_slow => "it fails its check, and so cannot lead".to_owned(),
        Some((n, reach)) if reach < n => format!("it was timed only up to n = {reach}"),
        _ => "it fails when a call is repeated, or every case ends in an error".to_owned(),
    }
}

/// Each entry's rank, ratio to the quickest, and time. A rank counts those that are clearly ahead.
fn ranks(entries: &[Entry], margin: f64) -> Vec<(usize, Ratio, Point)> {
    let own_time =
        |it: &Entry| median(it.rounds.iter().map(|point| point.nanos)).unwrap_or(f64::NAN);
    let Some(quickest) = entries.iter().min_by(|a, b| own_time(a).total_cmp(&own_time(b))) else {
        return Vec::new();
    };
    let ranked = |entry: &Entry| {
        let ahead = entries.iter().filter(|other| is_behind(ratio(entry, other), margin)).count();
        let ratio = ratio(entry, quickest);
        // Medians taken apart can come from a fast and a slow spell, and contradict the ratio.
        (1 + ahead, ratio, Point { nanos: own_time(quickest) * ratio.value, ..entry.rounds[0] })
    };
    entries.iter().map(ranked).collect()
}

/// The median of the rounds' ratios, between the two that bound a median with 95% confidence.
/// Unlike a mean's interval, this one assumes no distribution and is not moved by a disturbed round.
fn ratio(ours: &Entry, theirs: &Entry) -> Ratio {
    let ratios = ours.rounds.iter().zip(&theirs.rounds).map(|(a, b)| a.nanos / b.nanos);
    let ratios = ratios.sorted_by(f64::total_cmp).collect_vec();
    let (count, doubt) = (ratios.len() as f64, ours.doubt * theirs.doubt);
    let outside = (count / 2.0 - 0.98 * count.sqrt() - 0.5).max(0.0) as usize;
    Ratio {
        value: median(ratios.iter().copied()).unwrap_or(1.0),
        low: ratios[outside] / doubt,
        high: ratios[ratios.len() - 1 - outside] * doubt,
    }
}

#[cfg(test)]
mod tests {
    use super::{Entry, Point, Track};

    #[test]
    fn close_rivals_are_ranked_where_all_have_been_and_a_slow_one_holds_nobody_back() {
        let line = |reach| Track::doubling(reach, |n| 100.0 * n);
        let (square, far, near) = (Track::doubling(256, |n| 10.0 * n * n), line(4096), line(1024));
        assert_eq!(super::common_size(&[&far, &square], 4096), Some(4096));
        assert_eq!(super::common_size(&[&far, &square], 2048), Some(2048));
        assert_eq!(super::common_size(&[&far, &square, &near], 4096), Some(1024));
    }

    fn entry(times: [f64; 6], doubt: f64) -> Entry {
        Entry {
            rounds: times.map(|nanos| Point { nanos, ..Point::default() }).to_vec(),
            doubt,
            may_win: doubt == 1.0,
        }
    }

    fn ranks(entries: &[Entry]) -> Vec<usize> {
        super::ranks(entries, 1.2).iter().map(|(rank, ..)| *rank).collect()
    }

    fn measured<const N: usize>(times: [[f64; 6]; N]) -> Vec<usize> {
        ranks(&times.map(|times| entry(times, 1.0)))
    }

    #[test]
    fn a_clear_lead_ranks_and_a_narrow_one_ties() {
        assert_eq!(measured([[200.0; 6], [100.0; 6], [105.0; 6]]), [3, 1, 1]);
    }

    #[test]
    fn drift_that_hits_both_changes_nothing() {
        let drifting = [100.0, 300.0, 120.0, 500.0, 100.0, 90.0];
        assert_eq!(measured([drifting, drifting.map(|nanos| nanos * 1.5)]), [1, 2]);
    }

    #[test]
    fn a_lead_that_comes_and_goes_is_a_tie() {
        assert_eq!(measured([[100.0; 6], [180.0, 90.0, 170.0, 95.0, 160.0, 150.0]]), [1, 1]);
    }

    #[test]
    fn an_estimate_is_ranked_only_where_it_is_behind_by_more_than_its_doubt() {
        let entries = [(100.0, 1.0), (10.0, 3.0), (200.0, 3.0), (400.0, 3.0)];
        let entries = entries.map(|(nanos, doubt)| Some(entry([nanos; 6], doubt)));
        let kept = super::without_false_leaders(entries.to_vec(), 1.2);
        assert_eq!(Vec::from_iter(kept.iter().map(Option::is_some)), [true, false, false, true]);
    }
}
