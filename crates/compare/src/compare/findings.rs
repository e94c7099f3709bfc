//! Turns a solution's timings into its record: the worst family, its growth, and the claim.

use anyhow::Result;
use itertools::Itertools;
use kata_check::explain;
use kata_check::judge::Verdict;
use kata_generate::items_in_calls;
use kata_model::base::style::short;
use kata_model::challenge::Challenge;

use super::contender::Contender;
use super::trials::Trials;
use super::{claim, growth, sizes};

/// The sizes that a family's sample may have. At 16 and at 8, "all distinct" happens to be sorted.
const SAMPLE_SIZES: [usize; 4] = [14, 7, 6, 4];
/// By how much the power of n must exceed the claimed one. Caches add up to about this.
const CLAIM_MARGIN: f64 = 0.45;

/// Gives a note, if the solution hit a limit.
pub fn record(
    timed: &mut Contender,
    challenge: &Challenge,
    trials: &mut Trials,
) -> Result<Option<String>> {
    let (family, counts_garbage) = (timed.worst, timed.language().facts().counts_garbage);
    let reading = timed.reading.as_ref();
    let (has_a_log, is_recursive) =
        reading.map_or((false, false), |it| (it.has_a_log, it.is_recursive));
    let (track, record, scale) = (&timed.tracks[family], &mut timed.record, trials.scale);
    let name = scale.families()[family];
    record.family = Some(name.to_owned());
    record.points = track.points().collect();
    record.sample = sample(challenge, trials, family)?;

    let growth = match track.limit {
        Some(_) if !track.foresees_a_limit() => Err("it hit a limit without warning".to_owned()),
        _ => growth::of_time(record, scale.is_length, has_a_log),
    };
    match growth {
        Ok(growth) => {
            let claimed = claim::power(&timed.comments, &scale.label);
            let sizes = track.points().filter_map(|point| point.n).collect_vec();
            let allowed =
                claimed.and_then(|power| widest(power, challenge, trials, family, &sizes));
            if let Some((claim, allowed)) = record.claim.as_mut().zip(allowed) {
                claim.ruled_out = growth.least_power > allowed + CLAIM_MARGIN;
            }
            record.time_growth = growth.classes.clone();
            timed.growth = Some(growth);
        }
        Err(reason) => record.no_growth_reason = Some(reason),
    }
    if !counts_garbage {
        record.memory_growth = growth::of_memory(record, scale.is_length, is_recursive);
    }
    Ok(track.limit.clone().map(|(n, limit)| {
        let verdict = Verdict::Failed(limit).name();
        format!("{} gives `{verdict}` at n = {n}, on the family \"{name}\".", record.name)
    }))
}

/// The highest power of the measured n that a claim can mean. Its author's n may be all the cells of
/// a grid, and a class's claim is for one call. `None` if it may mean something else altogether.
fn widest(
    power: f64,
    challenge: &Challenge,
    trials: &Trials,
    family: usize,
    sizes: &[usize],
) -> Option<f64> {
    let [.., before, last] = *sizes else { return None };
    let scale = trials.scale;
    if challenge.interface.is_class() {
        return Some(power + 1.0);
    }
    let is_n = |name: &str| name.eq_ignore_ascii_case("n");
    let has_other_n = challenge.interface.main().params.iter().any(|param| is_n(&param.name))
        && !scale.label.split(", ").any(is_n);
    // Where the constraints keep an input short, O(1) is a common way to say so.
    let is_bounded = power == 0.0 && scale.largest > *scale.allowed.end();
    let items = |n| (n as f64, items_in_calls(&trials.inputs[&(family, n)]) as f64);
    let items_power = sizes::slope(items(before), items(last)).round().max(1.0);
    (!has_other_n && !is_bounded).then_some(power * items_power)
}

/// The largest small input that fits a line, or else the start of the smallest.
fn sample(challenge: &Challenge, trials: &mut Trials, family: usize) -> Result<Option<String>> {
    let ((least, most), mut shown) = (trials.scale.allowed.clone().into_inner(), None);
    for n in SAMPLE_SIZES.map(|n| n.clamp(least, most)).into_iter().dedup() {
        let Some(calls) = trials.make((family, n))? else { continue };
        let text = short(calls.iter().map(|call| explain::call(challenge, call)).format("; "));
        if !shown.insert(text).contains('…') {
            break;
        }
    }
    Ok(shown)
}
