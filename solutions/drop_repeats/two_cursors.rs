// One cursor reads, and another writes each new value.
//
// In a sorted list, a value is new when it differs from the last one kept. O(n) time, O(1) memory.

pub fn drop_repeats(nums: &mut [i32]) -> usize {
    let mut kept = 0;
    for read in 0..nums.len() {
        if kept == 0 || nums[read] != nums[kept - 1] {
            nums[kept] = nums[read];
            kept += 1;
        }
    }
    kept
}
