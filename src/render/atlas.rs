//! Makes pictures without drawing. A board is drawn twice, empty and full, and a position copies its
//! pegs from the one to the other. Every other piece is drawn once, when first needed, and then stamped.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::GrayImage;
use tiny_skia::{Pixmap, Point, PremultipliedColorU8};

use super::geometry::Layout;
use super::palette::{Colour, Index, PALETTE};
use super::scene::{self, Piece, Scene};
use super::{Focus, Picture, paint};
use crate::puzzle::{Board, Hole, Position};

/// Its "grey levels" are indices into the palette.
pub(super) type Canvas = GrayImage;

pub(super) struct Atlas {
    layout: Layout,
    empty: Canvas,
    full: Canvas,
    sprites: Mutex<HashMap<Piece, Arc<Sprite>>>,
}

/// The pixels that a piece touches.
type Sprite = [Dot];

struct Dot {
    /// From the piece's middle, in pixels along the canvas's rows.
    offset: i32,
    colour: PremultipliedColorU8,
    /// Its index, for where it is opaque.
    index: Index,
}

impl Atlas {
    pub fn of(board: Board) -> &'static Self {
        static ATLASES: [OnceLock<Atlas>; Board::COUNT] = [const { OnceLock::new() }; Board::COUNT];
        ATLASES[board as usize].get_or_init(|| {
            let draw = |position| indexed(&Picture { position, focus: Focus::Nothing, caption: String::new() }.paint());
            Self {
                layout: scene::layout(board),
                empty: draw(Position::new(board, [])),
                full: draw(Position::new(board, board.holes())),
                sprites: Mutex::default(),
            }
        })
    }

    pub fn compose(&self, scene: &Scene) -> Canvas {
        let mut canvas = self.empty.clone();
        for peg in scene.standing.pegs() {
            self.copy_peg(&mut canvas, peg);
        }
        for &(piece, at) in &scene.pieces {
            stamp(&mut canvas, &self.sprite(piece), at);
        }
        canvas
    }

    /// Copies the hole's own rectangle of the lattice, which holds its peg and shadow and no other.
    fn copy_peg(&self, canvas: &mut [Index], peg: Hole) {
        let (centre, pitch, height) = (self.layout.centre(peg), self.layout.pitch, self.layout.row_height());
        let top = centre.y - height / 2.0 + 0.02 * pitch;
        for y in top.round() as usize..(top + height).round() as usize {
            let left = y * scene::WIDTH as usize + (centre.x - pitch / 2.0) as usize;
            let row = left..left + pitch as usize;
            canvas[row.clone()].copy_from_slice(&self.full.as_raw()[row]);
        }
    }

    fn sprite(&self, piece: Piece) -> Arc<Sprite> {
        let mut sprites = self.sprites.lock().unwrap_or_else(PoisonError::into_inner);
        let draw = || {
            let square = paint::piece(piece, self.layout);
            let side = square.width() as i32;
            let dot = |(place, &colour): (i32, &PremultipliedColorU8)| Dot {
                offset: (place / side - side / 2) * scene::WIDTH as i32 + place % side - side / 2,
                colour,
                index: PALETTE.index(channels(colour)),
            };
            (0..).zip(square.pixels()).filter(|(_, colour)| colour.alpha() > 0).map(dot).collect()
        };
        Arc::clone(sprites.entry(piece).or_insert_with(draw))
    }
}

fn stamp(canvas: &mut [Index], sprite: &Sprite, at: Point) {
    let (palette, middle) = (&*PALETTE, at.y as i32 * scene::WIDTH as i32 + at.x as i32);
    for dot in sprite {
        let Some(pixel) = canvas.get_mut((middle + dot.offset) as usize) else { continue };
        *pixel = match u16::from(u8::MAX - dot.colour.alpha()) {
            0 => dot.index,
            showing => {
                let (Colour(over), Colour(under)) = (channels(dot.colour), palette.colour(*pixel));
                palette.index(Colour([0, 1, 2].map(|i| over[i] + (u16::from(under[i]) * showing / 255) as u8)))
            }
        };
    }
}

fn indexed(pixmap: &Pixmap) -> Canvas {
    let mut canvas = Canvas::new(pixmap.width(), pixmap.height());
    canvas.iter_mut().zip(pixmap.pixels()).for_each(|(index, &colour)| *index = PALETTE.index(channels(colour)));
    canvas
}

fn channels(colour: PremultipliedColorU8) -> Colour {
    Colour([colour.red(), colour.green(), colour.blue()])
}
