//! Which of a drawing's signs stands for which hole.

use super::BadPosition;
use super::rows::Rows;
use crate::puzzle::{Board, Hole, Lattice};

pub(super) struct Fit {
    /// A sign for each hole, in order.
    pub signs: Vec<char>,
    /// The sign that fills the grid where the board has no hole.
    pub padding: Option<char>,
}

/// How a board's rows are set into a grid.
#[derive(Clone, Copy)]
enum Layout {
    /// The rows are set as the board's own cells are, in which a triangle leans left.
    Own,
    Mirrored,
    Left,
    /// The rows are centred, with padding between neighbours.
    Spaced,
}

/// Finds the sign of each hole. Returns `None` unless the rows have the board's shape.
pub(super) fn fit(Rows(rows): &Rows, board: Board, has_margin: bool) -> Option<Fit> {
    let signs = rows.concat();
    let has_rows = rows.len() == board.row_count() as usize;
    let is_bare = match has_rows {
        true => rows.iter().map(Vec::len).eq(row_lengths(board)),
        false => rows.len() == 1 && signs.len() == usize::from(board.hole_count()),
    };
    if is_bare {
        return Some(Fit {
            signs,
            padding: None,
        });
    }
    // A square grid may come as one line.
    let side = signs.len().isqrt().max(1);
    let grid: Vec<&[char]> = match rows.len() {
        1 if side * side == signs.len() => signs.chunks(side).collect(),
        _ => rows.iter().map(Vec::as_slice).collect(),
    };
    let layouts: &[Layout] = match board.lattice() {
        Lattice::Square => &[Layout::Own],
        Lattice::Triangular => &[Layout::Own, Layout::Mirrored, Layout::Left, Layout::Spaced],
    };
    layouts
        .iter()
        .find_map(|&layout| fit_grid(&grid, board, layout, has_margin))
}

fn fit_grid(grid: &[&[char]], board: Board, layout: Layout, has_margin: bool) -> Option<Fit> {
    let columns: Vec<usize> = board
        .holes()
        .map(|hole| layout.column(board, hole))
        .collect();
    let margin = |drawn: usize, needed: usize| {
        let spare = drawn.checked_sub(needed)?;
        (spare == 0 || has_margin && spare.is_multiple_of(2)).then_some(spare / 2)
    };
    let top = margin(grid.len(), board.row_count() as usize)?;
    let left = margin(
        grid.iter().map(|row| row.len()).max()?,
        columns.iter().max()? + 1,
    )?;

    let mut rest: Vec<Vec<Option<char>>> = grid
        .iter()
        .map(|row| row.iter().copied().map(Some).collect())
        .collect();
    let take = |(hole, column): (Hole, usize)| {
        rest[top + board.cell(hole).row as usize]
            .get_mut(left + column)?
            .take()
    };
    let signs = board
        .holes()
        .zip(columns)
        .map(take)
        .collect::<Option<_>>()?;
    let mut beyond = rest.into_iter().flatten().flatten();
    let padding = beyond.next();
    beyond
        .all(|sign| Some(sign) == padding)
        .then_some(Fit { signs, padding })
}

impl Layout {
    fn column(self, board: Board, hole: Hole) -> usize {
        let cell = board.cell(hole);
        let (column, length) = (cell.column as usize, board.row(cell.row).count());
        let place = board
            .row(cell.row)
            .take_while(|&other| other != hole)
            .count();
        let room = row_lengths(board).max().unwrap_or(length) - length;
        match self {
            Self::Own => column,
            Self::Mirrored => room - (column - place) + place,
            Self::Left => place,
            Self::Spaced => room + 2 * place,
        }
    }
}

fn row_lengths(board: Board) -> impl Iterator<Item = usize> {
    (0..board.row_count()).map(move |row| board.row(row).count())
}

/// Says why none of these readings fits, by the one that comes nearest.
pub(super) fn misfit(readings: &[Rows; 2], board: Board) -> BadPosition {
    let count = |Rows(rows): &Rows| rows.concat().len();
    let distance = |rows: &Rows| count(rows).abs_diff(board.hole_count().into());
    let nearest = std::cmp::min_by_key(&readings[0], &readings[1], |rows| distance(rows));
    let lengths: Vec<usize> = nearest.0.iter().map(Vec::len).collect();
    let mut pairs = (1..).zip(lengths.iter().copied().zip(row_lengths(board)));
    match pairs.find(|(_, (signs, holes))| signs != holes) {
        _ if lengths.len() > 2 && lengths.iter().all(|&length| length == lengths[0]) => {
            BadPosition::Grid {
                rows: lengths.len(),
                columns: lengths[0],
            }
        }
        Some((row, (signs, holes))) if lengths.len() == board.row_count() as usize => {
            BadPosition::RowLength { row, signs, holes }
        }
        _ if distance(nearest) == 0 => BadPosition::RowCount(lengths.len()),
        _ => BadPosition::SignCount(count(nearest)),
    }
}
