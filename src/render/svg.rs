//! The wood and the gems of the pictures, as SVG for the page.

use tiny_skia::Point;

use super::geometry::{self, BORDER, HOLE_RADIUS, Layout, point};
use super::paint::gem::{self, Facet};
use super::palette::{BEVEL, BRASS, Colour, GRAIN, GROOVE, HOLE, HOLE_DEPTH, INK, Stone, WOOD};
use crate::puzzle::{Board, Cell, Hole};

pub const WIDTH: f32 = 720.0;
const THICKNESS: f32 = 11.0;

/// An empty board with no numbers. Its measures are in the units of [`WIDTH`].
pub struct Drawing(Layout);

impl Drawing {
    pub fn of(board: Board) -> Self {
        Self(Layout::fitted(board, point(WIDTH / 2.0, 0.0), WIDTH))
    }

    /// The drawing of the largest square, on which a custom board is laid out.
    pub fn of_sheet() -> Self {
        let last = Board::SIDE as usize - 1;
        Self::of(
            Board::drawn(&[(0, 0), (0, last), (last, 0), (last, last)])
                .expect("four corners make a board"),
        )
    }

    pub fn height(&self) -> f32 {
        (self.0.bottom() + THICKNESS).ceil()
    }

    /// The distance between neighbouring holes.
    pub fn pitch(&self) -> f32 {
        self.0.pitch
    }

    pub fn centre(&self, hole: Hole) -> [f32; 2] {
        self.place(self.0.board.cell(hole))
    }

    pub fn place(&self, cell: Cell) -> [f32; 2] {
        let Point { x, y } = self.0.place(cell);
        [x, y].map(f32::round)
    }

    pub fn svg(&self) -> String {
        let line = |ends: [Point; 2]| format!("M{}", points(ends));
        let lines: String = self.0.lines().map(line).collect();
        let holes: String = self.0.board.holes().map(|hole| self.hole(hole)).collect();
        self.on_slab(&format!(
            r#"<path d="{lines}" stroke="{GROOVE}" stroke-width="4"/>{holes}"#
        ))
    }

    /// The wood alone, with this laid on it.
    pub fn on_slab(&self, surface: &str) -> String {
        let parts = [
            grain(),
            self.slab(0.0, THICKNESS, HOLE),
            self.slab(0.0, THICKNESS / 2.0, GROOVE),
            self.slab(0.0, 0.0, BEVEL),
            self.slab(2.5, 1.5, WOOD),
            self.slab(8.0, 0.0, BRASS),
            self.slab(10.0, 0.0, "url(#grain)"),
            surface.into(),
        ];
        document([0.0, 0.0, WIDTH, self.height()], &parts.concat())
    }

    /// A shape that covers the board, `inset` from its edge and moved down by `drop`.
    fn slab(&self, inset: f32, drop: f32, paint: impl std::fmt::Display) -> String {
        let hull = points(self.0.hull().into_iter().map(|at| at + point(0.0, drop)));
        let width = 2.0 * (BORDER * self.pitch() - inset);
        format!(
            r#"<path d="M{hull}z" fill="{paint}" stroke="{paint}" stroke-width="{width}" stroke-linejoin="round"/>"#
        )
    }

    fn hole(&self, hole: Hole) -> String {
        let [x, y] = self.centre(hole);
        let radius = (HOLE_RADIUS * self.pitch()).round();
        let disc = |drop: f32, radius: f32, colour: Colour| {
            format!(
                r#"<circle cx="{x}" cy="{}" r="{radius}" fill="{colour}"/>"#,
                y + drop
            )
        };
        [
            disc(2.0, radius + 1.0, BEVEL),
            disc(0.0, radius, HOLE_DEPTH),
            disc(3.0, radius - 3.0, HOLE),
        ]
        .concat()
    }
}

pub fn gem(stone: Stone) -> String {
    const RADIUS: f32 = 50.0;
    let facet =
        |Facet { corners, colour }| format!(r#"<path d="M{}z" fill="{colour}"/>"#, points(corners));
    let facets: String = gem::facets(stone, RADIUS).into_iter().map(facet).collect();
    document([-RADIUS, -RADIUS, 2.0 * RADIUS, 2.0 * RADIUS], &facets)
}

/// The SVG of the flag that marks a finish.
pub fn flag() -> String {
    let corners = points(geometry::flag(Point::zero(), 10.0));
    document(
        [-10.0, -10.0, 20.0, 20.0],
        &format!(r#"<path d="M{corners}z" fill="{INK}"/>"#),
    )
}

/// The wood's grain: streaks that swell and thin out, on a tile as wide as the board.
fn grain() -> String {
    let streaks = "M0 10q150-12 300 2q-150-6-300-2M240 30q220 14 480-4q-260 10-480 4M60 52q200-14 420 0q-220-7-420 0\
        M420 68q140-10 300 2q-160-6-300-2M0 84q180 12 380-2q-200 8-380 2";
    format!(
        r#"<pattern id="grain" width="{WIDTH}" height="96" patternUnits="userSpaceOnUse"><rect width="{WIDTH}" height="96" fill="{WOOD}"/><path d="{streaks}" fill="{GRAIN}"/></pattern>"#
    )
}

fn document([left, top, width, height]: [f32; 4], body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}">{body}</svg>"#
    )
}

fn points(points: impl IntoIterator<Item = Point>) -> String {
    let pair = |Point { x, y }| format!("{x:.1},{y:.1}");
    points.into_iter().map(pair).collect::<Vec<_>>().join(" ")
}
