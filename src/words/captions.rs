//! Pictures, with the words under them.

use super::pegs;
use crate::game::{Hint, HintStage};
use crate::puzzle::{Hole, Jump, Position, Puzzle};
use crate::render::{Focus, Picture, Replay};
use crate::solver::Slip;

/// A picture points out one thing: a lifted peg, or else a hint, or else the last jump.
pub fn picture(
    puzzle: Puzzle,
    position: Position,
    last: Option<Jump>,
    hint: Option<Hint>,
    lifted: Option<Hole>,
) -> Picture {
    let (focus, caption) = match (lifted, hint, last) {
        (Some(peg), ..) => (Focus::Lifted(peg), format!("Peg {peg} is picked up")),
        (
            _,
            Some(
                hint @ Hint {
                    stage: HintStage::Peg,
                    ..
                },
            ),
            _,
        ) => (Focus::HintedPeg(hint.jump.from), super::advice(hint)),
        (_, Some(hint), _) => (Focus::HintedJump(hint.jump), super::advice(hint)),
        (.., Some(jump)) if position.is_finished() => (Focus::LastJump(jump), ending(position)),
        (.., Some(jump)) => (Focus::LastJump(jump), jump.to_string()),
        _ => (Focus::Nothing, ending(position)),
    };
    Picture {
        position,
        focus,
        is_solved: puzzle.is_solved(position),
        caption,
    }
}

/// `Genius: 1 peg left`, or with no rating while jumps remain.
pub fn ending(position: Position) -> String {
    match position.rating() {
        Some(rating) => format!("{rating}: {} left", pegs(position.peg_count())),
        None => pegs(position.peg_count()),
    }
}

pub fn replay(puzzle: Puzzle, jumps: &[Jump], slips: &[Slip]) -> Replay {
    let remark = |slip: &Slip| match puzzle.is_in_reach(slip.fewest_before) {
        true => format!("Jump {} lost the game", slip.index + 1),
        false => format!("Jump {} cost a peg", slip.index + 1),
    };
    Replay {
        puzzle,
        opening: "Replay".into(),
        jumps: (1..)
            .zip(jumps)
            .map(|(number, &jump)| (jump, format!("Jump {number}")))
            .collect(),
        slip: slips.first().map(|slip| (slip.index, remark(slip))),
        ending: ending(puzzle.start.after_all(jumps.iter().copied())),
    }
}
