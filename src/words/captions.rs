//! Pictures, with the words under them.

use super::{Language, tr};
use crate::game::{Hint, HintStage};
use crate::puzzle::{Jump, Position, Puzzle};
use crate::render::{CaptionedJump, Focus, Picture, Remark, Replay};
use crate::service::View;
use crate::solver::Slip;

impl Language {
    /// The picture of a game. Beside the suggestions it points out one thing:
    /// a peg that is picked up, or else a hint, or else the last jump.
    pub fn game_picture(self, view: &View) -> Picture {
        let plain = Picture {
            suggested: view
                .suggestions
                .iter()
                .map(|suggestion| suggestion.jump)
                .collect(),
            ..self.picture(view.puzzle, &view.jumps().collect::<Vec<_>>())
        };
        let (focus, caption) = match (view.picked_up, view.hint) {
            (Some(peg), _) => (
                Focus::Lifted(peg),
                tr!(self, "caption-picked-up", peg = peg),
            ),
            (
                None,
                Some(Hint {
                    stage: HintStage::Peg,
                    jump,
                    ..
                }),
            ) => (
                Focus::HintedPeg(jump.from),
                tr!(self, "caption-hint-peg", peg = jump.from),
            ),
            (
                None,
                Some(Hint {
                    stage: HintStage::Jump,
                    jump,
                    ..
                }),
            ) => (
                Focus::HintedJump(jump),
                tr!(self, "caption-hint-jump", jump = self.jump(jump)),
            ),
            (None, None) if view.finish.is_some() => (plain.focus, self.game_ending(view)),
            (None, None) => return plain,
        };
        Picture {
            focus,
            caption,
            ..plain
        }
    }

    /// The picture of a puzzle after these jumps.
    pub fn picture(self, puzzle: Puzzle, jumps: &[Jump]) -> Picture {
        let position = puzzle.start.after_all(jumps.iter().copied());
        let last = jumps.last().copied();
        Picture {
            position,
            finish: puzzle.finish,
            focus: last.map_or(Focus::Nothing, Focus::LastJump),
            suggested: Vec::new(),
            is_solved: puzzle.is_solved(position),
            caption: match last {
                Some(jump) if !position.is_finished() => self.jump(jump),
                _ => self.ending(puzzle, position),
            },
        }
    }

    /// How a puzzle stands at a position, such as `Genius: 1 peg left`, or only its pegs while jumps remain.
    pub fn ending(self, puzzle: Puzzle, position: Position) -> String {
        let pegs = position.peg_count();
        match position.rating() {
            None => tr!(self, "peg-count", pegs = pegs),
            Some(rating) if puzzle.start.is_classic() => tr!(
                self,
                "caption-ending",
                rating = self.rating(rating),
                pegs = pegs
            ),
            Some(_) if puzzle.is_solved(position) => tr!(self, "caption-solved"),
            Some(_) => tr!(
                self,
                "caption-ending",
                rating = tr!(self, "not-solved"),
                pegs = pegs
            ),
        }
    }

    /// How a game stands, with the stars that it has earned.
    pub fn game_ending(self, view: &View) -> String {
        let ending = self.ending(view.puzzle, view.position);
        match view.finish.as_ref().filter(|finish| finish.is_solved) {
            Some(finish) => format!("{} {ending}", finish.stars),
            None => ending,
        }
    }

    pub fn replay(self, puzzle: Puzzle, jumps: &[Jump], slips: &[Slip]) -> Replay {
        let captioned = |(number, &jump): (usize, &Jump)| CaptionedJump {
            jump,
            caption: tr!(self, "caption-jump", number = number),
        };
        let remark = |slip: &Slip| Remark {
            index: slip.index,
            caption: if slip.loses_goal {
                tr!(self, "caption-lost", number = slip.index + 1)
            } else {
                tr!(self, "caption-cost-a-peg", number = slip.index + 1)
            },
        };
        Replay {
            puzzle,
            opening: tr!(self, "caption-replay"),
            jumps: (1..).zip(jumps).map(captioned).collect(),
            slip: slips.first().map(remark),
            ending: self.ending(puzzle, puzzle.start.after_all(jumps.iter().copied())),
        }
    }
}
