use super::Class::{self, *};
use super::{Slopes, time_classes, within};

/// Times with a fixed cost of 20 ns, from n = 1 up to about `most`.
fn series(most: f64, cost: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
    let sizes = (0..).map(|step| 2_f64.powf(f64::from(step) / 2.0)).take_while(|&n| n < 1.1 * most);
    sizes.map(|n| (n, 20.0 + cost(n))).collect()
}

fn of_a_number(most: f64, cost: impl Fn(f64) -> f64) -> Vec<Class> {
    time_classes(&series(most, cost), false).unwrap_or_default()
}

fn of_a_length(most: f64, cost: impl Fn(f64) -> f64) -> Vec<Class> {
    time_classes(&series(most, cost), true).unwrap_or_default()
}

#[test]
fn clean_series_show_their_class() {
    assert_eq!(of_a_number(1e6, |_| 5.0), [Constant]);
    assert_eq!(of_a_number(1e6, |n| 9.0 * n.log2()), [Constant, Logarithmic]);
    assert_eq!(of_a_number(1e6, |n| 9.0 * n.sqrt()), [SquareRoot]);
    assert_eq!(of_a_number(1e6, |n| n), [Linear]);
    assert_eq!(of_a_number(1e6, |n| n * n.log2()), [Linear, Linearithmic]);
    assert_eq!(of_a_number(4096.0, |n| n * n), [Quadratic]);
    assert_eq!(of_a_number(512.0, |n| n.powi(3)), [Cubic]);
    assert_eq!(of_a_number(32.0, |n| 1.6_f64.powf(n)), [Exponential]);
}

#[test]
fn a_step_out_of_the_cache_or_the_time_slice_does_not_raise_the_class() {
    assert_eq!(of_a_length(2048.0, |n| n * n * if n > 600.0 { 6.0 } else { 1.0 }), [Quadratic]);
    let stalled = |n: f64| 50.0 * n.powi(3) * if n > 50.0 { 3.0 } else { 1.0 };
    assert_eq!(of_a_length(64.0, stalled), [Cubic, Exponential]);
    let slowed = series(65536.0, |n| 100.0 * n * if n > 20_000.0 { 5.0 } else { 1.0 });
    assert!(Slopes::of(&slowed).unwrap().gentle < 1.01);
}

#[test]
fn a_square_that_shows_only_at_the_end_is_left_open() {
    let late = |n: f64| 1000.0 * n + 4.0 * n * n;
    assert_eq!(of_a_length(1024.0, late), [Linear, Linearithmic, Quadratic]);
}

#[test]
fn a_table_that_outgrows_the_caches_is_no_square() {
    let spilling = |n: f64| 10.0 * n * (n / 250_000.0).max(1.0);
    assert_eq!(of_a_length(1e6, spilling), [Linear, Linearithmic]);
}

#[test]
fn sizes_at_which_a_family_turns_easy_are_left_out() {
    let gives_up = |n: f64| if n > 2000.0 { 1.0 } else { n };
    assert_eq!(of_a_length(4096.0, gives_up), [Linear]);
    let spike = |n: f64| if (500.0..600.0).contains(&n) { 900.0 } else { 1.0 };
    assert_eq!(of_a_length(4096.0, spike), [Constant]);
}

#[test]
fn too_few_sizes_claim_nothing() {
    assert_eq!(of_a_number(2.0, |n| n), []);
    assert_eq!(of_a_number(45.0, |n| 200.0 + 30.0 * n), []);
}

#[test]
fn a_length_has_no_square_root() {
    assert_eq!(of_a_length(1e5, |n| n.sqrt()), [Constant, Logarithmic]);
    assert_eq!(of_a_length(4096.0, |n| 500.0 + n), [Linear, Linearithmic]);
}

#[test]
fn a_flat_series_that_leaves_time_to_read_the_input_claims_nothing() {
    assert_eq!(of_a_length(4096.0, |n| 1e6 + n), []);
    assert_eq!(of_a_length(4096.0, |_| 300.0), [Constant]);
}

#[test]
fn a_table_that_grows_in_leaps_or_starts_late_takes_linear_memory() {
    let classes = |most: f64, bytes: fn(f64) -> f64| {
        let doublings = Vec::from_iter(series(most, bytes).into_iter().step_by(2));
        let slopes = Slopes::over(4.0, &doublings).unwrap();
        Slopes { overall: slopes.typical, ..slopes }.classes()
    };
    for most in [8192.0, 16384.0, 32768.0] {
        assert_eq!(classes(most, |n| 400.0 * 4_f64.powf((n.log2() / 2.0 - 0.1).ceil())), [Linear]);
    }
    assert_eq!(classes(65536.0, |n| if n < 1000.0 { 0.0 } else { 8.0 * n }), [Linear]);
}

#[test]
fn memory_gets_no_class_above_that_of_the_time() {
    assert_eq!(within(vec![Quadratic, Cubic], &["O(n^2)".to_owned()]), [Quadratic]);
    assert_eq!(within(vec![Cubic], &[]), [Cubic]);
}

#[test]
fn a_bend_that_has_ended_is_no_square() {
    let times = [(256, 3.1), (512, 6.6), (1024, 13.6), (2048, 30.0), (4096, 102.0), (8192, 348.0)];
    let classes = |last: f64| {
        let all = [(16, 0.2), (64, 0.7)].into_iter().chain(times).chain([(10_000, last)]);
        time_classes(&Vec::from_iter(all.map(|(n, time)| (f64::from(n), 1000.0 * time))), true)
    };
    assert!(classes(510.0).unwrap().contains(&Quadratic));
    assert_eq!(classes(400.0).unwrap(), [Linear, Linearithmic]);
}

#[test]
fn small_sizes_show_a_clear_line_and_nothing_less() {
    assert_eq!(of_a_number(45.0, |n| 60.0 + 35.0 * n), [Linear]);
    assert_eq!(of_a_number(45.0, |n| 40.0 * n.sqrt() * n.log2().min(2.0)), []);
}
