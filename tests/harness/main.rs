//! The harness as its users meet it: each test fills a fresh folder and runs `kata` in it.

mod compare;
mod folder;
mod group;
mod import;
mod stress;
mod watch;
