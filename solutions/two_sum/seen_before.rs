// Looks each item's partner up among those already seen.
//
// A hash map makes the look-up O(1): O(n) time, paid for with O(n) memory.

pub fn two_sum(nums: &[i32], target: i32) -> Option<(usize, usize)> {
    let mut positions = HashMap::new();
    for (j, &num) in nums.iter().enumerate() {
        if let Some(&i) = positions.get(&(target - num)) {
            return Some((i, j));
        }
        positions.insert(num, j);
    }
    None
}
