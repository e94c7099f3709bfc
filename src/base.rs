//! What every other module builds on: values, names, problems, text files and progress.

pub mod name;
pub mod notation;
pub mod parallel;
pub mod problem;
pub mod progress;
pub mod text;
#[path = "runtime/rust/value.rs"]
mod value;

pub use name::Name;
pub use problem::{Fault, Place, Problem};
pub use text::TextFile;
pub use value::Value;
