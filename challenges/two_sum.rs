use std::collections::HashSet;

/// Any pair will do, in either order.
fn check(nums: &[i64], target: i64, answer: &[usize]) -> Result<(), String> {
    let &[i, j] = answer else {
        return Err(format!("two positions are due, not {}", answer.len()));
    };
    match (nums.get(i), nums.get(j)) {
        _ if i == j => Err(format!("position {i} is used twice")),
        (Some(a), Some(b)) if a + b == target => Ok(()),
        (Some(a), Some(b)) => Err(format!("{a} + {b} is not {target}")),
        _ => Err("a position is past the end".to_owned()),
    }
}

/// Constraints cannot say that a pair exists.
fn valid(nums: &[i64], target: i64) -> bool {
    let mut seen = HashSet::new();
    nums.iter().any(|&num| {
        let has_partner = seen.contains(&(target - num));
        seen.insert(num);
        has_partner
    })
}

/// The worst case, which chance would never hit: only the last two items make the target.
fn generate(n: usize, seed: u64) -> (Vec<i64>, i64) {
    let even = |i: usize| (i as u64 * 7919 + seed % 1000) as i64 % 400_000 * 2;
    let mut nums: Vec<i64> = (2..n.max(2)).map(even).collect();
    nums.extend([-3, -5]);
    (nums, -8)
}
