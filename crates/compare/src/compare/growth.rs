//! Which classes of growth a series of measurements leaves open.
//!
//! Outgrowing a cache, or the time slice of a busy machine, puts one large step into a series. A
//! fitted curve bends to it and calls quadratic code cubic. So this looks at the log-log slope of
//! each doubling, and takes the median.

#[cfg(test)]
mod tests;

use itertools::Itertools;
use kata_model::record::compare::Compared;

use super::median;
use super::sizes::{SMALL, slope};

/// (n, figure), by rising n.
type Series = [(f64, f64)];

const MIN_POINTS: usize = 5;
/// At small sizes, fixed costs hide the class unless the figure has risen by this factor.
const TELLING_RISE: f64 = 8.0;
/// Nanoseconds for each item of the input. Below the first, a call cannot have read them all.
/// Above the second it may have, however flat the series is.
const PER_ITEM: [f64; 2] = [0.01, 2.0];

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Class {
    Constant,
    Logarithmic,
    SquareRoot,
    Linear,
    Linearithmic,
    Quadratic,
    Cubic,
    Exponential,
}

/// In the order above, each class's name and its power of n.
const CLASSES: [(&str, f64); 8] = [
    ("O(1)", 0.0),
    ("O(log n)", 0.0),
    ("O(sqrt n)", 0.5),
    ("O(n)", 1.0),
    ("O(n log n)", 1.0),
    ("O(n^2)", 2.0),
    ("O(n^3)", 3.0),
    ("O(2^n)", f64::INFINITY),
];

/// The median slopes that each class can show. Fixed costs pull a slope down, and caches push it up.
const SLOPES: [(Class, f64, f64); 7] = [
    (Class::Constant, f64::NEG_INFINITY, 0.25),
    (Class::Logarithmic, f64::NEG_INFINITY, 0.4),
    (Class::SquareRoot, 0.3, 0.75),
    (Class::Linear, 0.65, 1.5),
    (Class::Linearithmic, 0.85, 1.6),
    (Class::Quadratic, 1.5, 2.6),
    (Class::Cubic, 2.4, 3.8),
];

pub struct Growth {
    pub classes: Vec<String>,
    /// The power of n that the time surely reaches.
    pub least_power: f64,
    /// The power of n by which it most likely goes on. An exponential has none.
    power: Option<f64>,
    /// The two points through which it goes on.
    ends: [(f64, f64); 2],
}

impl Growth {
    /// The nanoseconds that a call would take at a larger `n` than was timed.
    pub fn time_at(&self, n: usize) -> f64 {
        let ([before, last], n) = (self.ends, n as f64);
        let factor = match self.power {
            None => (last.1 / before.1).powf((n - last.0) / (last.0 - before.0)),
            Some(power) => (n / last.0).powf(power),
        };
        // JSON has no infinity.
        (last.1 * factor).min(1e300)
    }
}

/// The slopes of the doublings among the larger sizes. Small sizes mostly show fixed costs.
struct Slopes {
    typical: f64,
    /// The lower quartile.
    gentle: f64,
    /// The one before the last, and the last.
    previous: f64,
    last: f64,
    overall: f64,
    /// What a logarithm would add.
    of_a_log: f64,
}

/// `is_length` says whether n counts items, and `has_a_log` whether the code sorts or bisects. The
/// error says why no class can be given.
pub fn of_time(solution: &Compared, is_length: bool, has_a_log: bool) -> Result<Growth, String> {
    if solution.points.iter().rev().take(3).filter(|point| point.is_upper_bound).count() > 1 {
        return Err("the time to drop the arguments hides the rest".to_owned());
    }
    let series = solution.series(|point| (!point.is_upper_bound).then_some(point.best_nanos));
    let mut open = time_classes(&series, is_length)?;
    // Memory takes time to fill, and has no noise. So it decides between the classes that are open.
    let floor = memory_classes(solution, is_length).first().copied();
    if open.last().copied() >= floor {
        open.retain(|&class| Some(class) >= floor);
    }
    // A quick sort can hide behind a slow pass.
    if has_a_log && open == [Class::Linear] {
        open.push(Class::Linearithmic);
    }
    let shown = Slopes::of(&series).filter(|_| !is_exponential(&series));
    let [least, most] = [open[0], open[open.len() - 1]].map(|class| CLASSES[class as usize].1);
    Ok(Growth {
        classes: names(&open),
        least_power: shown.as_ref().map_or(least, |slopes| slopes.gentle.min(least)),
        power: shown.filter(|_| least.is_finite()).map(|slopes| slopes.typical.clamp(least, most)),
        ends: series.last_chunk().copied().ok_or("too few sizes were timed")?,
    })
}

