//! The harness as its users meet it: each test fills a fresh folder and runs `kata` in it.

mod add;
mod adopted;
mod agreement;
mod approaches;
mod architecture;
mod broken_hooks;
mod builds;
#[cfg(target_os = "linux")]
mod cached;
mod catalog;
mod catches;
mod choosing;
mod classes;
mod commands;
mod compare;
mod compare_families;
mod docs;
mod doctor;
mod editor;
mod fail_closed;
mod failures;
mod faults;
mod folder;
mod generated;
mod github;
mod group;
#[cfg(target_os = "linux")]
mod harm;
mod import;
mod judging;
mod libtest;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod machines;
mod members;
mod misplaced;
mod named;
mod old_failures;
mod one_judge;
mod overlooked;
mod page;
mod pasted;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod progress;
mod python;
mod released;
mod reruns;
mod run_box;
mod scaffolds;
mod site;
mod snapshots;
mod solve;
mod spelling;
#[cfg(unix)]
mod stale;
mod stress;
mod total;
mod types;
mod unconfirmed;
mod watch;
