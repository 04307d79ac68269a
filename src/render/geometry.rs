//! Where a board's holes, lines and edge are, for the screen and for paper alike.
//! `y` grows downwards.

use tiny_skia::{Path, PathBuilder, Point};

use crate::puzzle::{Board, Cell, Hole, Lattice};

/// A peg's radius, in pitches. A pitch is the distance between neighbouring holes.
pub(super) const PEG_RADIUS: f32 = 0.4;
pub(super) const HOLE_RADIUS: f32 = 0.32;
/// How far the board reaches beyond the centres of its outer holes, in pitches.
pub(super) const BORDER: f32 = 0.64;
/// The width of the smallest triangle. No board's pegs are drawn larger than its.
const FEWEST_PITCHES: f32 = 4.0;

/// A board, placed and sized.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub board: Board,
    /// The middle of the top row.
    pub top: Point,
    pub pitch: f32,
}

pub(super) struct Label {
    pub text: String,
    pub at: Point,
}

impl Layout {
    /// The board that is `width` wide, or narrower if it is tall or tiny, with the middle of its upper edge at `top`.
    pub fn fitted(board: Board, top: Point, width: f32) -> Self {
        let across = &board.shape().across;
        let wide = f32::from(across.end() - across.start()) / 2.0;
        let pitches = wide
            .max(f32::from(board.row_count() - 1))
            .max(FEWEST_PITCHES);
        let pitch = width / (pitches + 2.0 * BORDER);
        Self {
            board,
            top: top + point(0.0, BORDER * pitch),
            pitch,
        }
    }

    pub fn centre(self, hole: Hole) -> Point {
        self.place(self.board.cell(hole))
    }

    pub fn place(self, cell: Cell) -> Point {
        let across = &self.board.shape().across;
        let middle = f32::from(across.start() + across.end()) / 2.0;
        let half_holes = f32::from(self.board.lattice().across(cell)) - middle;
        self.top + point(half_holes / 2.0 * self.pitch, self.step(cell).y)
    }

    /// A step on the lattice, as a step on the page.
    pub fn step(self, step: Cell) -> Point {
        let lattice = self.board.lattice();
        let right = f32::from(lattice.across(step)) / 2.0 * self.pitch;
        let down = f32::from(step.row) * self.pitch;
        match lattice {
            Lattice::Square => point(right, down),
            Lattice::Triangular => point(right, down * 0.75_f32.sqrt()),
        }
    }

    pub fn row_height(self) -> f32 {
        self.step(Cell::new(1, 0)).y
    }

    /// The `y` of the lower edge.
    pub fn bottom(self) -> f32 {
        self.top.y + f32::from(self.board.row_count() - 1) * self.row_height() + BORDER * self.pitch
    }

    /// The lines of play, as pairs of neighbouring holes.
    pub fn lines(self) -> impl Iterator<Item = [Point; 2]> {
        self.board.holes().flat_map(move |hole| {
            let neighbour = move |&axis| self.board.hole_at(self.board.cell(hole).moved(axis, 1));
            let neighbours = self.board.lattice().axes().iter().filter_map(neighbour);
            neighbours.map(move |neighbour| [self.centre(hole), self.centre(neighbour)])
        })
    }

    /// The letters and numbers of a square board's columns and rows, set `gap` beyond its edge.
    pub fn edge_labels(self, gap: f32) -> Vec<Label> {
        let shape = self.board.shape();
        let out = BORDER * self.pitch + gap;
        let mut labels = Vec::new();
        if shape.lattice == Lattice::Square {
            for (column, letter) in (0..shape.column_count).zip('a'..) {
                let at = self.place(Cell::new(0, column)) - point(0.0, out);
                labels.push(Label {
                    text: letter.to_string(),
                    at,
                });
            }
            for row in 0..shape.row_count {
                let at = self.place(Cell::new(row, 0)) - point(out, 0.0);
                labels.push(Label {
                    text: (row + 1).to_string(),
                    at,
                });
            }
        }
        labels
    }

    /// The convex hull of the holes' centres. The board is this shape, swollen by [`BORDER`].
    pub fn hull(self) -> Vec<Point> {
        let side = |holes: &mut dyn Iterator<Item = Hole>| {
            let mut corners: Vec<Point> = Vec::new();
            for next in holes.map(|hole| self.centre(hole)) {
                while let [.., before, last] = corners[..]
                    && (last - before).cross(next - last) <= 1.0
                {
                    corners.pop();
                }
                corners.push(next);
            }
            // The other side begins with that corner.
            corners.pop();
            corners
        };
        let holes: Vec<Hole> = self.board.holes().collect();
        [
            side(&mut holes.iter().copied()),
            side(&mut holes.iter().copied().rev()),
        ]
        .concat()
    }
}

pub(super) fn point(x: f32, y: f32) -> Point {
    Point::from_xy(x, y)
}

pub(super) fn scaled(vector: Point, factor: f32) -> Point {
    point(vector.x * factor, vector.y * factor)
}

/// The point at a distance from the origin, so many turns clockwise from straight up.
pub(super) fn polar(radius: f32, turns: f32) -> Point {
    let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
    point(radius * sin, -radius * cos)
}

/// A dart around `at`, pointing along `along` and as long as that.
/// A plain triangle would point three ways.
pub(super) fn arrowhead(at: Point, along: Point) -> [Point; 4] {
    let half = scaled(along, 0.5);
    let across = point(-along.y * 0.55, along.x * 0.55);
    [
        at + half,
        at - half + across,
        at - scaled(along, 0.15),
        at - half - across,
    ]
}

/// A star with five points.
pub(super) fn star(at: Point, radius: f32) -> impl Iterator<Item = Point> {
    (0..10_u8).map(move |step| {
        at + polar(
            if step % 2 == 0 { radius } else { 0.45 * radius },
            f32::from(step) / 10.0,
        )
    })
}

/// A pennant on its pole, reaching `size` above and below `at`.
pub(super) fn flag(at: Point, size: f32) -> [Point; 5] {
    [
        (-0.65, 1.0),
        (-0.65, -1.0),
        (0.95, -0.35),
        (-0.35, 0.25),
        (-0.35, 1.0),
    ]
    .map(|(x, y)| at + point(x * size, y * size))
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    trace(points).finish()
}

pub(super) fn polygon(corners: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = trace(corners);
    path.close();
    path.finish()
}

pub(super) fn circle(centre: Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(centre.x, centre.y, radius)
}

fn trace(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for Point { x, y } in points {
        if path.is_empty() {
            path.move_to(x, y)
        } else {
            path.line_to(x, y)
        }
    }
    path
}
