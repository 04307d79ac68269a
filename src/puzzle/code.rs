//! A puzzle as a short text that can be sent on, such as `triangle-fzz00nd`. A code never changes its meaning.
//!
//! After the board's name and a dash come digits in Crockford's base 32, five bits to each.
//! The bits are one for each hole's peg, then seven for the finish or 0, and then zeros to fill the digit.
//! A custom board comes before them: four bits each for its rows and its columns, and one for each of those cells.
//! The last two digits are a check, which any one wrong digit fails, and any two that are swapped.

use super::{Board, BoardChoice, Cell, Named, Position, Puzzle};

const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_A_DIGIT: usize = 5;
const FINISH_BITS: usize = 7;
const SIDE_BITS: usize = 4;
/// The largest prime that two digits can hold.
const CHECK_MODULUS: u32 = 1021;

impl Puzzle {
    /// How the path of a puzzle's link begins. Its code follows.
    pub const PATH: &str = "/p/";

    pub fn code(self) -> String {
        let board = self.start.board();
        let mut bits = if board.is_custom() {
            shape_bits(board)
        } else {
            Vec::new()
        };
        bits.extend(board.holes().map(|hole| self.start.has_peg(hole)));
        let finish = self.finish.map_or(0, |hole| hole.number());
        bits.extend(bits_of(finish, FINISH_BITS));
        bits.resize(bits.len().next_multiple_of(BITS_A_DIGIT), false);

        let mut digits: Vec<u8> = bits.chunks(BITS_A_DIGIT).map(number_of).collect();
        let checked = board.name().bytes().chain(digits.iter().copied());
        let check = checked.fold(0, |sum, next| (32 * sum + u32::from(next)) % CHECK_MODULUS);
        digits.extend([check / 32, check % 32].map(|digit| digit as u8));
        let letters = digits
            .iter()
            .map(|&digit| char::from(DIGITS[usize::from(digit)]));
        format!("{}-{}", board.name(), String::from_iter(letters))
    }

    /// Reads a code in any letter case, with `o` for 0 and `i` or `l` for 1. Gives `None` for one that is damaged.
    pub fn of_code(code: &str) -> Option<Self> {
        let (name, typed) = code.trim().split_once('-')?;
        let letters: String = typed.chars().map(as_written).collect();
        let mut bits = Vec::new();
        for letter in letters.bytes() {
            let digit = DIGITS.iter().position(|&digit| digit == letter)?;
            bits.extend(bits_of(digit as u8, BITS_A_DIGIT));
        }

        let (board, bits) = match BoardChoice::named(name)? {
            BoardChoice::Named(board) => (board, &bits[..]),
            BoardChoice::Custom => read_shape(&bits)?,
        };
        let (pegs, rest) = bits.split_at_checked(board.hole_count().into())?;
        let puzzle = Self {
            start: Position::new(board, board.holes().filter(|hole| pegs[hole.index()])),
            finish: board.hole(number_of(rest.get(..FINISH_BITS)?)),
        };
        // That tests the check and the length, and leaves a puzzle only one code.
        (puzzle.code() == format!("{}-{letters}", board.name())).then_some(puzzle)
    }

    /// The path of the puzzle's link.
    pub fn path(self) -> String {
        format!("{}{}", Self::PATH, self.code())
    }
}

fn shape_bits(board: Board) -> Vec<bool> {
    let (rows, columns) = (board.row_count(), board.shape().column_count);
    let sides = [rows, columns]
        .into_iter()
        .flat_map(|side| bits_of(side as u8, SIDE_BITS));
    let cells = (0..rows * columns).map(|place| {
        board
            .hole_at(Cell::new(place / columns, place % columns))
            .is_some()
    });
    sides.chain(cells).collect()
}

/// The inverse of [`shape_bits`]. It also gives the bits that follow.
fn read_shape(bits: &[bool]) -> Option<(Board, &[bool])> {
    let (sides, bits) = bits.split_at_checked(2 * SIDE_BITS)?;
    let [rows, columns] =
        [0, SIDE_BITS].map(|start| usize::from(number_of(&sides[start..][..SIDE_BITS])));
    let (cells, rest) = bits.split_at_checked(rows * columns)?;
    let holes = (0..cells.len())
        .filter(|&place| cells[place])
        .map(|place| (place / columns, place % columns));
    Some((Board::drawn(&holes.collect::<Vec<_>>()).ok()?, rest))
}

/// A number's lowest bits, with the highest of them first.
fn bits_of(number: u8, count: usize) -> impl Iterator<Item = bool> {
    (0..count).rev().map(move |bit| number >> bit & 1 == 1)
}

fn number_of(bits: &[bool]) -> u8 {
    bits.iter()
        .fold(0, |number, &bit| 2 * number + u8::from(bit))
}

fn as_written(typed: char) -> char {
    match typed.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Lattice;

    fn some_puzzles() -> impl Iterator<Item = Puzzle> {
        let mut random = fastrand::Rng::with_seed(24);
        let ring = Board::drawn(&[
            (0, 0),
            (0, 1),
            (0, 2),
            (1, 0),
            (1, 2),
            (2, 0),
            (2, 1),
            (8, 8),
        ])
        .unwrap();
        let boards = [
            Board::ALL,
            &[ring, Board::of_rows(Lattice::Square, &[const { 0..8 }; 8])],
        ]
        .concat();
        boards
            .into_iter()
            .cycle()
            .take(66)
            .map(move |board| Puzzle {
                start: Position::from_bits(board, random.u64(..)),
                finish: board.hole(random.u8(..50)),
            })
    }

    #[test]
    fn codes_that_have_been_sent_keep_their_meaning() {
        let usual = |board| Puzzle::new(Position::usual_start(board));
        let to_centre = usual(Board::ENGLISH).to_centre().unwrap();
        assert_eq!(usual(Board::TRIANGLE).code(), "triangle-fzz00nd");
        assert_eq!(to_centre.code(), "english-zzzqzzwhsx");
        let row = Position::drawn(&[((0, 0), true), ((0, 1), true), ((0, 2), false)]).unwrap();
        assert_eq!(Puzzle::new(row).code(), "custom-2fw0024");
    }

    #[test]
    fn a_code_is_read_back_however_it_is_typed() {
        for puzzle in some_puzzles() {
            let code = puzzle.code();
            let (name, digits) = code.split_once('-').unwrap();
            let by_eye = format!("{name}-{}", digits.replace('0', "O").replace('1', "l"));
            for typed in [&code, &code.to_uppercase(), &by_eye] {
                assert_eq!(Puzzle::of_code(typed), Some(puzzle), "{typed}");
            }
        }
    }

    #[test]
    fn a_wrong_missing_extra_or_swapped_digit_is_never_another_puzzle() {
        for code in some_puzzles().map(Puzzle::code) {
            let bytes = code.as_bytes();
            for at in code.find('-').unwrap() + 1..bytes.len() {
                let (before, after) = (&bytes[..at], &bytes[at + 1..]);
                let mut swapped = bytes.to_vec();
                swapped.swap(at - 1, at);
                let mut damaged = vec![[before, after].concat(), before.to_vec(), swapped];
                for &digit in DIGITS {
                    damaged.push([before, &[digit], after].concat());
                    damaged.push([before, &[digit, bytes[at]], after].concat());
                }
                for text in damaged.iter().filter(|text| *text != bytes) {
                    assert_eq!(
                        Puzzle::of_code(str::from_utf8(text).unwrap()),
                        None,
                        "{code}"
                    );
                }
            }
        }
    }
}
