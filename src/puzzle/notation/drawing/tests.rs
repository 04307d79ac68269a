//! Tests of reading positions as people draw them.

use super::*;
use crate::puzzle::notation::read_position;
use crate::puzzle::{Hole, Lattice};

fn empty_holes(text: &str, board: Board) -> Result<Vec<u8>, BadPosition> {
    Ok(read_position(text, board)?
        .empty_holes()
        .map(Hole::number)
        .collect())
}

/// A square grid of the board's own cells, with a margin of this many.
fn grid(position: Position, [peg, empty, padding]: [&str; 3], margin: usize) -> Vec<Vec<&str>> {
    let board = position.board();
    let side = board.row_count() as usize + 2 * margin;
    let mut grid = vec![vec![padding; side]; side];
    for hole in board.holes() {
        let cell = board.cell(hole);
        grid[margin + cell.row as usize][margin + cell.column as usize] =
            if position.has_peg(hole) { peg } else { empty };
    }
    grid
}

#[test]
fn every_start_is_read_in_every_convention_and_layout() {
    let conventions = [
        [".", "o", ""],
        ["o", ".", ""],
        ["·", "o", ""],
        ["●", "○", ""],
        ["P", "O", ""],
        ["O", "-", ""],
        ["+", ".", "#"],
        [".", "-", "x"],
        ["*", "O", "."],
        ["o", ".", "."],
        ["1", "0", "0"],
        ["1", "0", "2"],
        ["2", "1", "0"],
        ["1", "0", "-1"],
    ];
    for &board in Board::ALL {
        for start in board.holes().map(|empty| Position::start(board, empty)) {
            for (signs, margin) in conventions
                .iter()
                .flat_map(|&signs| [(signs, 0), (signs, 2)])
            {
                let rows = grid(start, signs, margin);
                let joined = |within, between| {
                    let rows: Vec<String> = rows.iter().map(|row| row.join(within)).collect();
                    rows.join(between)
                };
                let mut texts = vec![
                    format!("[[{}]]", joined(", ", "], [")),
                    format!("\u{feff} {}\r\n", joined(" ", "\r\n ")),
                ];
                if signs[2] != "-1" {
                    texts.push(joined("", "/"));
                }
                for text in texts {
                    assert_eq!(read_position(&text, board), Ok(start), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_drawing_with_no_sign_of_settled_meaning_is_read_only_if_one_sign_stands_alone() {
    let mut random = fastrand::Rng::with_seed(18);
    for &board in Board::ALL.iter().cycle().take(300) {
        let count = random.usize(2..usize::from(board.hole_count()) - 1);
        let position = Position::new(board, random.choose_multiple(board.holes(), count));
        let padding = if board.lattice() == Lattice::Square {
            "#"
        } else {
            ""
        };
        let read = |peg, empty| {
            let rows: Vec<String> = grid(position, [peg, empty, padding], 0)
                .iter()
                .map(|row| row.join(" "))
                .collect();
            read_position(&rows.join("\n"), board)
        };
        for (peg, empty) in [
            ("x", "."),
            ("*", "o"),
            ("●", "○"),
            ("1", "0"),
            ("P", "H"),
            ("o", "_"),
            ("x", "-"),
        ] {
            assert_eq!(read(peg, empty), Ok(position), "{peg} {empty}");
        }
        for (peg, empty) in [(".", "o"), ("o", "."), ("+", "-"), ("0", "."), ("a", "b")] {
            assert!(
                matches!(read(peg, empty), Err(BadPosition::AmbiguousSigns(_))),
                "{peg} {empty} {position:?}"
            );
        }
    }
}

#[test]
fn labels_lines_and_other_layouts_change_nothing() {
    for text in [
        "  a b c d e\n1 x\n2 x x\n3 . x x\n4 x x x x\n5 x x x x x",
        "x 5\nx x 4\n. x x 3\nx x x x 2\nx x x x x 1",
        "    x\n   / \\\n  x---x\n .---x---x\nx---x---x---x\nx-x-x-x-x",
        "....x..../...x.x.../..o.x.x../.x.x.x.x./x.x.x.x.x",
        "[[0,0,0,0,1],\n [0,0,0,1,1],\n [0,0,0,1,1],\n [0,1,1,1,1],\n [1,1,1,1,1]]",
        "['x', 'x x', '. x x', 'x x x x', 'x x x x x']",
        "x#### xx### .xx## xxxx# xxxxx",
    ] {
        assert_eq!(empty_holes(text, Board::TRIANGLE), Ok(vec![4]), "{text}");
    }
    let ragged = "..ooo\n..ooo\nooooooo\nooo..oo\nooooooo\n..ooo\n..ooo";
    assert_eq!(empty_holes(ragged, Board::ENGLISH), Ok(vec![17, 18]));
}

#[test]
fn a_drawing_that_is_not_read_is_refused_by_its_fault() {
    use BadPosition::*;
    let english = "..xxx../..xxx../xxxxxxx/xxx.xxx/xxxxxxx/..xxx../..xxx..";
    let sparse = "......./......./.xx..../......./......./......./.......";
    for (text, expected) in [
        (english, OtherBoard(Board::ENGLISH)),
        (sparse, OtherBoard(Board::ENGLISH)),
        (
            "xxxx/x.xx/xxxx/xxxx",
            Grid {
                rows: 4,
                columns: 4,
            },
        ),
        ("xxxxxxx/.xxxxxxx", RowCount(2)),
        ("o/oo/xoo/oooo/ooooo", AmbiguousSigns(vec!['o', 'x'])),
        ("x/xx/.¤x/xxxx/xxxxx", AmbiguousSigns(vec!['x', '.', '¤'])),
    ] {
        assert_eq!(empty_holes(text, Board::TRIANGLE), Err(expected), "{text}");
    }
}
