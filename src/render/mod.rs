//! Pictures and print, from one geometry.
//! Lines and captions come in as data, so this knows nothing of seats, storage or the solver.

mod atlas;
mod bands;
mod font;
mod geometry;
mod kit;
mod paint;
mod palette;
mod replay;
mod scene;
pub mod svg;

pub use kit::{HostKey, Kit, LogText, Paper, Rules, Section, Steps};
pub use paint::icon::icon;
pub use paint::podium::{Podium, Step};
pub use palette::Stone;
pub use replay::{Remark, Replay};

use crate::puzzle::{Block, Explanation, Hole, Jump, Position};
use scene::Scene;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub position: Position,
    pub finish: Option<Hole>,
    pub focus: Focus,
    /// The jumps that get an arrow each: those that players suggest, or those of one move.
    pub arrows: Vec<Jump>,
    /// Why the position is lost. Its holes get rings.
    pub explanation: Option<Explanation>,
    /// The block in hand, which gets an outline.
    pub block: Option<Block>,
    /// Whether the puzzle is solved, which makes the board sparkle.
    pub is_solved: bool,
    /// One line of text, set under the board.
    pub caption: String,
}

#[derive(Clone, Debug)]
pub struct CaptionedJump {
    pub jump: Jump,
    pub caption: String,
}

/// What a picture points out. Each has a shape of its own, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Nothing,
    /// The jump that led to the position.
    LastJump(Jump),
    /// The jump that led to the position, where that jump cost a peg.
    Slip(Jump),
    /// Two jumps from the position: one that cost a peg, and one that would not have.
    Choice {
        played: Jump,
        better: Jump,
    },
    Lifted(Hole),
    HintedPeg(Hole),
    HintedJump(Jump),
}

impl Picture {
    /// A position with nothing pointed out, and no caption.
    pub fn plain(position: Position) -> Self {
        Self {
            position,
            finish: None,
            focus: Focus::Nothing,
            arrows: Vec::new(),
            explanation: None,
            block: None,
            is_solved: false,
            caption: String::new(),
        }
    }

    pub fn png(&self) -> Vec<u8> {
        bands::ENCODER.png(&Scene::of(self))
    }

    /// The bytes that [`Self::png`] gives, with no band taken from an earlier picture.
    #[cfg(feature = "internals")]
    pub fn png_from_nothing(&self) -> Vec<u8> {
        bands::PngEncoder::new(0).png(&Scene::of(self))
    }

    /// Draws every shape afresh, in full colour. The atlas is made this way, once.
    pub fn paint(&self) -> tiny_skia::Pixmap {
        paint::scene(&Scene::of(self))
    }
}

#[cfg(test)]
pub fn can_draw(letter: char) -> bool {
    [&font::REGULAR, &font::BOLD]
        .iter()
        .all(|font| font.glyphs.contains_key(&letter))
}

#[cfg(test)]
mod tests;
