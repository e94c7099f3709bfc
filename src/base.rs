//! The words that every other module uses: values, names and problems.

pub mod name;
pub mod notation;
pub mod problem;
pub mod text;
#[path = "runtime/rust/value.rs"]
mod value;

pub use name::Name;
pub use problem::{Fault, Place, Problem};
pub use text::TextFile;
pub use value::Value;