/// The stack is not counted, so a small heap says nothing of code that `is_recursive`.
pub fn of_memory(solution: &Compared, is_length: bool, is_recursive: bool) -> Vec<String> {
    let open = within(memory_classes(solution, is_length), &solution.time_growth);
    if is_recursive && open.first() < Some(&Class::Linear) { Vec::new() } else { names(&open) }
}

/// Memory cannot grow faster than the time that fills it. It seems to where a free list runs out.
fn within(mut memory: Vec<Class>, time_growth: &[String]) -> Vec<Class> {
    let most = CLASSES.iter().rposition(|(name, _)| time_growth.iter().any(|it| it == name));
    memory.retain(|&class| most.is_none_or(|most| class as usize <= most));
    memory
}

fn names(classes: &[Class]) -> Vec<String> {
    classes.iter().map(|&class| CLASSES[class as usize].0.to_owned()).collect()
}

fn memory_classes(solution: &Compared, is_length: bool) -> Vec<Class> {
    let series = solution.series(|point| Some((point.peak_bytes? as f64).max(0.1)));
    // A hash table may grow fourfold at a time, so its doublings are flat and steep in turn.
    let mut open = match Slopes::over(4.0, &series) {
        _ if is_exponential(&series) => vec![Class::Exponential],
        Some(slopes) => Slopes { overall: slopes.typical, ..slopes }.classes(),
        None => Vec::new(),
    };
    // Such a slope is a size that levels off, as a set of the possible values does.
    if is_length && open.contains(&Class::SquareRoot) {
        open.clear();
    }
    open
}

/// The list is never empty.
fn time_classes(series: &Series, is_length: bool) -> Result<Vec<Class>, String> {
    let series = until_it_turns_easy(series);
    if is_exponential(series) {
        return Ok(vec![Class::Exponential]);
    }
    let (first, last) = series.first().zip(series.last()).ok_or("no size could be timed")?;
    let too_few = || format!("the sizes from {} to {} are too few to tell", first.0, last.0);
    let slopes = Slopes::of(series).ok_or_else(too_few)?;
    let (mut open, per_item) = (slopes.classes(), last.1 / last.0);
    if is_length && per_item < PER_ITEM[0] && slopes.typical > 0.25 {
        // The slope is that of the caches, which the rest of the input has filled.
        return Ok(vec![Class::Constant, Class::Logarithmic]);
    }
    if is_length && open.first() < Some(&Class::Linear) {
        // Hardly any algorithm takes the root of a length. Such a slope is a fixed cost that fades.
        let may_be_less = per_item < PER_ITEM[1];
        open.retain(|&class| class > Class::SquareRoot || class < Class::SquareRoot && may_be_less);
        if open.is_empty() && slopes.typical < 1.0 {
            let is_rising = slopes.typical > 0.3 && slopes.last > 0.7;
            return is_rising
                .then(|| vec![Class::Linear, Class::Linearithmic])
                .ok_or_else(|| format!("a fixed cost hides it up to n = {}", last.0));
        }
    }
    if last.0 < (SMALL as f64) {
        // At such sizes, a slope below 1 may be no more than a fixed cost.
        open.retain(|&class| class >= Class::Linear);
        open.first().ok_or_else(too_few)?;
    }
    // A processor learns the branches of a repeated input of some thousand items. Beyond that, the
    // time rises by one long step, and then goes on as before.
    let goes_on = series.last_chunk().is_some_and(|&[a, b]| slope(a, b) > 1.2);
    // A bend that is too quick for even a tenth of the pairs is that of the caches.
    let may_be_pairs = per_item / last.0 > PER_ITEM[0] / 10.0;
    if open.contains(&Class::Linear) && slopes.is_bending_up() && goes_on && may_be_pairs {
        open.push(Class::Quadratic);
    }
    if open.last() == Some(&Class::Cubic) && slopes.last > 4.0 && last.0 <= 2.0 * SMALL as f64 {
        open.push(Class::Exponential);
    }
    // No cache and no busy machine makes such a step.
    let is_soaring = slopes.last > slopes.typical + 3.5;
    Some(open).filter(|open| !open.is_empty() && !is_soaring).ok_or("no class fits".to_owned())
}

