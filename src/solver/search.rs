//! The search itself: depth first, with a memo and the book.

use super::TooLarge;
use super::book::Book;
use super::grid::{Bits, Grid};

/// The positions that one question may visit. The book keeps every position of a real game far below this.
const BUDGET: u32 = 40_000_000;

/// The fewest pegs of positions seen lately. A newer position overwrites an older one in its slot.
/// Entries are exact, so they never go stale and serve every later question.
pub(super) struct Memo(Vec<u64>);

impl Memo {
    /// 4 MiB.
    const SLOT_BITS: u32 = 19;
    const VALUE_SHIFT: u32 = 58;
    const BOARD_SHIFT: u32 = 56;

    pub fn new() -> Self {
        Self(vec![0; 1 << Self::SLOT_BITS])
    }

    fn slot(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - Self::SLOT_BITS)) as usize
    }

    fn get(&self, key: u64) -> Option<u8> {
        let entry = self.0[Self::slot(key)];
        (entry & ((1 << Self::VALUE_SHIFT) - 1) == key).then_some((entry >> Self::VALUE_SHIFT) as u8)
    }

    fn set(&mut self, key: u64, fewest: u8) {
        self.0[Self::slot(key)] = key | u64::from(fewest) << Self::VALUE_SHIFT;
    }
}

pub(super) struct Search<'a> {
    grid: &'static Grid,
    book: Option<&'a Book<'a>>,
    memo: &'a mut Memo,
    board_tag: u64,
    budget: u32,
    /// The children of every position on the current path.
    stack: Vec<Bits>,
}

impl<'a> Search<'a> {
    pub fn new(grid: &'static Grid, book: Option<&'a Book<'a>>, memo: &'a mut Memo) -> Self {
        let board_tag = (grid.board as u64) << Memo::BOARD_SHIFT;
        Self { grid, book, memo, board_tag, budget: BUDGET, stack: Vec::with_capacity(512) }
    }

    /// The fewest pegs that `pegs` can be played down to, given that it is at least `floor`.
    pub fn fewest(&mut self, pegs: Bits, floor: u8) -> Result<u8, TooLarge> {
        let count = pegs.count_ones() as u8;
        match self.memo.get(pegs | self.board_tag) {
            Some(known) => Ok(known),
            None => self.explore(pegs, count, floor),
        }
    }

    fn explore(&mut self, pegs: Bits, count: u8, floor: u8) -> Result<u8, TooLarge> {
        self.budget = self.budget.checked_sub(1).ok_or(TooLarge)?;
        let mut best = count;
        if let Some(booked) = self.book.and_then(|book| book.get(pegs, count)) {
            best = booked;
        } else {
            let first = self.stack.len();
            self.grid.children(pegs, |child| self.stack.push(child));
            self.grid.order(&mut self.stack[first..], count);
            for index in first..self.stack.len() {
                let child = self.stack[index];
                let fewest = match self.memo.get(child | self.board_tag) {
                    Some(known) => known,
                    None => self.explore(child, count - 1, floor)?,
                };
                best = best.min(fewest);
                if best <= floor {
                    break;
                }
            }
            self.stack.truncate(first);
        }
        self.memo.set(pegs | self.board_tag, best);
        Ok(best)
    }
}
