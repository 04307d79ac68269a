//! Pages of a PDF, drawn in points from the top left corner, in shades of grey.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use tiny_skia::{Path, PathSegment, Point};

use super::Paper;
use crate::render::font::{BOLD, CAP_HEIGHT, Font, REGULAR};
use crate::render::geometry::{point, scaled};

/// A shade of grey, from 0, black, to 1, white.
pub(super) type Grey = f32;
pub(super) const BLACK: Grey = 0.0;
pub(super) const FAINT: Grey = 0.6;
pub(super) const WHITE: Grey = 1.0;

/// The width of what is printed. It is the same on every paper, so counters fit either board.
pub(super) const WIDTH: f32 = 500.0;
pub(super) const MARGIN: f32 = 46.0;

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub font: &'static Font,
    pub size: f32,
    pub grey: Grey,
}

impl Type {
    pub fn regular(size: f32) -> Self {
        Self {
            font: &REGULAR,
            size,
            grey: BLACK,
        }
    }

    /// This type, made smaller if the text would otherwise be wider than `width`.
    pub fn within(self, width: f32, text: &str) -> Self {
        Self {
            size: self.size.min(width / self.font.width(text, 1.0)),
            ..self
        }
    }

    pub fn bold(size: f32) -> Self {
        Self {
            font: &BOLD,
            size,
            grey: BLACK,
        }
    }
}

/// One page that is being drawn. `x` runs from 0 to [`WIDTH`].
pub(super) struct Sheet {
    pub content: Content,
    /// The top of the space that is still free, which ends at `bottom`.
    pub y: f32,
    pub bottom: f32,
}

impl Sheet {
    pub fn new(paper: Paper) -> Self {
        let Point {
            x: width,
            y: height,
        } = paper.size();
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, (width - WIDTH) / 2.0, height]);
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Self {
            content,
            y: MARGIN,
            bottom: height - MARGIN,
        }
    }

    pub fn fill(&mut self, path: Option<Path>, grey: Grey) {
        self.content.set_fill_gray(grey);
        self.trace(path).fill_nonzero();
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, grey: Grey) {
        self.content.set_stroke_gray(grey).set_line_width(width);
        self.trace(path).stroke();
    }

    pub fn dashed(&mut self, path: Option<Path>, width: f32) {
        self.content
            .set_dash_pattern([4.0 * width, 4.0 * width], 0.0);
        self.stroke(path, width, BLACK);
        self.content.set_dash_pattern([], 0.0);
    }

    /// Sets text from the left end of its baseline.
    pub fn text(&mut self, text: &str, style: Type, at: Point) {
        if text.is_empty() {
            return;
        }
        let glyphs = text
            .chars()
            .filter_map(|character| style.font.glyph(character));
        let ids: Vec<u8> = glyphs.flat_map(|glyph| glyph.id.to_be_bytes()).collect();
        self.content
            .set_fill_gray(style.grey)
            .begin_text()
            .set_font(Name(style.font.name.as_bytes()), style.size);
        self.content
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y])
            .show(Str(&ids))
            .end_text();
    }

    pub fn centred(&mut self, text: &str, style: Type, at: Point) {
        self.text(
            text,
            style,
            at + point(
                -style.font.width(text, style.size) / 2.0,
                CAP_HEIGHT * style.size / 2.0,
            ),
        );
    }

    /// Sets wrapped text at the top of the free space, and uses that space up.
    pub fn paragraph(&mut self, text: &str, style: Type) {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_ascii_whitespace() {
            match lines.last_mut() {
                Some(line) if style.font.width(&format!("{line} {word}"), style.size) <= WIDTH => {
                    *line = format!("{line} {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            self.text(&line, style, point(0.0, self.y + style.size));
            self.y += 1.36 * style.size;
        }
        self.y += 4.0;
    }

    fn trace(&mut self, path: Option<Path>) -> &mut Content {
        let mut pen = Point::zero();
        for segment in path.iter().flat_map(Path::segments) {
            let mut curve = |a: Point, b: Point, to: Point| {
                self.content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
                to
            };
            pen = match segment {
                PathSegment::CubicTo(a, b, to) => curve(a, b, to),
                PathSegment::QuadTo(via, to) => curve(
                    pen + scaled(via - pen, 2.0 / 3.0),
                    to + scaled(via - to, 2.0 / 3.0),
                    to,
                ),
                PathSegment::MoveTo(to) => {
                    self.content.move_to(to.x, to.y);
                    to
                }
                PathSegment::LineTo(to) => {
                    self.content.line_to(to.x, to.y);
                    to
                }
                PathSegment::Close => {
                    self.content.close_path();
                    pen
                }
            };
        }
        &mut self.content
    }
}
