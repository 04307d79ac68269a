//! The search itself: depth first, with branch and bound, a memo and the book.

use std::hint::select_unpredictable;

use super::TooLarge;
use super::book::Book;
use super::grid::{Bits, Grid};
use super::pagoda::Endings;
use crate::puzzle::Board;

/// The positions that one question may visit. The book keeps every position of a real game far below this.
const BUDGET: u32 = 16_000_000;

/// A ceiling that every ending is under.
pub(super) const NO_CEILING: u8 = u8::MAX;

/// What a search found out about the fewest pegs.
#[derive(Clone, Copy)]
struct Finding {
    at_least: u8,
    is_exact: bool,
}

impl Finding {
    fn settles(self, ceiling: u8) -> bool {
        self.is_exact | (self.at_least >= ceiling)
    }
}

/// The findings for positions seen lately. A newer position overwrites an older one in its slot.
/// They hold whatever the question was, so they never go stale.
pub(super) struct Memo(Vec<u64>);

const _: () = assert!(
    Board::COUNT <= 1 << (Memo::EXACT_SHIFT - Memo::BOARD_SHIFT),
    "a key has no room for more boards"
);

impl Default for Memo {
    fn default() -> Self {
        Self(vec![0; 1 << Self::SLOT_BITS])
    }
}

impl Memo {
    /// 512 KiB, which stays in the processor's cache. A larger memo spares less than its misses cost.
    const SLOT_BITS: u32 = 16;
    const BOARD_SHIFT: u32 = 55;
    const EXACT_SHIFT: u32 = 57;
    const VALUE_SHIFT: u32 = 58;

    fn slot(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - Self::SLOT_BITS)) as usize
    }

    /// Of a position that is not here, it says "at least none".
    fn get(&self, key: u64) -> Finding {
        let entry = self.0[Self::slot(key)];
        let entry = select_unpredictable(entry & ((1 << Self::EXACT_SHIFT) - 1) == key, entry, 0);
        Finding {
            at_least: (entry >> Self::VALUE_SHIFT) as u8,
            is_exact: entry >> Self::EXACT_SHIFT & 1 == 1,
        }
    }

    fn set(&mut self, key: u64, Finding { at_least, is_exact }: Finding) {
        self.0[Self::slot(key)] = key
            | u64::from(is_exact) << Self::EXACT_SHIFT
            | u64::from(at_least) << Self::VALUE_SHIFT;
    }
}

pub(super) struct Search<'a> {
    grid: &'static Grid,
    book: Option<&'a Book<'a>>,
    memo: &'a mut Memo,
    board_tag: u64,
    budget: u32,
    endings: Option<&'static Endings>,
    /// The children of every position on the current path.
    stack: Vec<Bits>,
}

impl<'a> Search<'a> {
    pub fn new(grid: &'static Grid, book: Option<&'a Book<'a>>, memo: &'a mut Memo) -> Self {
        let board_tag = (grid.board as u64) << Memo::BOARD_SHIFT;
        Self {
            grid,
            book,
            memo,
            board_tag,
            budget: BUDGET,
            endings: None,
            stack: Vec::with_capacity(512),
        }
    }

    /// The fewest pegs that `pegs` can be played down to, given that it is at least `floor`. Where that is
    /// not under `ceiling`, the answer is only some number that is not under it either.
    pub fn fewest(&mut self, pegs: Bits, floor: u8, ceiling: u8) -> Result<u8, TooLarge> {
        self.endings = Endings::of(self.grid, pegs);
        match self.memo.get(pegs | self.board_tag) {
            known if known.settles(ceiling) => Ok(known.at_least),
            _ => self.bound_or_explore(pegs, pegs.count_ones() as u8, floor, ceiling),
        }
    }

    #[inline(always)]
    fn bound_or_explore(
        &mut self,
        pegs: Bits,
        count: u8,
        floor: u8,
        ceiling: u8,
    ) -> Result<u8, TooLarge> {
        let mut floor = floor.max(self.memo.get(pegs | self.board_tag).at_least);
        if let Some(endings) = self.endings {
            floor = floor.max(endings.floor(pegs).min(count));
        }
        if floor < ceiling {
            self.explore(pegs, count, floor, ceiling)
        } else {
            Ok(floor)
        }
    }

    fn explore(&mut self, pegs: Bits, count: u8, floor: u8, ceiling: u8) -> Result<u8, TooLarge> {
        self.budget = self.budget.checked_sub(1).ok_or(TooLarge)?;
        let finding = if let Some(booked) = self.book.and_then(|book| book.get(pegs, count)) {
            Finding {
                at_least: booked,
                is_exact: true,
            }
        } else {
            let first = self.stack.len();
            let mut best = self.push_unsettled_children(pegs, count, ceiling);
            self.grid.order(&mut self.stack[first..], count);
            for index in first..self.stack.len() {
                if best <= floor {
                    break;
                }
                best = best.min(self.bound_or_explore(
                    self.stack[index],
                    count - 1,
                    floor,
                    ceiling.min(best),
                )?);
            }
            self.stack.truncate(first);
            Finding {
                at_least: best,
                is_exact: best < ceiling,
            }
        };
        self.memo.set(pegs | self.board_tag, finding);
        Ok(finding.at_least)
    }

    /// Returns the best of the children that the memo settles, or else `count`. Which those are cannot be
    /// predicted, so this does not branch on it.
    fn push_unsettled_children(&mut self, pegs: Bits, count: u8, ceiling: u8) -> u8 {
        let (first, mut best) = (self.stack.len(), count);
        self.grid.children(pegs, |child| self.stack.push(child));
        let mut kept = first;
        for index in first..self.stack.len() {
            let known = self.memo.get(self.stack[index] | self.board_tag);
            best = best.min(select_unpredictable(
                known.settles(ceiling),
                known.at_least,
                count,
            ));
            self.stack[kept] = self.stack[index];
            kept += usize::from(!known.settles(ceiling));
        }
        self.stack.truncate(kept);
        best
    }
}
