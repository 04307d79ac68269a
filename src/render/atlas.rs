//! Makes pictures without drawing. A board is drawn twice, empty and full, and a position copies
//! its pegs from the one to the other. Every other piece is drawn once, when first needed, and then
//! stamped.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use image::GrayImage;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::geometry::Layout;
use super::palette::{Colour, Index, PALETTE};
use super::scene::{self, Piece, Scene};
use super::{Picture, paint};
use crate::puzzle::{Board, Derived, PerBoard, Position};

/// A picture whose "grey levels" are indices into the palette.
type Canvas = GrayImage;
/// A pixel, counted along the picture's lines from its top left corner.
pub(super) type Offset = i32;
/// Some whole lines of a picture.
pub(super) type Lines = Range<Offset>;

pub(super) const LINE: Offset = scene::WIDTH as Offset;

/// An atlas takes 1 to 3 MiB, and about as long to make as twenty pictures.
const CUSTOM_ATLASES_KEPT: usize = 16;

pub(super) struct Atlas {
    layout: Layout,
    empty: Canvas,
    full: Canvas,
    drawn: Mutex<HashMap<Piece, Arc<[Dot]>>>,
}

/// A piece in its place.
pub(super) struct Sprite {
    pub piece: Piece,
    pub middle: Offset,
    /// The pixels that the piece touches, in order.
    dots: Arc<[Dot]>,
}

struct Dot {
    from_middle: Offset,
    colour: PremultipliedColorU8,
    /// The colour's index in the palette, for where the dot is opaque.
    index: Index,
}

impl Atlas {
    pub fn of(board: Board) -> Derived<Self> {
        static ATLASES: PerBoard<Atlas> = PerBoard::new(CUSTOM_ATLASES_KEPT, |board| {
            let draw = |position| indexed(&Picture::plain(position).paint());
            Atlas {
                layout: scene::layout(board),
                empty: draw(Position::new(board, [])),
                full: draw(Position::new(board, board.holes())),
                drawn: Mutex::default(),
            }
        });
        ATLASES.of(board)
    }

    pub fn all_lines(&self) -> Lines {
        0..self.empty.len() as Offset
    }

    /// The lines that hold a row's pegs and their shadows, and nothing of another row's.
    pub fn lines_of(&self, row: i8) -> Lines {
        let Layout { top, pitch, .. } = self.layout;
        let edge = |row: i8| {
            (top.y + (f32::from(row) - 0.5) * self.layout.row_height() + 0.02 * pitch).round()
                as Offset
        };
        edge(row) * LINE..edge(row + 1) * LINE
    }

    pub fn sprites(&self, scene: &Scene) -> Vec<Sprite> {
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        let sprites = scene.pieces.iter().map(|&(piece, at)| Sprite {
            piece,
            middle: at.y as Offset * LINE + at.x as Offset,
            dots: Arc::clone(
                drawn
                    .entry(piece)
                    .or_insert_with(|| dots(&paint::piece(piece, self.layout))),
            ),
        });
        sprites.collect()
    }

    /// Composes these lines of the picture, which must not cut through those of a row.
    pub fn compose(&self, standing: Position, sprites: &[Sprite], lines: &Lines) -> Vec<Index> {
        let mut pixels = self.empty.as_raw()[lines.start as usize..lines.end as usize].to_vec();
        for peg in standing.pegs() {
            let left = (self.layout.centre(peg).x - self.layout.pitch / 2.0) as Offset;
            let width = self.layout.pitch as usize;
            let own_lines = self.lines_of(standing.board().cell(peg).row);
            for start in own_lines
                .step_by(LINE as usize)
                .filter(|line| lines.contains(line))
                .map(|line| line + left)
            {
                pixels[(start - lines.start) as usize..][..width]
                    .copy_from_slice(&self.full.as_raw()[start as usize..][..width]);
            }
        }
        for sprite in sprites {
            for dot in sprite.dots_in(lines) {
                dot.paint(&mut pixels[(sprite.middle + dot.from_middle - lines.start) as usize]);
            }
        }
        pixels
    }
}

impl Sprite {
    pub fn touches(&self, lines: &Lines) -> bool {
        let ends = self.dots.first().zip(self.dots.last());
        ends.is_some_and(|(first, last)| {
            self.middle + first.from_middle < lines.end
                && self.middle + last.from_middle >= lines.start
        })
    }

    fn dots_in(&self, lines: &Lines) -> &[Dot] {
        let before = |end: Offset| {
            self.dots
                .partition_point(|dot| self.middle + dot.from_middle < end)
        };
        &self.dots[before(lines.start)..before(lines.end)]
    }
}

impl Dot {
    fn paint(&self, pixel: &mut Index) {
        *pixel = match u16::from(u8::MAX - self.colour.alpha()) {
            0 => self.index,
            showing => {
                let Colour(over) = channels(self.colour);
                let Colour(under) = PALETTE.colour(*pixel);
                PALETTE.index(Colour(
                    [0, 1, 2].map(|i| over[i] + (u16::from(under[i]) * showing / 255) as u8),
                ))
            }
        };
    }
}

fn dots(square: &Pixmap) -> Arc<[Dot]> {
    let side = square.width() as Offset;
    let dot = |(place, &colour): (Offset, &PremultipliedColorU8)| Dot {
        from_middle: (place / side - side / 2) * LINE + place % side - side / 2,
        colour,
        index: PALETTE.index(channels(colour)),
    };
    (0..)
        .zip(square.pixels())
        .filter(|(_, colour)| colour.alpha() > 0)
        .map(dot)
        .collect()
}

fn indexed(pixmap: &Pixmap) -> Canvas {
    let mut canvas = Canvas::new(pixmap.width(), pixmap.height());
    canvas
        .iter_mut()
        .zip(pixmap.pixels())
        .for_each(|(index, &colour)| *index = PALETTE.index(channels(colour)));
    canvas
}

fn channels(colour: PremultipliedColorU8) -> Colour {
    Colour([colour.red(), colour.green(), colour.blue()])
}
