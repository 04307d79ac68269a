//! Reads a jump's label, so that a test can name the jump in words wherever it is offered.

const ENGLISH_ROWS: [(u8, u8); 7] = [(2, 3), (2, 3), (0, 7), (0, 7), (0, 7), (2, 3), (2, 3)];

/// `4 over 2`, from that or from `4 ↗ 1`. The arrow has to be the true one.
pub fn jump_in_words(label: &str) -> Option<String> {
    let [from, sign, last] = label.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let from: usize = from.parse().ok()?;
    let last: usize = last.parse().ok()?;
    let triangle: Vec<(i8, i8)> = (0..6)
        .flat_map(|row| (0..=row).map(move |place| (row, 2 * place - row)))
        .collect();
    let rows = (0..).zip(ENGLISH_ROWS);
    let english: Vec<(i8, i8)> = rows
        .flat_map(|(row, (first, count))| {
            (first..first + count).map(move |column| (row, column as i8))
        })
        .collect();
    let (cells, down, right) = match sign {
        "over" => return Some(label.into()),
        "→" if last == from + 2 => return Some(format!("{from} over {}", from + 1)),
        "←" if last + 2 == from => return Some(format!("{from} over {}", from - 1)),
        "↑" => (english, -1, 0),
        "↓" => (english, 1, 0),
        "↗" => (triangle, -1, 1),
        "↖" => (triangle, -1, -1),
        "↘" => (triangle, 1, 1),
        "↙" => (triangle, 1, -1),
        _ => panic!("{label} has no such arrow"),
    };
    let (row, across) = cells[from - 1];
    let hole = |steps: i8| {
        cells
            .iter()
            .position(|&cell| cell == (row + steps * down, across + steps * right))
            .map(|index| index + 1)
    };
    assert_eq!(hole(2), Some(last), "{label} points the wrong way");
    Some(format!("{from} over {}", hole(1)?))
}
