//! Why typed text gave no jumps.

use super::{grouped, list};
use crate::puzzle::notation::{Cause, MAX_CHARACTERS, Misread};
use crate::puzzle::{Illegal, Jump, Lattice, Position};

/// `position` makes the examples fit. `escape` makes someone's own text safe to repeat.
pub fn misread(
    misread: &Misread,
    position: Option<Position>,
    escape: fn(&str) -> String,
) -> String {
    let cause = cause(&misread.cause, position, escape);
    match misread.jump {
        Some(number) => format!("Nothing was played, because of jump {number}. {cause}"),
        None => cause,
    }
}

pub fn cause(cause: &Cause, position: Option<Position>, escape: fn(&str) -> String) -> String {
    let example = position
        .and_then(|position| position.jumps().next())
        .map_or("4 over 2".into(), Jump::short);
    let board = position.map(Position::board).unwrap_or_default();
    match cause {
        Cause::Empty => format!("Nothing was typed. Write a jump like `{example}`."),
        Cause::TooLong => format!(
            "That text is too long: the limit is {} characters.",
            grouped(MAX_CHARACTERS as u64)
        ),
        Cause::NotAJump(text) => format!(
            "\"{}\" is not a jump. Write one like `{example}`.",
            escape(text)
        ),
        Cause::OneHole(hole, jumps) if jumps.is_empty() => {
            format!(
                "That is only one hole, and no jump starts from {hole}. Write a jump like `{example}`."
            )
        }
        Cause::OneHole(hole, jumps) => {
            format!(
                "That is only one hole. Peg {hole} can jump: {}.",
                list(jumps.iter().map(|jump| format!("`{}`", jump.short())))
            )
        }
        Cause::NoSuchHole(name) => format!(
            "No such hole: {name}. The holes are 1 to {}.",
            board.hole_count()
        ),
        Cause::SameHole(hole) => format!("A peg cannot jump itself: {hole} is named twice."),
        Cause::NotInLine(from, to) => match board.lattice() {
            Lattice::Square => {
                format!("Holes {from} and {to} are not in a line. This board has no diagonals.")
            }
            Lattice::Triangular => format!("Holes {from} and {to} are not in a line."),
        },
        Cause::TooFar(from, to) => {
            format!("Hole {to} is too far from {from}: a jump passes one peg.")
        }
        Cause::OffTheBoard { from, over } => {
            format!("{from} over {over} would land off the board.")
        }
        Cause::LandsOnNeighbour(jump) => {
            format!(
                "Hole {} is the neighbour of {}. Did you mean `{}`?",
                jump.over,
                jump.from,
                jump.short()
            )
        }
        Cause::OverTheLanding(jump) => {
            format!(
                "Hole {} is too far from {} to jump over. Did you mean `{jump}`?",
                jump.to, jump.from
            )
        }
        Cause::WrongLanding(jump, typed) => {
            format!("{} lands in {}, not {typed}.", jump.short(), jump.to)
        }
        Cause::Illegal(Illegal::NoPeg(hole)) => format!("There is no peg in {hole}."),
        Cause::Illegal(Illegal::NothingToJump(hole)) => {
            format!("There is nothing to jump over in {hole}.")
        }
        Cause::Illegal(Illegal::HoleTaken(hole)) => {
            format!("Hole {hole} is taken, and a peg must land in an empty one.")
        }
    }
}
