//! What the editor is told of the puzzle that is being set.

use serde::Serialize;

use super::sending::Sending;
use super::wording::{kit_path, plain};
use crate::puzzle::{KitPuzzle, Puzzle, Verdict};
use crate::service::BadPuzzle;
use crate::web::address::Address;
use crate::web::reach::Reach;
use crate::words::{Language, tr};

/// Where a puzzle is played, printed and sent. These take no solver.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Links {
    path: String,
    editor: String,
    /// The path of the kit, less its paper.
    kit: String,
    sending: Sending,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    text: String,
    is_solvable: bool,
    is_lost: bool,
}

impl Links {
    pub fn new(lang: Language, reach: &Reach, puzzle: Puzzle) -> Self {
        Self {
            path: puzzle.path(),
            editor: Address::Editor(puzzle).to_string(),
            kit: kit_path(KitPuzzle {
                puzzle,
                level: None,
            }),
            sending: Sending::puzzle(lang, reach, &Address::Puzzle(puzzle)),
        }
    }
}

impl Judgement {
    pub fn new(lang: Language, puzzle: Puzzle, outcome: Result<Verdict, BadPuzzle>) -> Self {
        let is_solvable = matches!(outcome, Ok(Verdict::Possible));
        Self {
            text: match &outcome {
                _ if is_solvable => tr!(lang, "web-solvable", pegs = puzzle.start.peg_count()),
                Ok(_) => tr!(lang, "hint-unsure"),
                Err(bad) => plain(&lang.bad_puzzle(bad)),
            },
            is_solvable,
            is_lost: outcome.is_err(),
        }
    }
}
