// Removes each repeat where it stands.
//
// Plain to read, but every removal shifts all that follows it: O(n²) time.

pub fn drop_repeats(nums: &mut Vec<i32>) -> usize {
    let mut at = 1;
    while at < nums.len() {
        if nums[at] == nums[at - 1] {
            nums.remove(at);
        } else {
            at += 1;
        }
    }
    nums.len()
}
