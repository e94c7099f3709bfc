//! The harness as its users meet it: each test fills a fresh folder and runs `kata` in it.

mod folder;
mod import;
mod stress;
