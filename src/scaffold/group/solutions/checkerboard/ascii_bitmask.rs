// A mask turns the character code of X into that of O, with no branch.
//
// X ^ O holds just the bits in which the two codes differ, so X ^ (X ^ O) is O. Multiplying that
// mask by the cell's parity, 0 or 1, switches it on. O(rows × columns) time.

const MASK: u8 = b'X' ^ b'O';

pub fn create_board(dimensions: &[usize]) -> Vec<Vec<char>> {
    let columns = dimensions[1];
    let rows = dimensions[0] * usize::from(columns > 0);
    let cell = |row: usize, column: usize| char::from(b'X' ^ (MASK * ((row ^ column) & 1) as u8));
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}
