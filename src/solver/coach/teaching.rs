//! Hints and keys that teach: they keep par within reach, and say why a game is lost.

use std::time::Instant;

use super::reasons::SMALL_PUZZLE;
use super::{Advice, Answer, Key, Solver};
use crate::puzzle::{
    Board, Explanation, Jump, Level, Outlook, Par, Pars, Position, Puzzle, Verdict, count_moves,
};
use crate::solver::kernels::par::{self, ShortestLine};
use crate::solver::pars;

/// Advice, and what the coach has to add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coaching {
    pub advice: Advice,
    /// In a lost position, what there is to point at.
    pub explanation: Option<Explanation>,
    /// Whether more time would add nothing.
    pub is_final: bool,
}

impl Coaching {
    /// The advice to play a jump that is known to win.
    pub fn winning(jump: Jump) -> Self {
        Self {
            advice: Advice {
                outlook: Outlook::exactly(1),
                jump: Some(jump),
                lost_after: Answer::No,
            },
            explanation: None,
            is_final: true,
        }
    }
}

impl Key {
    /// The key that is a line which is known to win.
    fn winning(jumps: Vec<Jump>) -> Self {
        Self {
            outlook: Outlook::exactly(1),
            jumps,
            is_final: true,
        }
    }
}

impl Solver {
    /// Advises on the position after these jumps, in a game that is measured against these pars.
    pub fn coach(&mut self, puzzle: Puzzle, played: &[Jump], pars: Pars) -> Coaching {
        let deadline = self.deadline();
        let goals = [
            (Some(puzzle), pars.usual),
            (puzzle.to_centre(), pars.to_centre),
        ];
        let mut goals: Vec<(Puzzle, Par)> = goals
            .into_iter()
            .filter_map(|(goal, par)| goal.zip(par))
            .collect();
        // The centre earns a title there, which is worth the longer par.
        if puzzle.start.is_classic() {
            goals.reverse();
        }
        if let Some(jump) = goals
            .iter()
            .find_map(|&(goal, par)| self.next_on_stored_line(goal, played, par))
        {
            return Coaching::winning(jump);
        }
        let now = puzzle.after(played.iter().copied());
        let (advice, best_line) = self.advise_by(puzzle, played, deadline);
        let mut coaching = Coaching {
            advice,
            explanation: None,
            is_final: advice.is_proved(),
        };
        match advice.outlook.goal {
            Verdict::Lost => {
                coaching.explanation = Some(self.explain(now, &best_line, deadline));
                coaching.is_final &= !self.was_hurried(now.start, deadline);
            }
            Verdict::Possible if now.start.peg_count() <= SMALL_PUZZLE => {
                match next_within_par(&goals, played, deadline) {
                    Answer::Yes(jump) => coaching.advice.jump = Some(jump),
                    Answer::No => {}
                    Answer::Unsure => coaching.is_final = false,
                }
            }
            Verdict::Possible | Verdict::Unsure => {}
        }
        coaching
    }

    /// A key that is in par, for a small puzzle or one whose line is stored.
    /// A level of the course has its route, and the usual triangle keeps its traditional key.
    pub fn teaching_key(&mut self, puzzle: Puzzle, level: Option<Level>) -> Key {
        if let Some(route) = level.and_then(Level::route) {
            return Key::winning(route.jumps.clone());
        }
        if puzzle == Puzzle::new(Position::usual_start(Board::TRIANGLE)) {
            return self.key(puzzle);
        }
        let deadline = self.deadline();
        let to_centre = puzzle.to_centre().and_then(pars::shortest_line).cloned();
        let line = to_centre.or_else(|| match puzzle.start.peg_count() {
            ..=SMALL_PUZZLE => self.shortest_line_by(puzzle, deadline).found(),
            _ => self.stored_line(puzzle),
        });
        match line {
            Some(ShortestLine { par, jumps }) => Key {
                is_final: par.is_exact || self.has_time_until(deadline),
                ..Key::winning(jumps)
            },
            None => self.key_by(puzzle, deadline),
        }
    }

    /// A line that meets a par which is known already, or else the shortest that is found in time.
    pub fn line_for(&mut self, puzzle: Puzzle, par: Par) -> Answer<ShortestLine> {
        match self.stored_line(puzzle) {
            Some(line) if line.par.moves <= par.moves => Answer::Yes(line),
            _ => self.shortest_line(puzzle),
        }
    }

    /// The line from the table of pars, or else the one that the last search for this par found.
    pub(super) fn stored_line(&self, puzzle: Puzzle) -> Option<ShortestLine> {
        pars::shortest_line(puzzle)
            .cloned()
            .or_else(|| self.lines.get(&puzzle))
    }

    /// The next jump of the stored line or of a mirror image, if the game has come to a position on it within par.
    fn next_on_stored_line(&self, goal: Puzzle, played: &[Jump], par: Par) -> Option<Jump> {
        let stored = self.stored_line(goal)?.jumps;
        let now = goal.after(played.iter().copied());
        let symmetries = goal.start.board().symmetries();
        symmetries
            .filter(|symmetry| goal.image(symmetry) == goal)
            .filter_map(|symmetry| {
                let line: Vec<Jump> = stored.iter().map(|jump| jump.image(&symmetry)).collect();
                let (done, rest) = line.split_at_checked(played.len())?;
                let joins = goal.after(done.iter().copied()) == now
                    && count_moves(&[played, rest].concat()) <= par.moves;
                rest.first().copied().filter(|_| joins)
            })
            .min()
    }
}

/// A jump after which one of these goals can still be met in its par.
fn next_within_par(goals: &[(Puzzle, Par)], played: &[Jump], deadline: Instant) -> Answer<Jump> {
    for &(goal, par) in goals {
        let Some(moves_left) = par.moves.checked_sub(count_moves(played)) else {
            continue;
        };
        let (now, mover) = (
            goal.after(played.iter().copied()),
            played.last().map(|jump| jump.to),
        );
        match par::first_jump_within(now, mover, moves_left, deadline) {
            Ok(Some(jump)) => return Answer::Yes(jump),
            Ok(None) => {}
            Err(_) => return Answer::Unsure,
        }
    }
    Answer::No
}
