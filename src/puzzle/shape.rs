//! All that follows from a board's cells: its holes, its size, its jumps and its symmetries.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::RangeInclusive;

use super::{Board, Cell, Derived, Hole, Jump, Lattice, PerBoard};

pub struct Shape {
    pub lattice: Lattice,
    /// Where each hole is, in order.
    cells: Vec<Cell>,
    pub row_count: i8,
    pub column_count: i8,
    /// The span from the leftmost hole to the rightmost, as [`Lattice::across`] counts.
    pub across: RangeInclusive<i8>,
    /// Every jump that the lines allow, in order.
    pub jumps: Vec<Jump>,
    pub symmetries: Vec<Symmetry>,
}

/// A rotation or a reflection, as the image of every hole in order. What is past the board's holes means nothing.
pub type Symmetry = [Hole; Hole::MOST as usize];

/// The way from one hole to another along a line of play.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub step: Cell,
    pub steps: i8,
}

impl Board {
    pub fn shape(self) -> Derived<Shape> {
        static SHAPES: PerBoard<Shape> = PerBoard::new(256, |board| {
            Shape::new(board.lattice(), board.cells().collect())
        });
        SHAPES.of(self)
    }

    pub fn row_count(self) -> i8 {
        self.shape().row_count
    }

    pub fn row(self, row: i8) -> impl Iterator<Item = Hole> {
        let shape = self.shape();
        self.holes()
            .filter(move |&hole| shape.cell(hole).row == row)
    }

    /// Where a hole of this board is.
    pub fn cell(self, hole: Hole) -> Cell {
        self.shape().cell(hole)
    }

    pub fn hole_at(self, cell: Cell) -> Option<Hole> {
        self.shape().hole_at(cell)
    }

    /// Every jump that the board's lines allow, in order.
    pub fn jumps(self) -> impl ExactSizeIterator<Item = Jump> + Clone {
        let shape = self.shape();
        (0..shape.jumps.len()).map(move |index| shape.jumps[index])
    }

    /// The jump between two holes, if a line joins them.
    pub fn jump(self, from: impl TryInto<u8>, to: impl TryInto<u8>) -> Option<Jump> {
        let from = self.hole(from)?;
        let to = self.hole(to)?;
        self.jumps().find(|jump| jump.from == from && jump.to == to)
    }

    /// Each rotation and reflection that leaves the board as it is.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        let shape = self.shape();
        (0..shape.symmetries.len()).map(move |index| shape.symmetries[index])
    }

    /// Which way a jump goes in a picture.
    pub fn arrow(self, jump: Jump) -> char {
        let [from, to] = [jump.from, jump.to].map(|hole| self.cell(hole));
        let across = self.lattice().across(to).cmp(&self.lattice().across(from));
        match (to.row.cmp(&from.row), across) {
            (Less, Less) => '↖',
            (Less, Equal) => '↑',
            (Less, Greater) => '↗',
            (Equal, Less) => '←',
            (Equal, _) => '→',
            (Greater, Less) => '↙',
            (Greater, Equal) => '↓',
            (Greater, Greater) => '↘',
        }
    }

    pub fn line(self, from: Hole, to: Hole) -> Option<Line> {
        let longest = self.row_count().max(self.shape().column_count);
        let lines_along = |step| (1..longest).map(move |steps| Line { step, steps });
        let mut lines = self.lattice().directions().flat_map(lines_along);
        lines.find(|line| self.cell(from).moved(line.step, line.steps) == self.cell(to))
    }
}

impl Shape {
    fn new(lattice: Lattice, cells: Vec<Cell>) -> Self {
        let across = cells.iter().map(|&cell| lattice.across(cell));
        let mut shape = Self {
            lattice,
            row_count: cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0),
            column_count: cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0),
            across: across.clone().min().unwrap_or(0)..=across.max().unwrap_or(0),
            cells,
            jumps: Vec::new(),
            symmetries: Vec::new(),
        };
        shape.jumps = shape.find_jumps();
        shape.symmetries = shape.find_symmetries();
        shape
    }

    fn hole_count(&self) -> u8 {
        self.cells.len() as u8
    }

    fn holes(&self) -> impl Iterator<Item = Hole> + Clone + use<> {
        Hole::first(self.hole_count())
    }

    /// Where one of this shape's holes is.
    pub fn cell(&self, hole: Hole) -> Cell {
        self.cells[hole.index()]
    }

    pub fn hole_at(&self, cell: Cell) -> Option<Hole> {
        self.holes().find(|&hole| self.cell(hole) == cell)
    }

    fn find_jumps(&self) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for from in self.holes() {
            for step in self.lattice.directions() {
                let along = |times| self.hole_at(self.cell(from).moved(step, times));
                if let (Some(over), Some(to)) = (along(1), along(2)) {
                    jumps.push(Jump { from, over, to });
                }
            }
        }
        jumps.sort();
        jumps
    }

    /// Finds the rotations and reflections that leave the shape as it is.
    /// An image is a symmetry if it covers the shape once it is slid back into place.
    fn find_symmetries(&self) -> Vec<Symmetry> {
        let as_holes = |image: Vec<Cell>| {
            let first = image.iter().min_by_key(|cell| (cell.row, cell.column))?;
            let slide = self.cells.first()?.moved(*first, -1);
            let mut symmetry = [self.holes().next()?; _];
            for (hole, cell) in symmetry.iter_mut().zip(&image) {
                *hole = self.hole_at(cell.moved(slide, 1))?;
            }
            Some(symmetry)
        };
        self.lattice
            .images(&self.cells)
            .filter_map(as_holes)
            .collect()
    }
}
