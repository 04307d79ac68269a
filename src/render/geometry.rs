//! Where a board's holes, lines and edge are, for the screen and for paper alike. `y` grows downwards.

use tiny_skia::{Path, PathBuilder, Point};

use crate::puzzle::{Board, Cell, Hole, Lattice};

/// A peg's radius, in pitches. A pitch is the distance between neighbouring holes.
pub(super) const PEG_RADIUS: f32 = 0.4;
/// How far the board reaches beyond the centres of its outer holes, in pitches.
pub(super) const BORDER: f32 = 0.64;

/// A board, placed and sized.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub board: Board,
    /// The middle of the top row.
    pub top: Point,
    pub pitch: f32,
}

impl Layout {
    /// The board that is `width` wide, with the middle of its upper edge at `top`.
    pub fn fitted(board: Board, top: Point, width: f32) -> Self {
        let pitch = width / (f32::from(board.row_count() - 1) + 2.0 * BORDER);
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
        let middle_column = if self.board.lattice() == Lattice::Square {
            self.board.row_count() / 2
        } else {
            0
        };
        self.top + self.step(Cell::new(cell.row, cell.column - middle_column))
    }

    /// A step on the lattice, as a step on the page.
    pub fn step(self, step: Cell) -> Point {
        let (row, column) = (f32::from(step.row), f32::from(step.column));
        match self.board.lattice() {
            Lattice::Square => point(column * self.pitch, row * self.pitch),
            Lattice::Triangular => point(
                (column - row / 2.0) * self.pitch,
                row * self.pitch * 0.75_f32.sqrt(),
            ),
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
    pub fn edge_labels(self, gap: f32) -> Vec<(String, Point)> {
        let out = BORDER * self.pitch + gap;
        let count = if self.board.lattice() == Lattice::Square {
            self.board.row_count()
        } else {
            0
        };
        let labels = |index: i8| {
            [
                (
                    char::from(b'a' + index as u8).to_string(),
                    self.place(Cell::new(0, index)) - point(0.0, out),
                ),
                (
                    (index + 1).to_string(),
                    self.place(Cell::new(index, 0)) - point(out, 0.0),
                ),
            ]
        };
        (0..count).flat_map(labels).collect()
    }

    /// The convex hull of the holes' centres. The board is this shape, swollen by [`BORDER`].
    pub fn hull(self) -> Vec<Point> {
        let rows = 0..self.board.row_count();
        let right = rows.clone().filter_map(|row| self.board.row(row).last());
        let left = rows.rev().filter_map(|row| self.board.row(row).next());
        let mut hull: Vec<Point> = Vec::new();
        for next in right.chain(left).map(|hole| self.centre(hole)) {
            while let [.., before, last] = hull[..]
                && (last - before).cross(next - last) <= 1.0
            {
                hull.pop();
            }
            hull.push(next);
        }
        hull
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

/// A dart around `at`, pointing along `along` and as long as that. A plain triangle would point three ways.
pub(super) fn arrowhead(at: Point, along: Point) -> [Point; 4] {
    let (half, across) = (scaled(along, 0.5), point(-along.y * 0.55, along.x * 0.55));
    [
        at + half,
        at - half + across,
        at - scaled(along, 0.15),
        at - half - across,
    ]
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
