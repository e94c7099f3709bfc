// Adds the two character codes and keeps the lowest bit.
//
// The codes of a (97), A (65) and 1 (49) are all odd, so the codes have the parities of the file
// and the rank, and nothing needs converting. O(1), with no branch on the colour.

pub fn square_is_white(coordinates: &str) -> bool {
    let codes = coordinates.as_bytes();
    (codes[0] + codes[1]) & 1 == 1
}
