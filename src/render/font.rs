//! The embedded font: Inter, cut down to Latin and Cyrillic letters. Its licence is beside it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder, Point, Transform};

pub(super) static REGULAR: LazyLock<Font> = LazyLock::new(|| {
    Font::new(
        "Inter-Regular",
        include_bytes!("../../assets/fonts/Inter-Regular.ttf"),
    )
});
pub(super) static BOLD: LazyLock<Font> = LazyLock::new(|| {
    Font::new(
        "Inter-Bold",
        include_bytes!("../../assets/fonts/Inter-Bold.ttf"),
    )
});

/// The height of capitals and digits, as a share of the font's size.
pub(super) const CAP_HEIGHT: f32 = 0.727;
/// The size at which glyphs are kept, which is also the one that PDF measures them in.
pub(super) const UNITS: f32 = 1000.0;

pub(super) struct Font {
    pub name: &'static str,
    pub file: &'static [u8],
    pub glyphs: BTreeMap<char, Glyph>,
}

pub(super) struct Glyph {
    /// The glyph's id in the font's file.
    pub id: u16,
    outline: Option<Path>,
    /// How far the glyph moves the pen on, at the size [`UNITS`].
    pub advance: f32,
}

impl Font {
    fn new(name: &'static str, file: &'static [u8]) -> Self {
        let font = FontRef::new(file).expect("the embedded font is valid");
        let size = Size::new(UNITS);
        let glyph = |(character, id): (u32, GlyphId)| {
            let mut pen = Pen(PathBuilder::new());
            let drawn = font
                .outline_glyphs()
                .get(id)
                .and_then(|outline| outline.draw(size, &mut pen).ok());
            let advance = font
                .glyph_metrics(size, LocationRef::default())
                .advance_width(id)
                .unwrap_or_default();
            Some((
                char::from_u32(character)?,
                Glyph {
                    id: id.to_u32().try_into().ok()?,
                    outline: drawn.and(pen.0.finish()),
                    advance,
                },
            ))
        };
        Self {
            name,
            file,
            glyphs: font.charmap().mappings().filter_map(glyph).collect(),
        }
    }

    /// A character's glyph. A letter that the font lacks is left out, and fails any test that draws it.
    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        let glyph = self.glyphs.get(&character);
        debug_assert!(glyph.is_some(), "the font has no {character:?}");
        glyph
    }

    pub fn advance(&self, character: char, size: f32) -> f32 {
        self.glyph(character)
            .map_or(0.0, |glyph| glyph.advance * size / UNITS)
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars()
            .map(|character| self.advance(character, size))
            .sum()
    }

    /// The outline of a line of text, centred on a point.
    pub fn outline(&self, text: &str, size: f32, centre: Point) -> Option<Path> {
        let mut x = centre.x - self.width(text, size) / 2.0;
        let baseline = centre.y + CAP_HEIGHT * size / 2.0;
        let mut line = PathBuilder::new();
        for character in text.chars() {
            let placed = Transform::from_row(size / UNITS, 0.0, 0.0, -size / UNITS, x, baseline);
            if let Some(outline) = self
                .glyph(character)
                .and_then(|glyph| glyph.outline.clone()?.transform(placed))
            {
                line.push_path(&outline);
            }
            x += self.advance(character, size);
        }
        line.finish()
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
