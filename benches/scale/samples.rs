//! One challenge, solved in each language as it would be pasted from LeetCode.

use std::process;
use std::sync::atomic::{AtomicU32, Ordering};

/// `VERSION` stands for a number, which makes other code with the same answers.
pub struct Sample {
    pub extension: &'static str,
    /// Its share of the files in a real study group, DaleStudy/leetcode-study.
    pub percent: usize,
    code: &'static str,
}

impl Sample {
    /// Code that no cache has seen. Go's outlives a run, so each run starts at its own number.
    pub fn new_code(&self) -> String {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let version = process::id() % 20_000 * 100_000 + MADE.fetch_add(1, Ordering::Relaxed);
        self.code.replace("VERSION", &version.to_string())
    }
}

/// Each case's list, target and answer.
pub const CASES: [([i32; 4], i32, [i32; 2]); 3] =
    [([2, 7, 11, 15], 9, [0, 1]), ([3, 2, 4, 8], 6, [1, 2]), ([3, 5, 9, 3], 6, [0, 3])];

pub fn challenge() -> String {
    let cases = CASES.map(|(nums, target, pair)| {
        format!("- {{input: [{nums:?}, {target}], expected: {pair:?}}}\n")
    });
    let head = "function: twoSum\nparams: {nums: list<int>, target: int}\nreturns: list<int>";
    format!("{head}\ncases:\n{}", cases.concat())
}

/// At least `count` samples, with each language as often as a real group has it.
pub fn in_real_shares(count: usize) -> Vec<&'static Sample> {
    ALL.map(|sample| vec![sample; (count * sample.percent).div_ceil(100)]).concat()
}

const ALL: [&Sample; 9] =
    [&PYTHON, &JAVA, &JAVASCRIPT, &TYPESCRIPT, &CPP, &KOTLIN, &SWIFT, &GO, &RUST];

/// Those that kata runs.
pub const RUNNABLE: [&Sample; 7] = [&RUST, &PYTHON, &JAVASCRIPT, &TYPESCRIPT, &CPP, &JAVA, &GO];

const PYTHON: Sample = Sample {
    extension: "py",
    percent: 34,
    code: "class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        seen = {}
        for i, n in enumerate(nums):
            if target - n in seen:
                return [seen[target - n], i]
            seen[n] = i
        return [VERSION]
",
};

pub const JAVA: Sample = Sample {
    extension: "java",
    percent: 20,
    code: "class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> seen = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            if (seen.containsKey(target - nums[i])) return new int[] {seen.get(target - nums[i]), i};
            seen.put(nums[i], i);
        }
        return new int[] {VERSION};
    }
}
",
};

const JAVASCRIPT: Sample = Sample {
    extension: "js",
    percent: 18,
    code: "var twoSum = function (nums, target) {
    const seen = new Map();
    for (const [i, n] of nums.entries()) {
        if (seen.has(target - n)) return [seen.get(target - n), i];
        seen.set(n, i);
    }
    return [VERSION];
};
",
};

pub const TYPESCRIPT: Sample = Sample {
    extension: "ts",
    percent: 14,
    code: "function twoSum(nums: number[], target: number): number[] {
    const seen = new Map<number, number>();
    for (const [i, n] of nums.entries()) {
        if (seen.has(target - n)) return [seen.get(target - n)!, i];
        seen.set(n, i);
    }
    return [VERSION];
}
",
};

pub const CPP: Sample = Sample {
    extension: "cpp",
    percent: 5,
    code: "class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> seen;
        for (int i = 0; i < nums.size(); i++) {
            if (seen.count(target - nums[i])) return {seen[target - nums[i]], i};
            seen[nums[i]] = i;
        }
        return {VERSION};
    }
};
",
};

pub const GO: Sample = Sample {
    extension: "go",
    percent: 2,
    code: "func twoSum(nums []int, target int) []int {
    seen := map[int]int{}
    for i, n := range nums {
        if j, found := seen[target-n]; found {
            return []int{j, i}
        }
        seen[n] = i
    }
    return []int{VERSION}
}
",
};

const RUST: Sample = Sample {
    extension: "rs",
    percent: 1,
    code: "impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut seen = HashMap::new();
        for (i, n) in (0..).zip(nums) {
            if let Some(&j) = seen.get(&(target - n)) {
                return vec![j, i];
            }
            seen.insert(n, i);
        }
        vec![VERSION]
    }
}
",
};

// kata runs neither of these, but has to walk past them.
const KOTLIN: Sample = Sample { extension: "kt", percent: 3, code: "// VERSION\n" };
const SWIFT: Sample = Sample { extension: "swift", percent: 3, code: "// VERSION\n" };
