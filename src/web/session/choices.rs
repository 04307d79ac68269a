//! What the page's picker sends becomes a choice of puzzle.

use super::failure::Failure;
use crate::puzzle::{Board, Hole, Named, Position};
use crate::service::{Description, PuzzleChoice};
use crate::solver::random::Grade;

/// The choice of a named start, where `name` is an empty hole's number or a figure's name.
pub fn start(board: Board, name: &str, finish: Option<Hole>) -> Result<PuzzleChoice, Failure> {
    let start = Position::named_start(board, name).ok_or(Failure::NoSuchStart)?;
    Ok(with_finish(Description::of_start(start), finish))
}

pub fn pegs(board: Board, pegs: &[Hole], finish: Option<Hole>) -> PuzzleChoice {
    let listed = pegs.iter().map(|peg| format!("{peg}, ")).collect();
    with_finish(
        Description {
            board: Some(board),
            pegs: Some(listed),
            ..Description::USUAL
        },
        finish,
    )
}

pub fn random(board: Board, grade: &str) -> Result<PuzzleChoice, Failure> {
    let grade = Grade::named(grade).ok_or(Failure::NoSuchStart)?;
    Ok(PuzzleChoice::random(board, grade))
}

pub fn level(number: i64) -> PuzzleChoice {
    PuzzleChoice::Described(Description {
        level: Some(number),
        ..Description::USUAL
    })
}

fn with_finish(description: Description, finish: Option<Hole>) -> PuzzleChoice {
    let finish = finish.map(|hole| hole.number().into());
    PuzzleChoice::Described(Description {
        finish,
        ..description
    })
}
