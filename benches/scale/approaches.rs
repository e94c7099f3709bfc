//! `kata compare` on a real group's folder: how long it takes, and whether a busy machine changes
//! its answer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{hint, thread};

use itertools::Itertools;
use serde_json::Value as Json;

use crate::common::{Folder, succeed};
use crate::options::Options;
use crate::samples;

/// The default of `--time`.
const SECONDS: f64 = 10.0;

/// Each name, and code in which `VERSION` stands for a number. The samples all use a hash map.
const OTHER_APPROACHES: [(&str, &str); 3] = [
    (
        "pairs.py",
        "def twoSum(nums, target):
    for j, b in enumerate(nums):
        if target - b in nums[:j]:
            return [nums.index(target - b), j]
    return [VERSION]
",
    ),
    (
        "sorts.py",
        "def twoSum(nums, target):
    order = sorted(range(len(nums)), key=nums.__getitem__)
    i, j = 0, len(nums) - 1
    while i < j:
        total = nums[order[i]] + nums[order[j]]
        if total == target:
            return [order[i], order[j]]
        if total < target:
            i += 1
        else:
            j -= 1
    return [VERSION]
",
    ),
    (
        "pairs.js",
        "var twoSum = function (nums, target) {
    for (let j = 0; j < nums.length; j++)
        for (let i = 0; i < j; i++) if (nums[i] + nums[j] === target) return [i, j];
    return [VERSION];
};
",
    ),
];

/// The size is the number of files.
pub fn time(options: &Options) {
    let folder = checked(options.size(120));
    for what in ["the first comparison", "the next"] {
        let started = Instant::now();
        let winners = compare(&folder)["winners"].take();
        let ratio = started.elapsed().as_secs_f64() / SECONDS;
        println!("{what} takes {ratio:.2} times `--time`, and {winners} wins");
    }
}

pub fn beside_a_busy_loop(options: &Options) {
    let (folder, is_done) = (checked(options.size(24)), AtomicBool::new(false));
    let runs = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                hint::spin_loop();
            }
        });
        let runs = (0..options.turns(10)).map(|_| compare(&folder)).collect_vec();
        is_done.store(true, Ordering::Relaxed);
        runs
    });
    for run in &runs {
        println!("{} at n = {}", run["winners"], run["ranked_n"]);
    }
    let pairs = runs.iter().tuple_combinations().collect_vec();
    let contradictions = pairs.iter().filter(|(a, b)| contradict(a, b)).count();
    println!("{contradictions} of {} pairs of runs contradict each other", pairs.len());
}

/// Whether two runs share no winner, or no class of growth for some approach.
fn contradict(a: &Json, b: &Json) -> bool {
    let are_apart = |a: &Json, b: &Json| {
        let (a, b) = (items(a), items(b));
        !a.is_empty() && !b.is_empty() && a.iter().all(|item| !b.contains(item))
    };
    let mut approaches = items(&a["approaches"]).iter().cartesian_product(items(&b["approaches"]));
    are_apart(&a["winners"], &b["winners"])
        || approaches.any(|(a, b)| {
            let growths = ["time_growth", "memory_growth"];
            a["name"] == b["name"] && growths.iter().any(|&it| are_apart(&a[it], &b[it]))
        })
}

fn items(list: &Json) -> &[Json] {
    list.as_array().unwrap()
}

fn compare(folder: &Folder) -> Json {
    let output = succeed(&mut folder.kata(&["compare", "two_sum", "--format", "json"]));
    serde_json::from_str(&output).unwrap()
}

/// A quarter of the files take another approach than the hash map.
fn checked(files: usize) -> Folder {
    let folder = Folder::new();
    succeed(&mut folder.kata(&["init", ".", "--no-rust"]));
    succeed(&mut folder.kata(&["add", "two-sum"]));
    let others = OTHER_APPROACHES.iter().cycle().take(files / 4);
    for (index, (name, code)) in others.enumerate() {
        let code = code.replace("VERSION", &index.to_string());
        folder.write(&format!("solutions/two_sum/member{index}_{name}"), &code);
    }
    for (index, sample) in samples::in_real_shares(files - files / 4).iter().enumerate() {
        let file = format!("solutions/two_sum/member{index}.{}", sample.extension);
        folder.write(&file, &sample.new_code());
    }
    succeed(&mut folder.kata(&["check", "two_sum"]));
    folder
}
