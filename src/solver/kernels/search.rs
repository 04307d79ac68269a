//! The exact search: depth first, with branch and bound, a transposition table and the book.

use std::hint::select_unpredictable;
use std::time::Instant;

use super::book;
use super::book::Book;
use super::endings::Endings;
use super::grid::{Bits, Grid};
use crate::puzzle::Board;

/// The clock is read after this many steps of one search.
/// With the book, no position of a real game takes that many, so a busy machine costs none its answer.
const STEPS_AT_ONCE: u32 = 1 << 17;

/// The deadline passed before the search had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

/// A ceiling that every ending is under.
pub const NO_CEILING: u8 = u8::MAX;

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
///
/// A position is scrambled one to one.
/// The top of that picks its slot, so the entry needs only the rest:
///
/// ```text
/// | the rest: 48 bits | unused: 8 | is exact: 1 | at least: 7 |
/// ```
pub struct TranspositionTable {
    /// The one board whose positions it holds.
    board: Board,
    entries: Vec<u64>,
}

#[derive(Clone, Copy)]
struct TableKey {
    slot: usize,
    /// The entry with no finding in it.
    blank: u64,
}

impl Default for TranspositionTable {
    fn default() -> Self {
        Self {
            board: Board::default(),
            entries: vec![0; 1 << Self::SLOT_BITS],
        }
    }
}

impl TranspositionTable {
    /// The table's size, as a power of two. It takes 512 KiB, which stays in the processor's cache.
    /// A larger table spares less than its misses cost.
    const SLOT_BITS: u32 = 16;
    const FINDING_BITS: u32 = 8;
    const IS_EXACT: u8 = 1 << 7;

    fn key(pegs: Bits) -> TableKey {
        let scrambled = pegs.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        TableKey {
            slot: (scrambled >> (u64::BITS - Self::SLOT_BITS)) as usize,
            blank: scrambled << Self::SLOT_BITS,
        }
    }

    /// The finding for a position. Of one that is not in the table, it says "at least none".
    fn get(&self, key: TableKey) -> Finding {
        let difference = self.entries[key.slot] ^ key.blank;
        let is_here = difference >> Self::FINDING_BITS == 0;
        let finding = select_unpredictable(is_here, difference as u8, 0);
        Finding {
            at_least: finding & !Self::IS_EXACT,
            is_exact: finding & Self::IS_EXACT != 0,
        }
    }

    fn set(&mut self, key: TableKey, finding: Finding) {
        let is_exact = u8::from(finding.is_exact) * Self::IS_EXACT;
        self.entries[key.slot] = key.blank | u64::from(is_exact | finding.at_least);
    }
}

pub struct Search<'a> {
    grid: &'a Grid,
    book: Option<&'a Book<'a>>,
    table: &'a mut TranspositionTable,

    deadline: Option<Instant>,
    steps: u32,
    endings: Option<&'static Endings>,
    /// The children of every position on the current path.
    stack: Vec<Bits>,
}

impl<'a> Search<'a> {
    pub fn new(
        grid: &'a Grid,
        book: Option<&'a Book<'a>>,
        table: &'a mut TranspositionTable,
    ) -> Self {
        if table.board != grid.board {
            table.board = grid.board;
            table.entries.fill(0);
        }
        Self {
            grid,
            book,
            table,
            deadline: None,
            steps: 0,
            endings: None,
            stack: Vec::with_capacity(512),
        }
    }

    pub fn until(self, deadline: Instant) -> Self {
        Self {
            deadline: Some(deadline),
            ..self
        }
    }

    /// The fewest pegs that `pegs` can be played down to, given that it is at least `floor`.
    /// Where that is not under `ceiling`, the answer is only some number that is not under it either.
    ///
    /// For a position that ends with three pegs at best:
    ///
    /// ```text
    /// fewest(pegs, 1, NO_CEILING)  gives 3
    /// fewest(pegs, 1, 4)           gives 3
    /// fewest(pegs, 1, 2)           gives 2 or more, which only says that one peg is out of reach
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`OutOfTime`] if the deadline given to [`Self::until`] has passed when the clock is read.
    /// That happens every [`STEPS_AT_ONCE`] steps, so a shorter search never fails.
    pub fn fewest(&mut self, pegs: Bits, floor: u8, ceiling: u8) -> Result<u8, OutOfTime> {
        self.steps = 0;
        let is_booked_board = self.grid.board == book::BOARD;
        self.endings = is_booked_board.then(|| &Endings::of(book::BOARD, pegs)[0]);
        match self.table.get(TranspositionTable::key(pegs)) {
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
    ) -> Result<u8, OutOfTime> {
        let mut floor = floor.max(self.table.get(TranspositionTable::key(pegs)).at_least);
        if let Some(endings) = self.endings {
            floor = floor.max(endings.floor(pegs).min(count));
        }
        if floor < ceiling {
            self.explore(pegs, count, floor, ceiling)
        } else {
            Ok(floor)
        }
    }

    fn explore(&mut self, pegs: Bits, count: u8, floor: u8, ceiling: u8) -> Result<u8, OutOfTime> {
        self.count_step()?;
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
        self.table.set(TranspositionTable::key(pegs), finding);
        Ok(finding.at_least)
    }

    fn count_step(&mut self) -> Result<(), OutOfTime> {
        self.steps = self.steps.wrapping_add(1);
        let is_late = |deadline| Instant::now() >= deadline;
        if self.steps.is_multiple_of(STEPS_AT_ONCE) && self.deadline.is_some_and(is_late) {
            return Err(OutOfTime);
        }
        Ok(())
    }

    /// Stacks the children that the table does not settle.
    /// Returns the best of the others, or `count`.
    /// The processor cannot predict which are which, so this avoids branching on it.
    fn push_unsettled_children(&mut self, pegs: Bits, count: u8, ceiling: u8) -> u8 {
        let first = self.stack.len();
        let mut best = count;
        self.grid.children(pegs, |child| self.stack.push(child));
        let mut kept = first;
        for index in first..self.stack.len() {
            let known = self.table.get(TranspositionTable::key(self.stack[index]));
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
