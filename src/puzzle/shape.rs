//! All that follows from a board's rows: its holes, its size, its jumps and its symmetries.

use std::ops::{Range, RangeInclusive};

use super::{Cell, Hole, Jump, Lattice};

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
    /// Each rotation and reflection, as the image of every hole in order.
    pub symmetries: Vec<Vec<Hole>>,
}

impl Shape {
    /// Works out a shape from `rows`, which has the columns that each row fills.
    pub fn new(lattice: Lattice, rows: &[Range<i8>]) -> Self {
        let mut cells = Vec::new();
        for (row, columns) in (0..).zip(rows) {
            cells.extend(columns.clone().map(|column| Cell::new(row, column)));
        }
        assert!(
            cells.len() <= Hole::MOST.into(),
            "a position has no room for so many holes"
        );
        let across = cells.iter().map(|&cell| lattice.across(cell));
        let mut shape = Self {
            lattice,
            row_count: rows.len() as i8,
            column_count: rows.iter().map(|columns| columns.end).max().unwrap_or(0),
            across: across.clone().min().unwrap_or(0)..=across.max().unwrap_or(0),
            cells,
            jumps: Vec::new(),
            symmetries: Vec::new(),
        };
        shape.jumps = shape.find_jumps();
        shape.symmetries = shape.find_symmetries();
        shape
    }

    pub fn hole_count(&self) -> u8 {
        self.cells.len() as u8
    }

    pub fn holes(&self) -> impl Iterator<Item = Hole> + Clone + use<> {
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
    fn find_symmetries(&self) -> Vec<Vec<Hole>> {
        let as_holes = |image: Vec<Cell>| {
            let first = image.iter().min_by_key(|cell| (cell.row, cell.column))?;
            let slide = self.cells.first()?.moved(*first, -1);
            image
                .iter()
                .map(|cell| self.hole_at(cell.moved(slide, 1)))
                .collect()
        };
        self.lattice
            .images(&self.cells)
            .filter_map(as_holes)
            .collect()
    }
}
