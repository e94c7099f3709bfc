//! The times that the plot shows for an approach.
//!
//! A language can be fifty times as quick as another, which would hide what the method does. So
//! times from another language are scaled where that is possible, and always marked.

use itertools::Itertools;
use kata_model::record::compare::{Approach, Compared, Comparison, Point};

use crate::report::compare::units;

pub struct Curve {
    /// Each as n and nanoseconds, by n.
    pub measured: Vec<(f64, f64)>,
    pub estimate: Option<(f64, f64)>,
    /// How to read it, if it was timed in another language than the plot's.
    pub caveat: Option<String>,
}

/// The solution whose language the plot is in: the winner's, if there is one.
pub fn base(comparison: &Comparison) -> Option<&Compared> {
    comparison.approaches.iter().find_map(|approach| comparison.timed(approach))
}

impl Curve {
    /// `None` unless the approach was timed at some size.
    pub fn of(comparison: &Comparison, approach: &Approach) -> Option<Curve> {
        let to_winner = approach.standing.as_ref().map(|standing| standing.to_winner);
        Curve::new(comparison.timed(approach)?, base(comparison)?, to_winner)
    }

    fn new(timed: &Compared, base: &Compared, to_winner: Option<f64>) -> Option<Curve> {
        let [own, other] = [timed, base].map(|it| units::language(&it.language));
        let (scale, caveat) = match (to_winner, timed.ranked_at, base.ranked_at) {
            _ if own == other => (1.0, None),
            (Some(to_winner), Some(ours), Some(winners)) => (
                to_winner * winners.nanos / ours.nanos,
                Some(format!("timed in {own}, scaled to {other}")),
            ),
            _ => (1.0, Some(format!("timed in {own}, not comparable with {other}"))),
        };
        let place = |point: &Point, nanos: f64| {
            Some((point.n? as f64, nanos * scale)).filter(|&(n, time)| n > 0.0 && time > 0.0)
        };
        // The least time of a size is the steadiest, but the ranked one must show the cards' ratios.
        let to_least = least_over_median(base).unwrap_or(1.0);
        let ranked = timed.ranked_at.and_then(|point| place(&point, point.nanos * to_least));
        let (ranked, estimate) = match timed.ranked_at.is_some_and(|point| point.is_estimate) {
            // A longer estimate would flatten all that was measured.
            true => (None, ranked.filter(|&(_, time)| time < units::HOUR)),
            false => (ranked, None),
        };
        let others = timed.points.iter().filter_map(|point| place(point, point.best_nanos));
        let by_size = ranked.into_iter().chain(others).sorted_by(|a, b| a.0.total_cmp(&b.0));
        let measured = by_size.dedup_by(|a, b| a.0 == b.0).collect_vec();
        (!measured.is_empty()).then_some(Curve { measured, estimate, caveat })
    }
}

/// At the ranked size.
fn least_over_median(timed: &Compared) -> Option<f64> {
    let ranked = timed.ranked_at?;
    Some(timed.points.iter().find(|point| point.n == ranked.n)?.best_nanos / ranked.nanos)
}

#[cfg(test)]
mod tests {
    use kata_model::record::check::Summary;
    use serde_json::json;

    use super::{Compared, Curve, Point};

    /// One that takes 10 ns at n = 1, and is ranked at n = 100.
    fn timed(language: &str, nanos: f64, is_estimate: bool) -> Compared {
        let summary = json!({
            "challenge": "c", "name": "a", "file": "a", "status": "passed", "has_generated_cases": true,
        });
        Compared {
            points: vec![Point { n: Some(1), best_nanos: 10.0, ..Point::default() }],
            ranked_at: Some(Point { n: Some(100), nanos, is_estimate, ..Point::default() }),
            ..Compared::new(&serde_json::from_value::<Summary>(summary).unwrap(), language)
        }
    }

    #[test]
    fn another_language_is_scaled_by_its_standing_or_else_marked() {
        let (winner, other) = (timed("python", 1000.0, false), timed("java", 100.0, false));
        let scaled = Curve::new(&other, &winner, Some(3.0)).unwrap();
        assert_eq!(scaled.measured, [(1.0, 300.0), (100.0, 3000.0)]);
        assert_eq!(scaled.caveat.unwrap(), "timed in Java, scaled to Python");

        let unscaled = Curve::new(&other, &winner, None).unwrap();
        assert_eq!(unscaled.measured, [(1.0, 10.0), (100.0, 100.0)]);
        assert_eq!(unscaled.caveat.unwrap(), "timed in Java, not comparable with Python");
    }

    #[test]
    fn the_ranked_size_is_drawn_as_a_least_time_and_keeps_its_ratio() {
        let mut winner = timed("python", 1000.0, false);
        winner.points.push(Point { n: Some(100), best_nanos: 500.0, ..Point::default() });
        let rival = Curve::new(&timed("python", 3000.0, false), &winner, Some(3.0)).unwrap();
        assert_eq!(rival.measured, [(1.0, 10.0), (100.0, 1500.0)]);
    }

    #[test]
    fn an_estimate_is_kept_apart_from_what_was_measured() {
        let winner = timed("python", 1000.0, false);
        for (nanos, estimate) in [(1e9, Some((100.0, 1e9))), (1e20, None)] {
            let curve = Curve::new(&timed("python", nanos, true), &winner, Some(2.0)).unwrap();
            assert_eq!(curve.measured, [(1.0, 10.0)]);
            assert_eq!((curve.estimate, curve.caveat), (estimate, None));
        }
    }
}
