// Tries every pair.
//
// O(n²) time, and no memory.

pub fn two_sum(nums: &[i32], target: i32) -> Option<(usize, usize)> {
    (0..nums.len()).find_map(|j| (0..j).find(|&i| nums[i] + nums[j] == target).map(|i| (i, j)))
}
