//! Figures with as many digits as a measurement deserves.

pub fn three_digits(number: f64) -> String {
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$}")
}

pub fn time(nanos: f64) -> String {
    scaled(nanos, 1000.0, ["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: f64) -> String {
    if bytes < 1024.0 {
        format!("{bytes:.0} B")
    } else {
        scaled(bytes, 1024.0, ["B", "KiB", "MiB", "GiB"])
    }
}

fn scaled(figure: f64, step: f64, units: [&str; 4]) -> String {
    let steps = (1..4).take_while(|&steps| figure >= 0.9995 * step.powi(steps)).count();
    format!("{} {}", three_digits(figure / step.powi(steps as i32)), units[steps])
}
