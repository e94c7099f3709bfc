//! What the harness and a driver say to each other. A driver is the code that runs beside a
//! solution in its process. The types here, as JSON, are the whole protocol.
//!
//! A driver is started as `PROGRAM REQUESTS MEMORY_LIMIT`. From the file `REQUESTS` (`-` is standard
//! input) it reads one [`Setup`] and then [`Request`]s, a line each. It writes each [`Reply`] to
//! standard output as the setup's `marker`, the JSON and a newline. All else there is prints.
//!
//! Values are [`Data`]. Nodes are rows in a table beside them, and `{"node": 3}` refers to a row.
//! A driver only makes objects of rows and rows of objects; the harness decides what they form.

pub mod data;
mod decode;
mod encode;

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;

use kata_model::challenge::InterfaceKind;
use kata_model::shapes::{Class, Type};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use data::Data;
pub use decode::Decoder;
pub use encode::{call, classes, fields};

/// Answered by [`Reply::Ready`] once the solution is loaded.
#[derive(Serialize)]
pub struct Setup<'a> {
    pub marker: &'a str,
    /// The group's folder, and the solution's file relative to it.
    pub root: Cow<'a, str>,
    pub file: Cow<'a, str>,
    /// Only an interpreter needs it.
    pub source: &'a str,
    pub kind: InterfaceKind,
    pub entries: Vec<Entry<'a>>,
    /// The classes whose methods count as plain functions, and are looked at first.
    pub owners: &'a [&'a str],
    /// The classes of nodes that are in scope, by name.
    pub classes: BTreeMap<&'static str, Class>,
    /// The argument to send back after the call.
    pub in_place: Option<usize>,
    /// Whether an answer's table starts with the nodes of its call, as they then are.
    pub tracks_nodes: bool,
    /// Whether a panic needs all its frames, where those are slow to get.
    pub backtrace: bool,
    /// Set under a debugger. The driver creates this file and writes each reply there, as it would
    /// to standard output. It writes prints at once, and leaves standard input to the debugger.
    pub reply_file: Option<Cow<'a, str>>,
}

/// A function, a constructor or a method. A type is as in `{"is":"list","of":{"is":"int"}}`, and
/// for nodes `of` names their class.
#[derive(Serialize)]
pub struct Entry<'a> {
    /// The words in the source that may be its name. The first that is defined counts.
    pub names: Vec<&'a str>,
    pub params: Vec<&'a Type>,
    pub returns: Option<&'a Type>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Each call is answered by [`Reply::Stopped`] and [`Reply::Returned`], or by [`Reply::Error`].
    /// A failure ends the request. So does an error from the first call: a class then has no object.
    Run { calls: Vec<Call>, counts_memory: bool },
    /// Repeats the latest calls for `nanos`, in rounds of `copies`. Answered by [`Reply::Timed`].
    Time { copies: usize, nanos: u128 },
}

#[derive(Serialize)]
pub struct Call {
    pub entry: usize,
    /// A list.
    pub args: Data,
    /// A list of rows `[class name, val, links…]`.
    pub nodes: Data,
    /// The arguments that the case leaves out. They are `null` unless the solution has a default.
    pub omitted: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Ready,
    /// The call is over, so encoding its answer is not on the clock.
    Stopped,
    /// `nanos` is the processor time of all threads during the call, so a busy machine adds nothing.
    /// A runtime that compiles in the background gives the elapsed time instead, where that is less.
    /// The clock may tick slowly: only a request's sum is meaningful.
    ///
    /// Memory counts from the start of the request, and is left out where a driver cannot tell.
    /// In a language that counts garbage, `peak_bytes` is all that the calls have allocated.
    Returned {
        answer: Returned,
        nanos: u64,
        allocations: Option<u64>,
        peak_bytes: Option<u64>,
    },
    Error {
        error: CallError,
        nanos: u64,
    },
    /// May precede [`Reply::Timed`]: how much of a round went to dropping the arguments.
    Dropping(u64),
    /// Each round's elapsed nanoseconds, by a precise clock.
    Timed(Vec<u64>),
    /// None of an entry's names is defined.
    Missing {
        entry: usize,
        found: Vec<Definition>,
    },
    Failed(Failure),
    /// The process is to get no case after this one: it is about to end, or has leaked much memory.
    /// It may come before any other reply.
    Spent,
}

/// What a call left behind. An entry without `returns` has a `result` of `null`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Returned {
    pub result: Data,
    /// The one that [`Setup::in_place`] names. In a round trip, what the second function was given.
    pub argument: Data,
    /// A list of rows `[val, links…]`. Where a link holds no node, it is whatever was there.
    /// A node of the call that was never made, since no argument leads to it, may be `null`.
    pub nodes: Data,
}

/// An error that the solution gave on purpose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallError {
    /// As a value, such as an `Err`.
    Returned(String),
    Raised {
        message: String,
        frames: Vec<Frame>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// The file does not compile, or does not define what the challenge calls.
    CompileError(String),
    /// An argument has no form in the type that the solution chose for it.
    ArgumentMismatch {
        argument: usize,
        message: String,
    },
    Panic {
        message: String,
        frames: Vec<Frame>,
    },
    Timeout,
    StackOverflow,
    OutOfMemory,
    OutputLimit,
    /// Says how the process ended.
    Crash(String),
}

impl Failure {
    /// Whether the next case needs a new process.
    pub fn ends_process(&self) -> bool {
        !matches!(self, Failure::ArgumentMismatch { .. } | Failure::Panic { .. })
    }

    /// Whether the solution ran out of time or room, and might have answered with more.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Failure::Timeout | Failure::OutOfMemory | Failure::OutputLimit)
    }
}

/// A place in the solution's own file. Lists of them start with the innermost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// Empty if unknown.
    pub function: String,
    pub line: usize,
}

/// A function that a solution's file has.
#[derive(Clone, Debug, Deserialize)]
pub struct Definition {
    pub name: String,
    /// Whether it belongs to the class `Solution`.
    pub is_method: bool,
    pub least_arguments: usize,
    pub most_arguments: usize,
}

impl CallError {
    pub fn message(&self) -> &str {
        let (CallError::Returned(message) | CallError::Raised { message, .. }) = self;
        message
    }
}

// `Data` has a reader and a writer of its own, which drivers without a JSON library share.
impl Serialize for Data {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = RawValue::from_string(self.to_string()).map_err(serde::ser::Error::custom)?;
        json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Data, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?;
        Data::parse(json.get()).ok_or_else(|| serde::de::Error::custom("not data"))
    }
}
