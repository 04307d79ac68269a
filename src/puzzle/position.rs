use super::{BadShape, Board, Cell, Hole, Illegal, Jump};

/// A board and the pegs on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Bit `n - 1` is set when hole `n` holds a peg.
    bits: u64,
}

impl Position {
    pub fn new(board: Board, pegs: impl IntoIterator<Item = Hole>) -> Self {
        Self::from_bits(
            board,
            pegs.into_iter().fold(0, |bits, hole| bits | hole.bit()),
        )
    }

    /// The start with every hole filled but one.
    pub fn start(board: Board, empty: Hole) -> Self {
        Self::from_bits(board, !empty.bit())
    }

    /// The position on a square board that has these holes, each with its row and column and whether it holds a peg.
    /// They must be in reading order.
    pub fn drawn(holes: &[((usize, usize), bool)]) -> Result<Self, BadShape> {
        let board = Board::drawn(&holes.iter().map(|hole| hole.0).collect::<Vec<_>>())?;
        Ok(Self::new(
            board,
            board.holes().filter(|hole| holes[hole.index()].1),
        ))
    }

    pub fn usual_start(board: Board) -> Self {
        Self::start(board, board.usual_empty())
    }

    /// The inverse of [`Self::bits`]. Bits beyond the board are dropped.
    pub fn from_bits(board: Board, bits: u64) -> Self {
        Self {
            board,
            bits: bits & (u64::MAX >> (Hole::MOST - board.hole_count())),
        }
    }

    pub fn bits(self) -> u64 {
        self.bits
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn has_peg(self, hole: Hole) -> bool {
        self.bits & hole.bit() != 0
    }

    pub fn peg_count(self) -> u8 {
        self.bits.count_ones() as u8
    }

    pub fn pegs(self) -> impl Iterator<Item = Hole> {
        let mut left = self.bits;
        std::iter::from_fn(move || {
            let peg = Hole::new(left.trailing_zeros() as u8 + 1)?;
            left ^= peg.bit();
            Some(peg)
        })
    }

    pub fn empty_holes(self) -> impl Iterator<Item = Hole> {
        self.board.holes().filter(move |&hole| !self.has_peg(hole))
    }

    /// The empty hole, if this is a start with just one.
    pub fn only_empty_hole(self) -> Option<Hole> {
        self.empty_holes()
            .next()
            .filter(|_| self.peg_count() + 1 == self.board.hole_count())
    }

    pub fn check(self, jump: Jump) -> Result<(), Illegal> {
        if !self.has_peg(jump.from) {
            Err(Illegal::NoPeg(jump.from))
        } else if !self.has_peg(jump.over) {
            Err(Illegal::NothingToJump(jump.over))
        } else if self.has_peg(jump.to) {
            Err(Illegal::HoleTaken(jump.to))
        } else {
            Ok(())
        }
    }

    pub fn jumps(self) -> impl Iterator<Item = Jump> {
        self.board
            .jumps()
            .filter(move |&jump| self.check(jump).is_ok())
    }

    pub fn jumps_from(self, peg: Hole) -> impl Iterator<Item = Jump> {
        self.jumps().filter(move |jump| jump.from == peg)
    }

    /// The position after a jump that is known to be legal.
    pub fn after(self, jump: Jump) -> Self {
        debug_assert_eq!(self.check(jump), Ok(()));
        Self {
            bits: self.bits ^ jump.bits(),
            ..self
        }
    }

    pub fn after_all(self, jumps: impl IntoIterator<Item = Jump>) -> Self {
        jumps.into_iter().fold(self, Self::after)
    }

    /// Every position that is one jump before this one.
    pub fn predecessors(self) -> impl Iterator<Item = Self> {
        let undoable = move |jump: &Jump| self.bits & jump.bits() == jump.to.bit();
        self.board.jumps().filter(undoable).map(move |jump| Self {
            bits: self.bits ^ jump.bits(),
            ..self
        })
    }

    pub fn is_finished(self) -> bool {
        self.jumps().next().is_none()
    }

    /// Whether the pegs stand as the other position's do, turned, mirrored, shifted or on another board.
    pub fn has_shape_of(self, other: Self) -> bool {
        let cells = |position: Self| -> Vec<Cell> {
            position
                .pegs()
                .map(|peg| position.board.cell(peg))
                .collect()
        };
        let from_first = |mut cells: Vec<Cell>| -> Vec<Cell> {
            cells.sort_by_key(|cell| (cell.row, cell.column));
            cells.iter().map(|cell| cell.moved(cells[0], -1)).collect()
        };
        let (lattice, shape) = (self.board.lattice(), from_first(cells(other)));
        lattice == other.board.lattice()
            && lattice
                .images(&cells(self))
                .any(|image| from_first(image) == shape)
    }

    /// The one position that stands for this one and all its mirror images and rotations.
    pub fn canonical(self) -> Self {
        let images = self.board.symmetries();
        images
            .map(|image| Self::new(self.board, self.pegs().map(|peg| image[peg.index()])))
            .min_by_key(|position| position.bits)
            .unwrap_or(self)
    }
}
