//! Draws with shapes, in full colour.

mod board;
pub(super) mod gem;
pub(super) mod icon;
mod pieces;
pub(super) mod podium;

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, Path, Pixmap, Point, Stroke, Transform};

use super::geometry::Layout;
use super::palette::{Colour, Stone};
use super::scene::{self, Piece, Scene};

/// The size of a hole's number, in pitches.
const NUMBER_SIZE: f32 = 0.42;

pub(super) fn scene(scene: &Scene) -> Pixmap {
    let layout = scene.layout;
    let mut brush = Brush::new(scene::WIDTH, scene::height(layout));
    board::draw(&mut brush, layout);
    let pegs = scene.standing.pegs().flat_map(|peg| {
        [Piece::Gem(Stone::Aquamarine), Piece::Number(peg)]
            .map(|piece| (piece, scene::whole(layout.centre(peg))))
    });
    for (piece, at) in pegs.chain(scene.pieces.iter().copied()) {
        brush.origin = at;
        pieces::draw(&mut brush, piece, layout);
    }
    brush.pixmap
}

/// Draws one piece, in the middle of a clear square that has room for it.
pub(super) fn piece(piece: Piece, layout: Layout) -> Pixmap {
    let reach = match piece {
        Piece::Plaque(_) => scene::WIDTH / 2,
        Piece::Track(..) | Piece::Arrow(_) => (1.7 * layout.pitch) as u32,
        _ => layout.pitch as u32,
    };
    let mut brush = Brush::new(2 * reach, 2 * reach);
    brush.origin = Point::from_xy(reach as f32, reach as f32);
    pieces::draw(&mut brush, piece, layout);
    brush.pixmap
}

/// Draws on a pixmap. It takes paths as they are built: a degenerate one is `None`, and draws nothing.
struct Brush {
    pixmap: Pixmap,
    origin: Point,
    opacity: u8,
    clip: Option<Mask>,
}

impl Brush {
    fn new(width: u32, height: u32) -> Self {
        let pixmap = Pixmap::new(width, height).expect("no picture is empty");
        Self {
            pixmap,
            origin: Point::zero(),
            opacity: u8::MAX,
            clip: None,
        }
    }

    fn fill(&mut self, path: Option<Path>, Colour([red, green, blue]): Colour) {
        let Some(path) = path else { return };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, self.opacity);
        let moved = Transform::from_translate(self.origin.x, self.origin.y);
        self.pixmap
            .fill_path(&path, &paint, FillRule::Winding, moved, self.clip.as_ref());
    }

    /// A PNG in full colour, of a pixmap that is painted all over.
    fn png(self) -> Vec<u8> {
        let pixmap = self.pixmap;
        let opaque: Vec<u8> = pixmap
            .pixels()
            .iter()
            .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
            .collect();
        let encode = || -> Result<Vec<u8>, png::EncodingError> {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
            encoder.set_color(png::ColorType::Rgb);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&opaque)?;
            writer.finish()?;
            Ok(file)
        };
        encode().expect("writing to memory cannot fail")
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        self.fill(outline(path, width), colour);
    }

    fn faintly(&mut self, opacity: u8, draw: impl FnOnce(&mut Self)) {
        let usual = std::mem::replace(&mut self.opacity, opacity);
        draw(self);
        self.opacity = usual;
    }
}

/// The area that a round pen covers along a path.
fn outline(path: Option<Path>, width: f32) -> Option<Path> {
    path?.stroke(
        &Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        },
        1.0,
    )
}
