//! Reads a Rust solution's signatures, and writes the glue that calls them.

mod fit;
pub mod glue;
pub mod outline;
mod shape;
