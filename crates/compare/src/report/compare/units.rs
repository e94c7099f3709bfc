//! Figures with as many digits as a measurement deserves.

use itertools::Itertools;
use kata_model::record::compare::{Point, Ratio};
use kata_run::languages::Language;

/// In nanoseconds. A longer time is not worth a figure.
pub const HOUR: f64 = 3.6e12;

fn three_digits(number: f64) -> String {
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$}")
}

/// With a comma between thousands.
pub fn count(number: usize) -> String {
    let digits = number.to_string().chars().collect_vec();
    digits.rchunks(3).rev().map(String::from_iter).join(",")
}

/// How many times one thing is another: to two digits, or to one for an estimate.
pub fn factor(value: f64, is_estimate: bool) -> String {
    let digits = if is_estimate && value >= 10.0 { 1.0 } else { 2.0 };
    let unit = 10_f64.powf(value.log10().floor() + 1.0 - digits);
    match (value / unit).round() * unit {
        rounded @ 1e9.. => format!("10^{:.0}", rounded.log10()),
        rounded @ 9.95.. => count(rounded.round() as usize),
        rounded => format!("{rounded:.*}", if rounded < 0.995 { 2 } else { 1 }),
    }
}

/// With half the width of its confidence interval.
pub fn ratio(Ratio { value, low, high }: Ratio, is_estimate: bool) -> String {
    match (100.0 * (high - low) / 2.0 / value).ceil() {
        _ if is_estimate => format!("~{}×", factor(value, true)),
        0.0 => format!("{}×", factor(value, false)),
        percent => format!("{}× ±{percent:.0}%", factor(value, false)),
    }
}

pub fn time(nanos: f64) -> String {
    scaled(nanos, ["ns", "µs", "ms", "s"])
}

pub fn time_of(point: Point) -> String {
    match point {
        Point { nanos: HOUR.., .. } => "> 1 h".to_owned(),
        Point { is_estimate: true, .. } => format!("~{}", time(point.nanos)),
        Point { is_upper_bound: true, .. } => format!("< {}", time(point.nanos)),
        _ => time(point.nanos),
    }
}

pub fn bytes(bytes: f64) -> String {
    if bytes < 999.5 { format!("{bytes:.0} B") } else { scaled(bytes, ["B", "kB", "MB", "GB"]) }
}

/// The classes of growth that are open, if any.
pub fn classes(classes: &[String]) -> Option<String> {
    (!classes.is_empty()).then(|| classes.join(" or "))
}

/// `C++` for a record's `cpp`.
pub fn language(name: &str) -> &str {
    Language::named(name).map_or(name, |language| language.facts().title)
}

fn scaled(figure: f64, units: [&str; 4]) -> String {
    let steps = (1..4).take_while(|&steps| figure >= 0.9995 * 1000_f64.powi(steps)).count();
    format!("{} {}", three_digits(figure / 1000_f64.powi(steps as i32)), units[steps])
}

#[cfg(test)]
mod tests {
    use super::factor;

    #[test]
    fn a_factor_has_the_digits_that_are_known() {
        let measured = [0.456, 1.0, 1.36, 9.97, 165.0, 12_345.0].map(|it| factor(it, false));
        assert_eq!(measured, ["0.46", "1.0", "1.4", "10", "170", "12,000"]);
        assert_eq!([2.64, 870.0, 3e20].map(|it| factor(it, true)), ["2.6", "900", "10^20"]);
    }
}
