//! A real group's repository: thousands of files, in all languages.

use std::time::Instant;

use crate::common::{Folder, KATA, succeed};
use crate::options::Options;
use crate::samples;
use crate::watched::{megabytes, usage};

/// As many as the group that the shares come from has.
const CHALLENGES: usize = 75;

/// The size is the number of files. Each check is made once, since it may take minutes.
pub fn repository(options: &Options) {
    let files = options.size(5000);
    let baseline = options.baseline.as_ref().map(|baseline| baseline.program());
    let folder = filled(files);
    let first = check(KATA, &folder, "first check");
    check(KATA, &folder, "nothing changed");
    println!("disk: {:.0} MB", megabytes(&folder, "target/kata"));
    if let Some(program) = baseline {
        let theirs = check(&program, &filled(files), "the baseline's first check");
        println!("the first check takes {:.2} times the baseline's", first / theirs);
    }
}

/// Prints what one check takes, and gives its seconds.
fn check(kata: &str, folder: &Folder, what: &str) -> f64 {
    // This fails if a language's tools are missing.
    succeed(&mut folder.command(kata, &["doctor"]));
    let started = Instant::now();
    let used = usage(&mut folder.command(kata, &["check"]));
    let seconds = started.elapsed().as_secs_f64();
    println!(
        "{what}: {seconds:.1} s, {:.0} MB and at most {} children",
        used.megabytes, used.children
    );
    seconds
}

fn filled(files: usize) -> Folder {
    let folder = Folder::new();
    let shares = samples::in_real_shares(files);
    for (index, sample) in shares.iter().enumerate() {
        let name = format!("pair{:02}", index % CHALLENGES);
        folder.write(&format!("challenges/{name}.yaml"), &samples::challenge());
        let file = format!("solutions/{name}/member{}.{}", index / CHALLENGES, sample.extension);
        folder.write(&file, &sample.new_code());
    }
    println!("{} files, with {} written cases each", shares.len(), samples::CASES.len());
    folder
}
