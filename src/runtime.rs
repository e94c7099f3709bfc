//! The code that runs inside a child, beside a solution, and the protocol that it speaks.
//!
//! A child is started as `PROGRAM REQUESTS MEMORY_LIMIT`. It reads lines in [`wire`] notation
//! from the file `REQUESTS` (`-` is standard input). It writes each reply to standard output as
//! the setup's `marker`, a value and a newline; all else on that stream is the solution's prints.
//!
//! | Request | Replies |
//! |---|---|
//! | the setup, a map, first and once | `["ready"]`, or a failure |
//! | `["judge", [[entry, arguments…]…]]` | one for each call, until a failure |
//! | `["weigh", calls]` | the same, with memory figures even where they are slow to get |
//! | `["time", copies, nanos]` | `["timed", [nanos…]]` |
//!
//! `time` repeats the latest calls for `nanos`, in rounds of `copies`, and gives each round's time.
//!
//! A call is answered by `["returned", nanos, value, allocations, peak_bytes]`, by
//! `["refused", nanos, message]` for an `Err`, or by `["raised", nanos, message, frames]`. An error
//! from the first call ends the request, since a class then has no object. In place, `value` is
//! `[returned, argument]`. A frame is `[function, line]`, innermost first.
//!
//! The failures are `["panic", message, frames]`, `["misfit", argument, message]`,
//! `["unfit", message]`, `["stack_overflow"]` and `["out_of_memory"]`.
//!
//! A marker with no value says that the call is over and encoding has begun: it stops the clock.

#[path = "runtime/rust/wire.rs"]
pub mod wire;

#[cfg(test)]
mod tests;

// `wire` is shared with the Rust runtime, and finds `Value` in its parent in both places.
use crate::base::Value;

macro_rules! embed {
    ($($file:literal),*) => { [$(($file, include_str!(concat!("runtime/rust/", $file)))),*] };
}

/// The sources of the crate `kata_runtime`.
pub const RUST: &[(&str, &str)] = &embed![
    "lib.rs",
    "case.rs",
    "decode.rs",
    "encode.rs",
    "ledger.rs",
    "nodes.rs",
    "panics.rs",
    "prints.rs",
    "serve.rs",
    "value.rs",
    "wire.rs"
];

/// The names that are in scope in a Rust solution.
pub const RUST_PRELUDE: &str = include_str!("runtime/rust/prelude.rs");

pub const PYTHON: &str = include_str!("runtime/python.py");
pub const JAVASCRIPT: &str = include_str!("runtime/javascript.cjs");
