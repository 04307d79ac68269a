//! A board as the page draws it. The page knows the named ones from its setup, and is sent any other whole.

use serde::{Serialize, Serializer};

use crate::puzzle::{Board, Cell, Named};
use crate::render::svg::{self, Drawing};

/// A board's picture, and where its holes are in it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shape {
    /// The picture's file name.
    picture: String,
    width: f32,
    height: f32,
    /// The distance between two neighbouring holes.
    pitch: f32,
    holes: Vec<[f32; 2]>,
}

impl Shape {
    pub fn of(board: Board) -> Self {
        let drawing = Drawing::of(board);
        let holes = board.holes().map(|hole| drawing.centre(hole)).collect();
        Self::new(format!("{}.svg", board.key()), &drawing, holes)
    }

    /// The bare wood on which a custom board is laid out, with a place for a hole at every cell.
    pub fn of_sheet() -> Self {
        let drawing = Drawing::of_sheet();
        let cells = (0..Board::SIDE * Board::SIDE)
            .map(|place| Cell::new(place / Board::SIDE, place % Board::SIDE));
        Self::new(
            "sheet.svg".into(),
            &drawing,
            cells.map(|cell| drawing.place(cell)).collect(),
        )
    }

    fn new(picture: String, drawing: &Drawing, holes: Vec<[f32; 2]>) -> Self {
        Self {
            picture,
            width: svg::WIDTH,
            height: drawing.height(),
            pitch: drawing.pitch().floor(),
            holes,
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.is_custom() {
            Shape::of(*self).serialize(to)
        } else {
            self.name().serialize(to)
        }
    }
}
