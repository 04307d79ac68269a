//! What a search is to reach, and what shows without a search that a position cannot.

use std::sync::{LazyLock, OnceLock};

use super::book::french;
use super::endings::Endings;
use super::grid;
use super::grid::{Bits, ByBytes, Grid};
use crate::puzzle::{Board, Derived, Hole, Named, PerBoard, Position, Puzzle, data};

/// For each last hole up to symmetry, pagoda functions that rule out many of the positions that cannot end there.
const PAGODAS: &str = include_str!("../../../assets/pagodas.txt");
/// How many pagodas are weighed at once.
const LANES: usize = 16;

type Weights = [i16; LANES];
/// What the pegs of each byte weigh. The first byte has the last peg's weight taken off.
type Scale = ByBytes<Weights>;

pub struct Aim {
    pub grid: Derived<Grid>,
    /// The most pegs that may be left.
    pub pegs: u8,
    pub finish: Option<Hole>,
    /// Where a last peg may stand.
    last_holes: Bits,
    sieve: Sieve,
    /// Whether the French book of losses holds for this aim.
    has_book: bool,
}

enum Sieve {
    /// The pagodas of each hole in which the position's class lets its last peg end.
    OnePeg(Vec<&'static [Scale]>),
    TwoPegs(&'static [Endings]),
    None,
}

impl Aim {
    /// The aim of solving a puzzle. It holds for the puzzle's start, and for all that follows from it.
    pub fn of(Puzzle { start, finish }: Puzzle) -> Self {
        let (board, grid) = (start.board(), Grid::of(start.board()));
        let class = grid.class(grid.bits(start));
        let is_possible = |&hole: &Hole| {
            finish.is_none_or(|finish| finish == hole) && grid.class(grid.pack([hole])) == class
        };
        let last_holes = board.holes().filter(is_possible);
        Self {
            pegs: 1,
            finish,
            has_book: board == french::BOARD,
            last_holes: grid.pack(last_holes.clone()),
            sieve: Sieve::OnePeg(last_holes.map(|hole| scales(board, hole)).collect()),
            grid,
        }
    }

    /// The aim of leaving `pegs` pegs or fewer, in any holes.
    pub fn at_most(pegs: u8, start: Position) -> Self {
        let one_peg = Self::of(Puzzle::new(start));
        let sieve = match pegs {
            1 => return one_peg,
            2 => Sieve::TwoPegs(Endings::of(start.board(), one_peg.grid.bits(start))),
            _ => Sieve::None,
        };
        Self {
            pegs,
            last_holes: Bits::MAX,
            has_book: false,
            sieve,
            ..one_peg
        }
    }

    /// The same aim, judged by pagodas alone, as whatever builds or checks the book has to.
    pub fn without_book(self) -> Self {
        Self {
            has_book: false,
            ..self
        }
    }

    pub fn is_met(&self, pegs: Bits) -> bool {
        pegs.count_ones() <= self.pegs.into() && pegs & self.last_holes != 0
    }

    #[inline]
    pub fn may_be_met(&self, pegs: Bits) -> bool {
        let allows = |scales: &&[Scale]| {
            scales.iter().all(|scale| {
                weigh(scale, pegs)
                    .iter()
                    .fold(0, |signs, slack| signs | slack)
                    >= 0
            })
        };
        match &self.sieve {
            Sieve::OnePeg(holes) => {
                holes.iter().any(allows) && !(self.has_book && french::has(pegs))
            }
            Sieve::TwoPegs(endings) => {
                pegs.is_power_of_two()
                    || endings
                        .iter()
                        .fold(!0, |left, endings| left & endings.possible(pegs))
                        != 0
            }
            Sieve::None => true,
        }
    }
}

#[inline]
fn weigh(scale: &Scale, pegs: Bits) -> Weights {
    let rows = grid::entries(scale, pegs);
    rows.fold([0; LANES], |sum, row| {
        std::array::from_fn(|lane| sum[lane].wrapping_add(row[lane]))
    })
}

fn scales(board: Board, last: Hole) -> &'static [Scale] {
    static SCALES: PerBoard<[OnceLock<Vec<Scale>>; Hole::MOST as usize]> =
        PerBoard::new(1, |_| [const { OnceLock::new() }; _]);
    // Only a named board has pagodas.
    let Derived::Named(by_hole) = SCALES.of(board) else {
        return &[];
    };
    let scale = |pagodas: &[Vec<i16>]| {
        let mut scale: Scale = [[[0; LANES]; _]; _];
        for (lane, weights) in pagodas.iter().enumerate() {
            scale[0]
                .iter_mut()
                .for_each(|sum| sum[lane] = -weights[last.index()]);
            for hole in board.holes() {
                Grid::of(board)
                    .fillings_with(&mut scale, hole)
                    .for_each(|sum| sum[lane] += weights[hole.index()]);
            }
        }
        scale
    };
    by_hole[last.index()].get_or_init(|| pagodas(board, last).chunks(LANES).map(scale).collect())
}

/// The listed pagodas, in every image that has its last hole here. The strongest come first.
pub fn pagodas(board: Board, last: Hole) -> Vec<Vec<i16>> {
    static LISTED: LazyLock<Vec<(Board, Hole, Vec<i16>)>> =
        LazyLock::new(|| data::entries(PAGODAS, read_entry));
    let own = LISTED.iter().filter(|(listed, ..)| *listed == board);
    own.flat_map(|(_, made_for, weights)| images(board, weights, *made_for, last))
        .collect()
}

/// The different mirror images of a pagoda that take the last hole that it was made for to this one.
pub fn images(board: Board, weights: &[i16], made_for: Hole, last: Hole) -> Vec<Vec<i16>> {
    let mut images = Vec::new();
    for symmetry in board.symmetries() {
        let image: Vec<i16> = board
            .holes()
            .map(|hole| weights[symmetry[hole.index()].index()])
            .collect();
        if symmetry[last.index()] == made_for && !images.contains(&image) {
            images.push(image);
        }
    }
    images
}

fn read_entry(entry: &str) -> Option<(Board, Hole, Vec<i16>)> {
    let mut words = entry.split(' ');
    let board = Board::named(words.next()?)?;
    let last = board.hole(words.next()?.parse::<u8>().ok()?)?;
    let weights: Vec<i16> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (weights.len() == usize::from(board.hole_count())).then_some((board, last, weights))
}
