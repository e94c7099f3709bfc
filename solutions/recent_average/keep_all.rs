// Keeps every reading, and adds up the latest when asked.
//
// There is nothing to keep in step, but an average costs O(window) and memory never shrinks.

struct RecentAverage {
    window: usize,
    readings: Vec<f64>,
}

impl RecentAverage {
    fn new(window: usize) -> Self {
        RecentAverage { window, readings: Vec::new() }
    }

    fn push(&mut self, reading: i32) {
        self.readings.push(reading.into());
    }

    fn average(&self) -> Option<f64> {
        let latest = self.readings.rchunks(self.window).next()?;
        Some(latest.iter().sum::<f64>() / latest.len() as f64)
    }
}
