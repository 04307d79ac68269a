//! Which pegs can still be reached: the searches behind the coach's reasons.

use foldhash::HashSet;

use super::grid::{Bits, Grid};
use super::search::OutOfTime;
use crate::puzzle::{Board, Derived, Hole, Position};

/// The most pegs of a stranded set. A person cannot check a larger one by eye.
const LARGEST_SET: usize = 3;
/// How many positions are visited between two readings of the clock.
const STEPS_AT_ONCE: usize = 4096;

/// A search that stops after so many steps, or when its time is up.
pub struct Reach<'a> {
    board: Board,
    grid: Derived<Grid>,
    steps_left: usize,
    has_time: &'a dyn Fn() -> bool,
}

/// Some pegs, and every hole that they can get to with no help from the others.
struct Group {
    pegs: Bits,
    range: Bits,
    /// Whether `range` is complete.
    is_explored: bool,
}

impl<'a> Reach<'a> {
    pub fn new(board: Board, steps: usize, has_time: &'a dyn Fn() -> bool) -> Self {
        Self {
            board,
            grid: Grid::of(board),
            steps_left: steps,
            has_time,
        }
    }

    /// The smallest set of up to three pegs that no line moves or takes all of. Of equals it gives the first.
    ///
    /// A line that frees one set is played out, and then answers for every other set that it frees.
    /// So few sets need a search of their own.
    pub fn stranded(&mut self, position: Position) -> Result<Option<Position>, OutOfTime> {
        // A last peg need not move.
        if position.peg_count() < 2 {
            return Ok(None);
        }
        let pegs = self.grid.bits(position);
        let singles: Vec<Bits> = position.pegs().map(|peg| self.grid.pack([peg])).collect();
        let mut left_by_lines: Vec<Bits> = Vec::new();
        let mut visited = HashSet::default();
        let mut sets = vec![0];
        for _ in 0..LARGEST_SET {
            sets = with_one_more(&sets, &singles);
            for &set in &sets {
                if left_by_lines.iter().any(|untouched| untouched & set == 0) {
                    continue;
                }
                visited.clear();
                match self.free(set, pegs, pegs, &mut visited)? {
                    Some(untouched) => left_by_lines.push(untouched),
                    None => return Ok(Some(self.grid.position(set))),
                }
            }
        }
        Ok(None)
    }

    /// Searches for a line that touches every wanted peg, and returns the pegs that it leaves untouched.
    fn free(
        &mut self,
        wanted: Bits,
        pegs: Bits,
        untouched: Bits,
        visited: &mut HashSet<(Bits, Bits)>,
    ) -> Result<Option<Bits>, OutOfTime> {
        let waiting = wanted & untouched;
        if waiting == 0 {
            return Ok(Some(self.play_out(pegs, untouched)));
        }
        if !visited.insert((pegs, waiting)) {
            return Ok(None);
        }
        self.step()?;
        let mut children = self.children(pegs);
        children.sort_by_key(|child| (child & waiting).count_ones());
        for child in children {
            if let Some(left) = self.free(wanted, child, untouched & child, visited)? {
                return Ok(Some(left));
            }
        }
        Ok(None)
    }

    /// Plays on greedily to the end, and returns the pegs that are still untouched.
    fn play_out(&self, mut pegs: Bits, mut untouched: Bits) -> Bits {
        let children = |pegs| self.children(pegs).into_iter();
        while let Some(child) = children(pegs).min_by_key(|child| (child & untouched).count_ones())
        {
            (pegs, untouched) = (child, untouched & child);
        }
        untouched
    }

    /// The smallest group of pegs that can never meet the others, if the position falls into such groups.
    ///
    /// Until two groups meet, each can do no more than it could alone on the board.
    /// So they never meet, if no hole that the one can get to is next to a hole that the other can.
    pub fn apart(&mut self, position: Position) -> Result<Option<Position>, OutOfTime> {
        let mut open: Vec<Group> = position
            .pegs()
            .map(|peg| Group::of(self.grid.pack([peg])))
            .collect();
        let mut settled: Vec<Group> = Vec::new();
        while let Some(mut group) = open.pop() {
            let near = self.next_to(group.range);
            let is_met = |other: &mut Group| other.range & near != 0;
            let met: Bits = open
                .extract_if(.., is_met)
                .chain(settled.extract_if(.., is_met))
                .map(|other| other.pegs)
                .sum();
            if met != 0 {
                open.push(Group::of(group.pegs | met));
            } else if group.is_explored || (open.is_empty() && settled.is_empty()) {
                settled.push(group);
            } else {
                let others = open
                    .iter()
                    .chain(&settled)
                    .fold(0, |all, other| all | other.range);
                self.explore(&mut group, self.next_to(others))?;
                open.push(group);
            }
        }
        let smallest = settled
            .iter()
            .map(|group| group.pegs)
            .min_by_key(|&pegs| (pegs.count_ones(), pegs));
        Ok(smallest
            .filter(|_| settled.len() > 1)
            .map(|pegs| self.grid.position(pegs)))
    }

    /// Widens a group's range until it is complete, or has come to one of the holes in `border`.
    fn explore(&mut self, group: &mut Group, border: Bits) -> Result<(), OutOfTime> {
        let (mut stack, mut visited) = (vec![group.pegs], HashSet::default());
        while group.range & border == 0
            && let Some(pegs) = stack.pop()
        {
            self.step()?;
            group.range |= pegs;
            stack.extend(
                self.children(pegs)
                    .into_iter()
                    .filter(|&child| visited.insert(child)),
            );
        }
        group.is_explored = group.range & border == 0;
        Ok(())
    }

    /// The holes from which a peg could jump one in these holes, or be jumped by it.
    fn next_to(&self, holes: Bits) -> Bits {
        let pairs = self
            .board
            .jumps()
            .flat_map(|jump| [(jump.from, jump.over), (jump.over, jump.from)]);
        let neighbours = pairs.filter(|&(one, _)| self.has(holes, one));
        self.grid.pack(neighbours.map(|(_, other)| other))
    }

    fn step(&mut self) -> Result<(), OutOfTime> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(OutOfTime)?;
        if self.steps_left.is_multiple_of(STEPS_AT_ONCE) && !(self.has_time)() {
            self.steps_left = 0;
        }
        Ok(())
    }

    fn children(&self, pegs: Bits) -> Vec<Bits> {
        let mut children = Vec::with_capacity(16);
        self.grid.children(pegs, |child| children.push(child));
        children
    }

    fn has(&self, holes: Bits, hole: Hole) -> bool {
        holes & self.grid.pack([hole]) != 0
    }
}

impl Group {
    fn of(pegs: Bits) -> Self {
        Self {
            pegs,
            range: pegs,
            is_explored: false,
        }
    }
}

/// Each set with each peg that comes after all of its own.
fn with_one_more(sets: &[Bits], singles: &[Bits]) -> Vec<Bits> {
    let larger = |&set: &Bits| {
        singles
            .iter()
            .filter(move |&&single| single > set)
            .map(move |single| set | single)
    };
    sets.iter().flat_map(larger).collect()
}
