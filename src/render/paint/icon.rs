//! The icon for a home screen.

use super::{Brush, gem};
use crate::render::geometry::point;
use crate::render::palette::{Colour, FELT, Stone};

/// A PNG of one gem on the felt. The gem keeps to the middle, since a home screen may cut the corners off.
pub fn icon(size: u16) -> Vec<u8> {
    let side = f32::from(size);
    let mut brush = Brush::new(size.into(), size.into());
    let Colour([red, green, blue]) = FELT;
    brush
        .pixmap
        .fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    brush.origin = point(side / 2.0, side / 2.0);
    gem::draw(&mut brush, Stone::Aquamarine, 0.36 * side);
    brush.png()
}
