//! Closes in on the answers for a family of positions, for as long as there is time.
//!
//! A beam lowers the best ending that is known, and a proof raises the floor under it. They take turns,
//! each time with more effort. No position ends better than the one before it, so each helps its kin.

use std::time::Instant;

use super::aim::Aim;
use super::beam;
use super::book::losses;
use super::proof::{Failures, Outcome};
use crate::puzzle::{Hole, Jump, Position, Puzzle, Verdict};

const FIRST_WIDTH: usize = 8;
/// A wider beam would overrun the deadline by more than a moment.
const WIDEST: usize = 1 << 13;
/// For each place in the beam, which gives the proof about twice the beam's time.
const STEPS_A_WIDTH: u64 = 400;
/// The clock is read this often.
const STEPS_AT_ONCE: u64 = 1 << 18;

/// What is known of one position. With a finish, any ending but the goal counts as two pegs.
#[derive(Clone, Debug)]
pub(super) struct Inquiry {
    pub position: Position,
    /// Its parent's place in the family, which is before its own, and the jump from there.
    parent: Option<(usize, Jump)>,
    pub floor: u8,
    pub best: u8,
    /// To the best ending.
    pub line: Vec<Jump>,
    width: usize,
}

pub(super) struct Family {
    pub members: Vec<Inquiry>,
    finish: Option<Hole>,
}

impl Inquiry {
    pub fn verdict(&self) -> Verdict {
        match (self.floor, self.best) {
            (_, 1) => Verdict::Possible,
            (2.., _) => Verdict::Lost,
            _ => Verdict::Unsure,
        }
    }

    /// Whether it has had only a few milliseconds so far.
    pub fn is_fresh(&self) -> bool {
        self.width <= 4 * FIRST_WIDTH
    }

    pub fn is_settled(&self) -> bool {
        self.floor >= self.best
    }
}

impl Family {
    pub fn new(Puzzle { start, finish }: Puzzle) -> Self {
        let mut family = Self {
            members: Vec::new(),
            finish,
        };
        family.add_position(start, None);
        family
    }

    pub fn add(&mut self, parent: usize, jump: Jump) {
        self.add_position(
            self.members[parent].position.after(jump),
            Some((parent, jump)),
        );
    }

    fn add_position(&mut self, position: Position, parent: Option<(usize, Jump)>) {
        let aim = Aim::of(self.puzzle(position));
        let floor =
            if aim.may_be_met(aim.grid.bits(position)) && !losses::has(self.puzzle(position)) {
                1
            } else {
                2
            };
        let floor = parent.map_or(floor, |(parent, _)| floor.max(self.members[parent].floor));
        self.members.push(Inquiry {
            position,
            parent,
            floor,
            best: u8::MAX,
            line: Vec::new(),
            width: FIRST_WIDTH,
        });
        self.offer(self.members.len() - 1, Vec::new());
    }

    /// For what is known from elsewhere.
    pub fn raise_floor(&mut self, index: usize, floor: u8) {
        self.members[index].floor = self.members[index].floor.max(floor);
        for later in index + 1..self.members.len() {
            if let Some((parent, _)) = self.members[later].parent {
                self.members[later].floor =
                    self.members[later].floor.max(self.members[parent].floor);
            }
        }
    }

    /// Works on the members that `is_open` picks, until none is left or the time is up. The later ones are smaller, and go first.
    pub fn pursue(
        &mut self,
        failures: &mut Failures,
        deadline: Instant,
        is_open: impl Fn(usize, &Inquiry) -> bool,
    ) {
        loop {
            let open = self
                .members
                .iter()
                .enumerate()
                .rev()
                .filter(|&(index, member)| !member.is_settled() && is_open(index, member));
            let Some((index, member)) = open.min_by_key(|(_, member)| member.width) else {
                return;
            };
            // Each gets one quick look however late it is, so that there is always a best that was found.
            if member.width > FIRST_WIDTH && Instant::now() >= deadline {
                return;
            }
            self.take_turn(index, failures, deadline);
        }
    }

    fn take_turn(&mut self, index: usize, failures: &mut Failures, deadline: Instant) {
        let Inquiry {
            position,
            floor,
            best,
            width,
            ..
        } = self.members[index];
        self.members[index].width = width.saturating_mul(2);
        let aim = match (self.finish, floor) {
            (Some(_), _) => Aim::of(self.puzzle(position)),
            (None, ..=2) => Aim::at_most(floor, position),
            // Proving each number in turn would search the same positions again and again.
            (None, _) => Aim::at_most(best - 1, position),
        };
        let start = aim.grid.bits(position);
        if width == FIRST_WIDTH && self.finish.is_none() {
            // A sieve ends a beam early in a lost position, which would leave it a poor best.
            let anyhow = Aim::at_most(u8::MAX, position);
            self.offer(
                index,
                aim.grid
                    .jumps_along(position, &beam::longest_way(&anyhow, start, width)),
            );
        }
        if width <= WIDEST && self.members[index].best > aim.pegs {
            self.offer(
                index,
                aim.grid
                    .jumps_along(position, &beam::longest_way(&aim, start, width)),
            );
        }
        let mut steps = STEPS_A_WIDTH * width as u64;
        while steps > 0 && self.members[index].best > aim.pegs && Instant::now() < deadline {
            let now = steps.min(STEPS_AT_ONCE);
            steps -= now;
            match failures.settle(&aim, start, now) {
                Outcome::OutOfSteps => continue,
                Outcome::Met(way) => self.offer(index, aim.grid.jumps_along(position, &way)),
                Outcome::Impossible => self.raise_floor(index, aim.pegs + 1),
            }
            // The next aim is another question, and may be an easy one.
            self.members[index].width = 2 * FIRST_WIDTH;
            return;
        }
    }

    /// Plays the line out, and keeps it wherever it is the best so far.
    pub fn offer(&mut self, index: usize, mut line: Vec<Jump>) {
        let position = self.members[index].position;
        let mut end = position.after_all(line.iter().copied());
        while let Some(jump) = end.jumps().next() {
            line.push(jump);
            end = end.after(jump);
        }
        let pegs = match self.finish {
            Some(_) if !self.puzzle(position).is_solved(end) => 2,
            _ => end.peg_count(),
        };
        let mut member = Some(index);
        while let Some(inquiry) = member.map(|index| &mut self.members[index])
            && pegs < inquiry.best
        {
            inquiry.best = pegs;
            inquiry.line.clone_from(&line);
            member = inquiry.parent.map(|(parent, jump)| {
                line.insert(0, jump);
                parent
            });
        }
    }

    fn puzzle(&self, start: Position) -> Puzzle {
        Puzzle {
            start,
            finish: self.finish,
        }
    }
}
