//! Runs beside a Rust solution in its child process. The generated glue is its only caller.
//!
//! It must not depend on serde_json, whose `PartialEq` impls break inference in valid solutions.

mod case;
pub mod decode;
pub mod encode;
mod ledger;
pub mod nodes;
mod panics;
pub mod prints;
mod serve;
mod value;
mod wire;

// The prelude is compiled into each solution's own crate. Here it is only linted and tested.
#[cfg(test)]
pub mod prelude;

pub use case::{Case, Flow, Returned, Settle};
pub use serde;
pub use serve::serve;
pub use value::Value;
