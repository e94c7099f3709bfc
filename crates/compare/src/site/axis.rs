//! A logarithmic axis from one power of ten to another.

use itertools::Itertools;

/// More labels than this would touch each other on a phone.
const MOST_STEPS: usize = 5;

pub struct Axis {
    /// The exponents at its ends.
    low: i32,
    high: i32,
}

impl Axis {
    /// The shortest that holds `values`, which are positive. `None` if there are none.
    pub fn around(values: impl Iterator<Item = f64>) -> Option<Axis> {
        let (least, most) = values.map(f64::log10).minmax().into_option()?;
        let low = least.floor() as i32;
        Some(Axis { low, high: (most.ceil() as i32).max(low + 1) })
    }

    /// Where `value` lies, from 0 to 100.
    pub fn percent(&self, value: f64) -> f64 {
        100.0 * (value.log10() - f64::from(self.low)) / f64::from(self.high - self.low)
    }

    /// The values to label, evenly spaced.
    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        let step = ((self.high - self.low) as usize).div_ceil(MOST_STEPS);
        (self.low..=self.high).rev().step_by(step).map(|exponent| 10_f64.powi(exponent))
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn labels_are_a_fifth_of_the_axis_apart_or_more() {
        let ticks =
            |values: [f64; 2]| Vec::from_iter(Axis::around(values.into_iter()).unwrap().ticks());
        assert_eq!(ticks([1.0, 1.0]), [10.0, 1.0]);
        assert_eq!(ticks([2.0, 45.0]), [100.0, 10.0, 1.0]);
        assert_eq!(ticks([1.0, 2e9]), [1e10, 1e8, 1e6, 1e4, 1e2, 1.0]);
    }
}
