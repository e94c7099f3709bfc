// Keeps the window in a queue, with its sum beside it.
//
// A push adds one reading to the sum and takes one out: O(1) for each call, O(window) memory.

struct RecentAverage {
    window: usize,
    readings: VecDeque<i64>,
    sum: i64,
}

impl RecentAverage {
    fn new(window: usize) -> Self {
        RecentAverage { window, readings: VecDeque::new(), sum: 0 }
    }

    fn push(&mut self, reading: i64) {
        if self.readings.len() == self.window {
            self.sum -= self.readings.pop_front().unwrap_or(0);
        }
        self.readings.push_back(reading);
        self.sum += reading;
    }

    fn average(&self) -> Option<f64> {
        (!self.readings.is_empty()).then(|| self.sum as f64 / self.readings.len() as f64)
    }
}