/// A family can stop being hard, as a sorted list does when it runs out of distinct values. The
/// times then fall far below two in a row, and stay there.
fn until_it_turns_easy(series: &Series) -> &Series {
    let falls_at = |&at: &usize| {
        let (before, peak) = (series[at - 2].1, series[at - 1].1);
        series[at..].iter().all(|point| 4.0 * point.1 < before.min(peak))
    };
    let mut later_half = series.len().div_ceil(2).max(2)..series.len();
    later_half.find(falls_at).map_or(series, |end| &series[..end])
}

impl Slopes {
    /// `None` if there is too little to go on.
    fn of(series: &Series) -> Option<Slopes> {
        Slopes::over(2.0, series)
    }

    /// With steps by about this factor in n.
    fn over(step: f64, series: &Series) -> Option<Slopes> {
        let (&first, &last) = series.first().zip(series.last())?;
        let is_steep = last.0 >= SMALL as f64 / 2.0 && last.1 >= TELLING_RISE * first.1;
        let is_wide = last.0 >= 8.0 * first.0 && (last.0 >= SMALL as f64 || is_steep);
        (is_wide && series.len() >= MIN_POINTS).then_some(())?;
        let middle = series.iter().position(|point| point.0 * point.0 >= first.0 * last.0)?;
        let upper = &series[middle.min(series.len() - MIN_POINTS)..];
        let doubling =
            |&a: &(f64, f64)| Some(slope(a, *upper.iter().find(|b| b.0 > 0.9 * step * a.0)?));
        let in_order = upper.iter().filter_map(doubling).collect_vec();
        let sorted = in_order.iter().copied().sorted_by(f64::total_cmp).collect_vec();
        Some(Slopes {
            typical: median(in_order.iter().copied())?,
            gentle: sorted[sorted.len() / 4],
            previous: in_order[in_order.len().saturating_sub(2)],
            last: *in_order.last()?,
            overall: slope(upper[0], last),
            of_a_log: 2.0 / (upper[0].0 * last.0).ln(),
        })
    }

    /// Whether a square may be overtaking a costlier linear term at the largest sizes.
    fn is_bending_up(&self) -> bool {
        self.previous + self.last > 3.0 && (self.previous.min(self.last) > 1.35 || self.last > 3.0)
    }

    fn classes(&self) -> Vec<Class> {
        let Slopes { typical, gentle, overall, of_a_log, .. } = *self;
        // A logarithm is ruled out only where clearly less shows.
        let lacks_a_log = |power: f64| typical.max(overall) - power < of_a_log / 5.0;
        let is_open = |&(class, least, most): &(Class, f64, f64)| match class {
            Class::Logarithmic if lacks_a_log(0.0) => false,
            Class::Linearithmic if lacks_a_log(1.0) => false,
            // A matrix can miss one cache after another, and so look cubic for most of its doublings.
            Class::Quadratic if typical > most => gentle < 2.3 && typical < 3.5,
            _ => (least..=most).contains(&typical),
        };
        SLOPES.into_iter().filter(is_open).map(|(class, ..)| class).collect()
    }
}

/// Only an exponential gets ever steeper, beyond any power in the list.
fn is_exponential(series: &Series) -> bool {
    let [first, .., a, b, c, d] = *series else { return false };
    let is_sustained = slope(b, c) > 4.0 || slope(b, c) > 2.0 && d.1 > 100.0 * c.1;
    is_sustained && slope(c, d) > (1.2 * slope(a, b)).max(5.0) && d.1 > 200.0 * first.1
}
