//! Every Rust solution and hooks file as a module, for clippy and rust-analyzer only.

// Nothing calls these functions here, and the challenge chooses their signatures.
#![allow(dead_code, clippy::ptr_arg)]

#[cfg(any(clippy, rust_analyzer))]
include!(concat!(env!("OUT_DIR"), "/modules.rs"));
