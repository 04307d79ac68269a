//! Settles whether an aim can be met, by trying every way there, depth first.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::aim::Aim;
use super::grid::{Bits, Child, JumpSet};
use crate::lock::lock;
use crate::puzzle::Board;

/// The fewest pegs of a position in the table. Smaller ones are quicker to search again than to look up.
const FEWEST_PEGS_NOTED: u32 = 6;

/// The proofs of all boards, in one table. Its clones share that.
///
/// An entry has no room for a whole board, so each board gets a tag, which stands for no other in that table.
/// When the tags run out, a new table takes its place. Whoever is still searching keeps the old one.
#[derive(Clone)]
pub struct Proofs(Arc<Mutex<Tagged>>);

struct Tagged {
    entries: Arc<Vec<AtomicU64>>,
    /// The board of each tag.
    boards: Vec<Board>,
}

/// One board's positions that are known to fall short of an aim. A newer one overwrites an older one in its slot.
///
/// A position is scrambled one to one. The top of that picks its slot, so the entry needs only the rest:
///
/// ```text
/// | the rest: 46 bits | the board's tag: 5 | the finish, or 0: 7 | pegs that it cannot get down to: 6 |
/// ```
///
/// An entry is one word that stands alone, so threads can share it with no lock.
pub struct ProofTable {
    entries: Arc<Vec<AtomicU64>>,
    slot_bits: u32,
    tag: u64,
}

pub enum Outcome {
    /// The aim can be met, by way of these positions, one after each jump.
    Met(Vec<Bits>),
    Impossible,
    /// The steps ran out. What was found out is in the table, so a second try goes on about where this stopped.
    OutOfSteps,
}

impl Proofs {
    /// The smallest table, as a power of two. An entry has no room for more of the position than this leaves.
    pub const FEWEST_SLOT_BITS: u32 = 18;
    const TAGS: usize = 32;

    /// An empty table of `1 << slot_bits` slots. The system gives it memory only as it fills.
    pub fn new(slot_bits: u32) -> Self {
        Self(Arc::new(Mutex::new(Tagged::new(1 << slot_bits))))
    }

    pub fn of(&self, board: Board) -> ProofTable {
        let mut tagged = lock(&self.0);
        let tag = tagged
            .boards
            .iter()
            .position(|&known| known == board)
            .unwrap_or_else(|| {
                if tagged.boards.len() == Self::TAGS {
                    *tagged = Tagged::new(tagged.entries.len());
                }
                tagged.boards.push(board);
                tagged.boards.len() - 1
            });
        ProofTable {
            entries: Arc::clone(&tagged.entries),
            slot_bits: tagged.entries.len().ilog2(),
            tag: tag as u64,
        }
    }
}

impl Tagged {
    fn new(slots: usize) -> Self {
        Self {
            entries: Arc::new(bytemuck::zeroed_vec(slots)),
            boards: Vec::new(),
        }
    }
}

impl ProofTable {
    const PEG_BITS: u32 = 6;
    const FINISH_BITS: u32 = 7;

    fn label(&self, aim: &Aim) -> u64 {
        let finish = aim.finish.map_or(0, |hole| u64::from(hole.number()));
        (self.tag << Self::FINISH_BITS | finish) << Self::PEG_BITS | u64::from(aim.pegs)
    }

    fn slot_and_entry(&self, label: u64, pegs: Bits) -> (usize, u64) {
        let scrambled = pegs.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (
            (scrambled >> (u64::BITS - self.slot_bits)) as usize,
            scrambled << Proofs::FEWEST_SLOT_BITS | label,
        )
    }

    /// Whether the position is known to fall short of the aim with this label.
    /// What cannot get down to three pegs cannot get down to two.
    fn has(&self, label: u64, pegs: Bits) -> bool {
        let (slot, wanted) = self.slot_and_entry(label, pegs);
        let entry = self.entries[slot].load(Relaxed);
        ((entry ^ wanted) >> Self::PEG_BITS == 0) & (entry >= wanted)
    }

    fn add(&self, label: u64, pegs: Bits) {
        let (slot, entry) = self.slot_and_entry(label, pegs);
        self.entries[slot].store(entry, Relaxed);
    }

    pub fn has_failed(&self, aim: &Aim, pegs: Bits) -> bool {
        self.has(self.label(aim), pegs)
    }

    pub fn note(&self, aim: &Aim, pegs: Bits) {
        self.add(self.label(aim), pegs);
    }

    /// Whether the position can meet the aim, however long it takes to find out.
    pub fn can_meet(&self, aim: &Aim, pegs: Bits) -> bool {
        matches!(self.settle(aim, pegs, u64::MAX), Outcome::Met(_))
    }

    pub fn settle(&self, aim: &Aim, start: Bits, steps: u64) -> Outcome {
        let mut proof = Proof {
            aim,
            label: self.label(aim),
            proofs: self,
            steps,
            stack: Vec::with_capacity(512),
            way: Vec::new(),
        };
        if !aim.may_be_met(start) {
            return Outcome::Impossible;
        }
        match proof.meets(start, JumpSet::default()) {
            Some(true) => Outcome::Met(proof.way.into_iter().rev().collect()),
            Some(false) => Outcome::Impossible,
            None => Outcome::OutOfSteps,
        }
    }
}

struct Proof<'a> {
    aim: &'a Aim,
    label: u64,
    proofs: &'a ProofTable,
    steps: u64,
    /// The children of every position on the current path.
    stack: Vec<Child>,
    /// The positions on the way that meets the aim, from the end backwards.
    way: Vec<Bits>,
}

impl Proof<'_> {
    /// Whether the position can meet the aim, or `None` once the steps have run out.
    ///
    /// The jumps that `failed` in the position before are not tried again. One that is still there shares no hole with
    /// the jump between, so the two could have come in the other order, by way of a position that is known to fail.
    fn meets(&mut self, pegs: Bits, failed: JumpSet) -> Option<bool> {
        let count = pegs.count_ones();
        if count <= self.aim.pegs.into() {
            return Some(self.aim.is_met(pegs));
        }
        self.steps = self.steps.checked_sub(1)?;
        let first = self.stack.len();
        let mut failed = self.push_open_children(pegs, failed, count > FEWEST_PEGS_NOTED);
        for index in first..self.stack.len() {
            let child = self.stack[index];
            if self.meets(child.pegs, failed)? {
                self.way.push(child.pegs);
                return Some(true);
            }
            failed.toggle(child);
        }
        self.stack.truncate(first);
        if count >= FEWEST_PEGS_NOTED {
            self.proofs.add(self.label, pegs);
        }
        Some(false)
    }

    /// Stacks the children that are not known to fall short of the aim, and gives the jumps to the others.
    /// The look-ups come together and without a branch, so that the processor waits for memory only once.
    fn push_open_children(&mut self, pegs: Bits, failed: JumpSet, are_noted: bool) -> JumpSet {
        let first = self.stack.len();
        let mut closed = self.aim.grid.children_except(pegs, failed, |child| {
            if self.aim.may_be_met(child.pegs) {
                self.stack.push(child)
            }
        });
        if are_noted {
            let mut kept = first;
            for index in first..self.stack.len() {
                let child = self.stack[index];
                self.stack[kept] = child;
                kept += usize::from(!self.proofs.has(self.label, child.pegs));
            }
            self.stack.truncate(kept);
        }
        self.stack[first..]
            .iter()
            .for_each(|&open| closed.toggle(open));
        closed
    }
}
