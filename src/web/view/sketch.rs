//! A puzzle as the editor holds it, which need not be one yet.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::puzzle::notation::BadPosition;
use crate::puzzle::{Board, BoardChoice, Hole, Named, Position, Puzzle};
use crate::service::BadPuzzle;

/// A place that can be tapped, counted from 1: a named board's hole, or a cell of the sheet for a custom one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(u8);

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sketch {
    board: BoardChoice,
    /// The spots that are holes. A named board has all its own, whatever this says.
    holes: Vec<Spot>,
    pegs: Vec<Spot>,
    finish: Option<Spot>,
}

impl Sketch {
    pub fn of(Puzzle { start, finish }: Puzzle) -> Self {
        let board = start.board();
        // A custom board lies in the middle of the sheet.
        let [top, left] =
            [board.row_count(), board.shape().column_count].map(|side| (Board::SIDE - side) / 2);
        let spot = |hole: Hole| match board.cell(hole) {
            cell if board.is_custom() => {
                Spot(((top + cell.row) * Board::SIDE + left + cell.column + 1) as u8)
            }
            _ => Spot(hole.number()),
        };
        Self {
            board: BoardChoice::of(board),
            holes: board.holes().map(spot).collect(),
            pegs: start.pegs().map(spot).collect(),
            finish: finish.map(spot),
        }
    }

    /// The puzzle, provided that there is something to play.
    pub fn puzzle(&self) -> Result<Puzzle, BadPuzzle> {
        let (board, spots) = self.board_and_its_spots()?;
        let hole = |spot: &Spot| {
            let found = spots
                .iter()
                .position(|known| known == spot)
                .and_then(|index| board.hole(index + 1));
            found.ok_or(BadPuzzle::NoSuchHole {
                board,
                number: spot.0.into(),
            })
        };
        let start = Position::new(
            board,
            self.pegs.iter().map(hole).collect::<Result<Vec<_>, _>>()?,
        );
        match start.peg_count() {
            ..2 => Err(BadPuzzle::TooFewPegs),
            _ if start.is_finished() => Err(BadPuzzle::NoJump),
            _ => Ok(Puzzle {
                start,
                finish: self.finish.as_ref().map(hole).transpose()?,
            }),
        }
    }

    /// The board, and the spot of each of its holes in order.
    fn board_and_its_spots(&self) -> Result<(Board, Vec<Spot>), BadPuzzle> {
        if let BoardChoice::Named(board) = self.board {
            return Ok((
                board,
                board.holes().map(|hole| Spot(hole.number())).collect(),
            ));
        }
        let side = Board::SIDE as usize;
        let places: Vec<usize> = (0..side * side)
            .filter(|&place| self.holes.contains(&Spot(place as u8 + 1)))
            .collect();
        let cells: Vec<_> = places
            .iter()
            .map(|place| (place / side, place % side))
            .collect();
        let board = Board::drawn(&cells)
            .map_err(|bad| BadPuzzle::Unreadable(self.board, BadPosition::Shape(bad)))?;
        Ok((
            board,
            places
                .into_iter()
                .map(|place| Spot(place as u8 + 1))
                .collect(),
        ))
    }
}

impl Serialize for BoardChoice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(to)
    }
}

impl<'de> Deserialize<'de> for BoardChoice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).ok_or_else(|| de::Error::custom("no such board"))
    }
}
