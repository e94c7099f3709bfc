//! Speed and memory at a group's scale:
//! `cargo bench --bench scale -- [PART…] [--baseline REVISION|PROGRAM] [--size N] [--turns N]`.

#[path = "../common/mod.rs"]
mod common;

mod approaches;
mod by_hand;
mod clone;
mod confinement;
mod generated;
mod mixed;
mod options;
mod samples;
mod sums;
mod throughput;
mod watched;
mod years;

fn main() {
    common::run(&[
        ("years", years::many_solutions),
        ("generated", generated::edit_loop),
        ("agreement", generated::new_file),
        ("oj", throughput::against_oj),
        ("sizes", throughput::sizes),
        ("stress", throughput::stress),
        ("clone", clone::first_test),
        ("languages", by_hand::edit_loops),
        ("confinement", confinement::edit_loops),
        ("mixed", mixed::repository),
        ("compare", approaches::time),
        ("busy", approaches::beside_a_busy_loop),
    ]);
}
