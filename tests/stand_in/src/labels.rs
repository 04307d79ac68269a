//! Reads a jump's label, so that a test can name the jump in words wherever it is offered.

/// The holes in each row. A larger triangle begins as the smaller ones do.
const BOARDS: [&[i8]; 7] = [
    &[1, 2, 3, 4, 5, 6, 7],
    &[3, 3, 7, 7, 7, 3, 3],
    &[4, 5, 6, 7, 6, 5, 4],
    &[3, 5, 7, 7, 7, 5, 3],
    &[3, 3, 3, 8, 8, 8, 3, 3],
    &[1, 3, 5, 7, 9, 7, 5, 3, 1],
    &[3, 3, 3, 9, 9, 9, 3, 3, 3],
];

/// `4 over 2`, from that or from `4 ↗ 1`. The arrow has to be the true one on some board.
pub fn jump_in_words(label: &str) -> Option<String> {
    let [from, sign, last] = label.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let from: usize = from.parse().ok()?;
    let last: usize = last.parse().ok()?;
    // Sideways it counts half holes.
    let (down, right) = match sign {
        "over" => return Some(label.into()),
        "→" => (0, 2),
        "←" => (0, -2),
        "↑" => (-1, 0),
        "↓" => (1, 0),
        "↗" => (-1, 1),
        "↖" => (-1, -1),
        "↘" => (1, 1),
        "↙" => (1, -1),
        _ => panic!("{label} has no such arrow"),
    };
    let jumped = |rows: &[i8]| {
        // Rows are centred, but for the asymmetric board's long ones, which stick out to the right.
        let left = |count: i8| if count == 8 { -6 } else { 1 - count };
        let row =
            |(row, &count): (i8, &i8)| (0..count).map(move |place| (row, left(count) + 2 * place));
        let cells: Vec<(i8, i8)> = (0..).zip(rows).flat_map(row).collect();
        let (row, across) = *cells.get(from - 1)?;
        let hole = |steps: i8| {
            cells
                .iter()
                .position(|&cell| cell == (row + steps * down, across + steps * right))
        };
        hole(1).filter(|_| hole(2) == Some(last - 1))
    };
    let over = BOARDS
        .into_iter()
        .find_map(jumped)
        .unwrap_or_else(|| panic!("{label} points the wrong way"));
    Some(format!("{from} over {}", over + 1))
}
