//! Pictures, with the words under them.

use super::{Language, tr};
use crate::game::{Hint, HintStage};
use crate::puzzle::{Jump, Position, Puzzle, count_moves, moves};
use crate::render::{CaptionedJump, Focus, Picture, Remark, Replay};
use crate::service::View;
use crate::solver::{Finding, Slip, Slips};

impl Language {
    /// The picture of a game. Beside the suggestions it points out one thing:
    /// a peg that is picked up, or else a hint, or else the last jump.
    pub fn game_picture(self, view: &View) -> Picture {
        let plain = Picture {
            explanation: view.hint.and_then(|hint| hint.explanation),
            block: view.block(),
            arrows: view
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
            finish: puzzle.finish,
            focus: last.map_or(Focus::Nothing, Focus::LastJump),

            is_solved: puzzle.is_solved(position),
            caption: match last {
                Some(jump) if !position.is_finished() => self.jump(jump),
                _ => self.ending(puzzle, position),
            },
            ..Picture::plain(position)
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

    /// The picture before one move of a line, with an arrow for each of its jumps. Past the last move it shows the end.
    pub fn move_picture(self, puzzle: Puzzle, line: &[Jump], index: usize) -> Picture {
        let done = moves(line).take(index).map(<[Jump]>::len).sum();
        let before = self.picture(puzzle, &line[..done]);
        let Some(run) = moves(line).nth(index) else {
            return before;
        };
        let caption = tr!(
            self,
            "caption-move",
            number = index + 1,
            total = count_moves(line)
        );
        Picture {
            focus: Focus::Nothing,
            arrows: run.into(),
            caption,
            ..before
        }
    }

    pub fn replay(self, puzzle: Puzzle, jumps: &[Jump], slips: &Slips) -> Replay {
        let captioned = |(number, &jump): (usize, &Jump)| CaptionedJump {
            jump,
            caption: tr!(self, "caption-jump", number = number),
        };
        let on_slip = |slip: &Slip| Remark {
            index: slip.index,
            better: Some(CaptionedJump {
                jump: slip.better,
                caption: tr!(self, "caption-better", jump = self.short_jump(slip.better)),
            }),
            explanation: slips.explanation_after(slip.index),
            caption: if slip.loses_goal {
                tr!(self, "caption-lost", number = slip.index + 1)
            } else {
                tr!(self, "caption-cost-a-peg", number = slip.index + 1)
            },
        };
        let on_stranding = |Finding { index, explanation }| Remark {
            index,
            better: None,
            explanation: Some(explanation),
            caption: tr!(self, "caption-stranded", number = index + 1),
        };
        let later = slips.loss.and_then(|loss| loss.later).map(on_stranding);
        Replay {
            puzzle,
            opening: tr!(self, "caption-replay"),
            jumps: (1..).zip(jumps).map(captioned).collect(),
            remarks: slips
                .found
                .first()
                .map(on_slip)
                .into_iter()
                .chain(later)
                .collect(),
            ending: self.ending(puzzle, puzzle.start.after_all(jumps.iter().copied())),
        }
    }
}
