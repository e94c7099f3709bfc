//! Checks and compares a study group's solutions to coding challenges.

#![forbid(unsafe_code)]

mod base;
mod challenge;
mod generate;
mod import;
mod yaml;
