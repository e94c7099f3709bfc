//! One run of a case, as the glue drives it: decode the arguments, call, reply.
//!
//! A judged case makes each call once. A timed one makes it on several copies in a row, prepared
//! beforehand and dropped afterwards, so that only the calls are on the clock.

use std::fmt::Debug;
use std::hint::black_box;
use std::slice;
use std::time::{Duration, Instant};

use crate::decode::Decoded;
use crate::ledger::{self, Usage};
use crate::{Value, prints, wire};

/// An answer may take this much to encode, whatever the limit on the call is.
const ENCODING_BYTES: isize = 1 << 30;

/// The way back to the harness.
pub(crate) struct Link {
    pub marker: String,
    pub memory_limit: isize,
}

impl Link {
    pub fn reply(&self, kind: &str, mut fields: Vec<Value>) {
        fields.insert(0, Value::text(kind));
        prints::send(&self.marker, &wire::line(&Value::List(fields)));
    }
}

/// The case cannot go on, and the reply that says why has been sent.
pub struct Ended;

pub type Flow<T = ()> = Result<T, Ended>;

pub struct Case<'v> {
    link: &'v Link,
    calls: slice::Iter<'v, Value>,
    args: &'v [Value],
    /// `None` for a judged case.
    timed_copies: Option<usize>,
    usage: Usage,
    latest: Duration,
    pub(crate) total: Duration,
    pub(crate) is_answered: bool,
}

impl<'v> Case<'v> {
    pub(crate) fn judged(link: &'v Link, calls: &'v [Value]) -> Self {
        Case {
            link,
            calls: calls.iter(),
            args: &[],
            timed_copies: None,
            usage: Usage::default(),
            latest: Duration::ZERO,
            total: Duration::ZERO,
            is_answered: false,
        }
    }

    pub(crate) fn timed(link: &'v Link, calls: &'v [Value], copies: usize) -> Self {
        Case { timed_copies: Some(copies), ..Case::judged(link, calls) }
    }

    /// Moves on to the next call, and gives the index of its entry.
    pub fn next_call(&mut self) -> Option<usize> {
        let [Value::Int(entry), args @ ..] = self.calls.next()?.items()? else { return None };
        self.args = args;
        Some(*entry as usize)
    }

    /// An argument that every copy of the call borrows.
    pub fn shared<T>(&mut self, index: usize, decode: fn(&'v Value) -> Decoded<T>) -> Flow<T> {
        match decode(&self.args[index]) {
            Ok(argument) => Ok(argument),
            Err(misfit) => Err(self.misfit(index, misfit.0)),
        }
    }

    /// An argument that each copy of the call consumes or changes.
    pub fn owned<T>(&mut self, index: usize, decode: fn(&'v Value) -> Decoded<T>) -> Flow<Vec<T>> {
        let mut copies = Vec::with_capacity(self.copies());
        while copies.len() < self.copies() {
            copies.push(self.shared(index, decode)?);
        }
        Ok(copies)
    }

    pub fn call<R>(&mut self, mut call: impl FnMut() -> R) -> Vec<R> {
        let copies = self.copies();
        let mut results = Vec::with_capacity(copies);
        let started = self.start();
        while results.len() < copies {
            results.push(black_box(call()));
        }
        self.stop(started);
        results
    }

    /// The result to reply with. A timed case has no use for it.
    pub fn result<R>(&self, mut results: Vec<R>) -> Option<Returned<R>> {
        if self.timed_copies.is_some() { None } else { results.pop().map(Returned) }
    }

    /// Replies for a constructor, and keeps its objects.
    pub fn constructed<T>(&mut self, objects: Result<Vec<T>, String>) -> Flow<Vec<T>> {
        match objects {
            Ok(objects) if self.timed_copies.is_some() => Ok(objects),
            Ok(objects) => {
                self.reply(Ok(Value::Null));
                Ok(objects)
            }
            Err(error) => {
                self.reply(Err(error));
                Err(Ended)
            }
        }
    }

    pub fn reply(&mut self, outcome: Result<Value, String>) {
        ledger::close();
        let nanos = Value::unsigned(self.latest.as_nanos());
        let [allocations, peak] =
            [self.usage.allocations, self.usage.peak].map(|n| Value::Int(n as i128));
        match outcome {
            Ok(value) => self.link.reply("returned", vec![nanos, value, allocations, peak]),
            Err(error) => self.link.reply("refused", vec![nanos, Value::Text(error)]),
        }
        self.is_answered = self.calls.len() == 0;
    }

    fn copies(&self) -> usize {
        self.timed_copies.unwrap_or(1)
    }

    fn misfit(&self, index: usize, message: String) -> Ended {
        self.link.reply("misfit", vec![Value::Int(index as i128), Value::Text(message)]);
        Ended
    }

    fn start(&self) -> Instant {
        if self.timed_copies.is_none() {
            ledger::open(self.usage, self.link.memory_limit);
        }
        Instant::now()
    }

    fn stop(&mut self, started: Instant) {
        self.latest = started.elapsed();
        self.total += self.latest;
        if self.timed_copies.is_none() {
            self.usage = ledger::close();
            prints::send(&self.link.marker, "\n");
            ledger::open(Usage::default(), ENCODING_BYTES.max(self.link.memory_limit));
        }
    }
}

/// `settle` opens a `Result`, under any alias, and wraps anything else in `Ok`:
/// where the inherent method applies, it wins over the trait's.
pub struct Returned<R>(pub R);

impl<T, E: Debug> Returned<Result<T, E>> {
    pub fn settle(self) -> Result<T, String> {
        self.0.map_err(|error| describe(&error))
    }
}

pub trait Settle<R> {
    fn settle(self) -> Result<R, String>;
}

impl<R> Settle<R> for Returned<R> {
    fn settle(self) -> Result<R, String> {
        Ok(self.0)
    }
}

/// `Debug` is all that an error is sure to have, but it puts a plain message in quotes.
fn describe(error: &dyn Debug) -> String {
    let debug = format!("{error:?}");
    match wire::parse(&debug) {
        Some(Value::Text(message)) => message,
        _ => debug,
    }
}
