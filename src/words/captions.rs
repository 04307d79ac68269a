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
                _ => self.ending(position),
            },
        }
    }

    /// How a position stands, such as `Genius: 1 peg left`, or only its pegs while jumps remain.
    pub fn ending(self, position: Position) -> String {
        let pegs = position.peg_count();
        match position.rating() {
            Some(rating) => tr!(
                self,
                "caption-ending",
                rating = self.rating(rating),
                pegs = pegs
            ),
            None => tr!(self, "peg-count", pegs = pegs),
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
            ending: self.ending(puzzle.start.after_all(jumps.iter().copied())),
        }
    }
}
