// A cell is X when its row plus its column is even.
//
// One step in any direction changes the sum by one, and so flips its parity. Each cell is worked
// out by itself: O(rows × columns) time, and no memory beyond the board.

pub fn create_board([rows, columns]: [usize; 2]) -> Vec<Vec<char>> {
    if columns == 0 {
        return Vec::new();
    }
    let cell = |row: usize, column: usize| if (row + column) % 2 == 1 { 'O' } else { 'X' };
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}
