//! The sizes at which solutions are timed, and forecasts from one size to the next.

use itertools::Itertools;
use kata_check::cases::Scale;

/// Sizes below this are small. They lie close together, to leave exponential solutions enough points.
pub const SMALL: usize = 64;
/// Above this, the search for a prime would take too long.
const LARGEST_PRIME: u64 = 1 << 40;

/// In rising order. The largest that the constraints allow is one of them.
pub fn of(scale: &Scale) -> Vec<usize> {
    let (least, most) = scale.allowed.clone().into_inner();
    let mut sizes = between(least, most);
    if !scale.is_length {
        // A power of two is the easiest number for many algorithms, and a prime the hardest.
        let awkward = |&n: &usize| prime_up_to(n).filter(|&prime| prime >= least).unwrap_or(n);
        sizes = sizes.iter().map(awkward).dedup().collect();
    }
    let doubled = std::iter::successors(Some(most.max(1)), |&n| n.checked_add(n.min(step(n))));
    sizes.extend(doubled.skip(1).take_while(|&n| n <= scale.largest));
    sizes
}

/// By how much a size beyond the constraints exceeds the one before.
fn step(n: usize) -> usize {
    if n < SMALL / 2 { n.div_ceil(3) } else { n }
}

/// From the least to the most, doubling; by larger steps if that would make too many.
fn between(least: usize, most: usize) -> Vec<usize> {
    let least = least.max(1);
    let span = most as f64 / least as f64;
    let fine = span.powf(1.0 / 14.0).min(2_f64.sqrt());
    let coarse = if span > 1e9 { 4.0 } else { span.powf(1.0 / 10.0).min(2.0) };
    let steps = std::iter::successors(Some(least as f64), |&n| {
        Some(n * if n < SMALL as f64 - 0.5 { fine } else { coarse })
    });
    let below = steps.take_while(|&n| n * fine.sqrt() < most as f64).map(|n| n.round() as usize);
    below.chain([most]).dedup().collect()
}

/// `None` where sizes lie too close together to move one, or are too large.
fn prime_up_to(n: usize) -> Option<usize> {
    let is_prime = |&n: &usize| (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
    (n > SMALL && n as u64 <= LARGEST_PRIME).then(|| (2..=n).rfind(is_prime))?
}

/// The exponent of n that leads from one point to another.
pub fn slope((n0, y0): (f64, f64), (n1, y1): (f64, f64)) -> f64 {
    (y1 / y0).ln() / (n1 / n0).ln()
}

/// The figure that a series has at `n`, or is likely to have. Past its end, the last step goes on
/// with the slope that it had or, if that is steep and so perhaps exponential, a steeper one.
pub fn forecast(series: &[(f64, f64)], n: usize) -> f64 {
    let n = n as f64;
    let end = series.iter().position(|point| point.0 >= n).map_or(series.len(), |at| at.max(1) + 1);
    let [.., before, last] = series[..end.min(series.len())] else {
        return series.last().map_or(0.0, |only| only.1);
    };
    let (slope, step) = (slope(before, last).max(0.0), n / last.0);
    last.1 * step.powf(if slope > 4.0 { slope * step.max(1.0) } else { slope })
}

#[cfg(test)]
mod tests {
    use super::{between, forecast, prime_up_to};

    #[test]
    fn sizes_rise_from_the_least_to_the_most() {
        assert_eq!(
            between(0, 2000),
            [1, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 128, 256, 512, 1024, 2000]
        );
        assert_eq!(between(5, 7), [5, 6, 7]);
        assert_eq!(between(0, 1), [1]);
        assert!(between(1, usize::MAX).len() < 50);
        assert_eq!([32, 128, 1 << 30].map(prime_up_to), [None, Some(127), Some(1_073_741_789)]);
    }

    #[test]
    fn a_forecast_follows_the_nearest_step() {
        let series = [(1.0, 5.0), (4.0, 20.0), (8.0, 80.0)];
        assert_eq!([2, 4, 16].map(|n| forecast(&series, n).round()), [10.0, 20.0, 320.0]);
    }
}
