//! The endless grids that boards are cut from.

use std::iter::successors;

/// A place on the lattice, or a step from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: i8,
    pub column: i8,
}

impl Cell {
    pub const fn new(row: i8, column: i8) -> Self {
        Self { row, column }
    }

    pub fn moved(self, step: Cell, times: i8) -> Self {
        Self::new(
            self.row + step.row * times,
            self.column + step.column * times,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    /// A lattice in which each row starts half a hole further left than the one above it.
    Triangular,
    Square,
}

impl Lattice {
    /// One step along each line of play. Pegs also jump the opposite way.
    pub fn axes(self) -> &'static [Cell] {
        const AXES: [Cell; 3] = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
        match self {
            Self::Triangular => &AXES,
            Self::Square => &AXES[..2],
        }
    }

    pub fn directions(self) -> impl Iterator<Item = Cell> {
        self.axes()
            .iter()
            .flat_map(|&axis| [axis, Cell::new(-axis.row, -axis.column)])
    }

    /// How far to the right a cell is drawn, in half holes.
    pub fn across(self, cell: Cell) -> i8 {
        match self {
            Self::Triangular => 2 * cell.column - cell.row,
            Self::Square => 2 * cell.column,
        }
    }

    /// Where these cells go under each rotation and reflection about the origin.
    pub(super) fn images(self, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
        let mirrored = cells
            .iter()
            .map(|cell| Cell::new(cell.column, cell.row))
            .collect();
        let turn =
            move |cells: &Vec<Cell>| Some(cells.iter().map(|&cell| self.turned(cell)).collect());
        let turns = move |cells| successors(Some(cells), turn).take(self.directions().count());
        turns(cells.to_vec()).chain(turns(mirrored))
    }

    /// Turns a cell from one direction of play to the next.
    fn turned(self, Cell { row, column }: Cell) -> Cell {
        match self {
            Self::Triangular => Cell::new(column, column - row),
            Self::Square => Cell::new(column, -row),
        }
    }
}
