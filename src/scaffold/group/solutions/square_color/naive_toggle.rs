// Walks from a1 to the square, and flips the colour at each step.
//
// It relies only on neighbours differing. O(file + rank) steps: 14 at most on a real board.

impl Solution {
    pub fn square_is_white(coordinates: String) -> bool {
        let square: Vec<char> = coordinates.to_lowercase().chars().collect();
        let mut is_white = false;
        for _ in 'a'..square[0] {
            is_white = !is_white;
        }
        // From rank 0, which is one step before a1.
        for _ in '0'..square[1] {
            is_white = !is_white;
        }
        !is_white
    }
}
