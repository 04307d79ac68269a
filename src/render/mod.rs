//! Pictures and print, from one geometry. Lines and captions come in as data, so this knows nothing of
//! seats, storage or the solver.

mod atlas;
mod font;
mod geometry;
mod kit;
mod paint;
mod palette;
mod replay;
mod scene;

pub use kit::{Kit, Paper};
pub use replay::Replay;

use crate::puzzle::{Hole, Jump, Position};
use atlas::Atlas;
use scene::Scene;

/// Level 1 is hardly faster and comes close to 40 KiB. Level 3 saves a tenth and takes half as long again.
const DEFLATE_LEVEL: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub position: Position,
    pub focus: Focus,
    /// One line of ASCII, set under the board.
    pub caption: String,
}

/// What a picture points out. Each has a shape of its own, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Nothing,
    /// The jump that led to the position.
    LastJump(Jump),
    /// The same, where that jump cost a peg.
    Slip(Jump),
    Lifted(Hole),
    HintedPeg(Hole),
    HintedJump(Jump),
}

impl Picture {
    pub fn png(&self) -> Vec<u8> {
        let canvas = Atlas::of(self.position.board()).compose(&Scene::of(self));
        let encode = || -> Result<Vec<u8>, png::EncodingError> {
            let mut file = Vec::with_capacity(32 << 10);
            let mut encoder = png::Encoder::new(&mut file, canvas.width(), canvas.height());
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette::PALETTE.bytes());
            encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
            // Differences between palette indices mean nothing, so filters only cost time.
            encoder.set_filter(png::Filter::NoFilter);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&canvas)?;
            writer.finish()?;
            Ok(file)
        };
        encode().expect("a canvas of the stated size can be encoded into memory")
    }

    /// Draws every shape afresh, in full colour. The atlas is made this way, once.
    pub fn paint(&self) -> tiny_skia::Pixmap {
        paint::scene(&Scene::of(self))
    }
}

#[cfg(test)]
mod tests;
