// A square is white when its file plus its rank is odd.
//
// Counting both from 1, a1 is 1 + 1: even, and black. Each step to a neighbour flips the parity,
// and the colour with it. O(1).

pub fn square_is_white(coordinates: &str) -> bool {
    let square = coordinates.as_bytes();
    let file = square[0].to_ascii_lowercase() - b'a' + 1;
    let rank = square[1] - b'0';
    (file + rank) % 2 == 1
}
