//! The rules of a game on the small triangle, written apart from the bot's.

use std::collections::{BTreeMap, BTreeSet};

/// From, over and to.
pub type Jump = [u8; 3];

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Jump(Jump),
    /// The seat that suggests it, and the jump.
    Suggest(usize, Jump),
    Undo,
    Restart,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub jump: Jump,
    pub seat: usize,
    pub jumps_left: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub seats: usize,
    pub plays: Vec<Play>,
    pub turn: usize,
    pub jumps_left: u8,
    pub restarts: usize,
    pub results: u32,
    pub suggestions: BTreeMap<usize, Jump>,
}

fn hole(row: i8, column: i8) -> Option<u8> {
    ((0..5).contains(&row) && (0..=row).contains(&column))
        .then(|| (row * (row + 1) / 2 + column + 1) as u8)
}

fn all_jumps() -> Vec<Jump> {
    let mut jumps = Vec::new();
    for (row, column) in (0..25).map(|cell| (cell / 5, cell % 5)) {
        for (down, right) in [(0, 1), (1, 0), (1, 1)] {
            if let [Some(a), Some(b), Some(c)] =
                [0, 1, 2].map(|steps| hole(row + down * steps, column + right * steps))
            {
                jumps.extend([[a, b, c], [c, b, a]]);
            }
        }
    }
    jumps
}

pub fn between(from: u8, to: u8) -> Jump {
    all_jumps()
        .into_iter()
        .find(|jump| jump[0] == from && jump[2] == to)
        .unwrap()
}

impl Model {
    pub fn new(seats: usize) -> Self {
        Self {
            seats,
            plays: Vec::new(),
            turn: 0,
            jumps_left: 2,
            restarts: 0,
            results: 0,
            suggestions: BTreeMap::new(),
        }
    }

    pub fn pegs(&self) -> BTreeSet<u8> {
        let mut pegs: BTreeSet<u8> = (2..=15).collect();
        for Play {
            jump: [from, over, to],
            ..
        } in &self.plays
        {
            pegs.retain(|peg| peg != from && peg != over);
            pegs.insert(*to);
        }
        pegs
    }

    fn legal_jumps(&self) -> Vec<Jump> {
        let pegs = self.pegs();
        let is_legal = |jump: &Jump| jump.map(|hole| pegs.contains(&hole)) == [true, true, false];
        all_jumps().into_iter().filter(is_legal).collect()
    }

    pub fn random_step(&self, random: &mut fastrand::Rng) -> Step {
        match random.choice(self.legal_jumps()) {
            _ if !self.plays.is_empty() && random.u8(..5) == 0 => Step::Undo,
            Some(jump) if self.seats > 1 && random.u8(..3) == 0 => {
                Step::Suggest((self.turn + random.usize(1..self.seats)) % self.seats, jump)
            }
            Some(jump) => Step::Jump(jump),
            None => Step::Restart,
        }
    }

    pub fn after(&self, step: Step) -> Self {
        let mut next = self.clone();
        next.suggestions.clear();
        match step {
            Step::Suggest(seat, jump) => {
                next.suggestions = self.suggestions.clone();
                if next.suggestions.insert(seat, jump) == Some(jump) {
                    next.suggestions.remove(&seat);
                }
            }
            Step::Jump(jump) => {
                next.plays.push(Play {
                    jump,
                    seat: self.turn,
                    jumps_left: self.jumps_left,
                });
                next.jumps_left = 3 - self.jumps_left;
                if next.jumps_left == 2 {
                    next.turn = (self.turn + 1) % self.seats;
                }
                next.results += u32::from(next.legal_jumps().is_empty());
            }
            Step::Undo => {
                let undone = next.plays.pop().unwrap();
                next.turn = undone.seat;
                next.jumps_left = undone.jumps_left;
            }
            Step::Restart => {
                next.plays.clear();
                next.restarts += 1;
                next.turn = next.restarts % self.seats;
                next.jumps_left = 2;
            }
        }
        next
    }
}
