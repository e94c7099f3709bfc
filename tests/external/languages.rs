//! What holds alike for Python and JavaScript.

use crate::Test;
use crate::folder::{DOUBLE, Folder};

pub fn tests() -> Vec<Test> {
    vec![Test::new("languages::one_run_checks_both", &["python3", "node"], one_run_checks_both)]
}

fn one_run_checks_both() {
    Folder::with(DOUBLE)
        .solution("right.py", "def double(n): return n * 2")
        .solution("square.js", "const double = (n) => n * n;")
        .check()
        .exits(1)
        .gives("right.py", "pass pass pass")
        .gives("square.js", "wrong pass wrong");
}
