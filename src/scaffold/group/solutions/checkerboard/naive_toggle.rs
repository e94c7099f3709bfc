// Walks the cells and flips a flag at each.
//
// Each row starts opposite to the one above. A single flag that ran on across rows would be right
// only for odd widths. O(rows × columns) time, and the rows reallocate as they grow.

pub fn create_board(dimensions: Vec<i32>) -> Vec<Vec<char>> {
    let mut board = Vec::new();
    let mut row_starts_with_x = true;
    for _ in 0..dimensions[0] {
        let mut row = Vec::new();
        let mut is_x = row_starts_with_x;
        for _ in 0..dimensions[1] {
            row.push(if is_x { 'X' } else { 'O' });
            is_x = !is_x;
        }
        if !row.is_empty() {
            board.push(row);
        }
        row_starts_with_x = !row_starts_with_x;
    }
    board
}
