//! The sentences that have not moved to the catalogue yet.

use std::fmt::Display;

use jiff::civil::Date;

use crate::game::{Hint, HintStage, Refusal};
use crate::puzzle::{Board, Figure, Hole, Jump, Named, Position, Puzzle};
use crate::render::{Focus, Picture};
use crate::service::View;
use crate::solver::{Analysis, Prospect};
use crate::words::Language;

pub const ONE_ROUTE_OF_MANY: &str = "This is one route of many.";

/// `1 peg`, `2 pegs`
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!(
        "{number} {noun}{}",
        if number == N::from(1) { "" } else { "s" }
    )
}

pub fn pegs(number: u8) -> String {
    count(number, "peg")
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() {
        "none".into()
    } else {
        items.join(", ")
    }
}

/// `14,880`
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn date(date: Date) -> String {
    date.strftime("%A %-d %B %Y").to_string()
}

pub fn board(board: Board) -> &'static str {
    match board {
        Board::Triangle => "Triangle",
        Board::Triangle21 => "21-hole triangle",
        Board::English => "English board",
    }
}

pub fn puzzle(start: Position) -> String {
    let detail = match (start.only_empty_hole(), Figure::of(start)) {
        (Some(hole), _) => format!("hole {hole} empty"),
        (_, Some(figure)) => format!("the {}", figure.name()),
        _ => pegs(start.peg_count()),
    };
    format!("{}, {detail}", board(start.board()))
}

pub fn position(position: Position) -> String {
    format!(
        "Empty: {}. Pegs: {}.",
        list(position.empty_holes()),
        list(position.pegs())
    )
}

pub fn hint(view: &View, hint: Hint) -> String {
    let lost_at = hint
        .lost_after
        .and_then(|index| Some((index + 1, view.plays.get(index)?.jump)));
    let verdict = match (hint.fewest, lost_at) {
        (fewest, _) if view.puzzle.is_in_reach(fewest) => "One peg is still possible.".into(),
        (fewest, None) => format!("One peg is not possible: the best finish is {fewest} pegs."),
        (fewest, Some((number, jump))) => {
            format!(
                "One peg is no longer possible: jump {number}, {jump}, lost it. The best finish is now {fewest} pegs."
            )
        }
    };
    format!("{verdict} {}.", advice(hint))
}

/// The refusals that read the same in every front end.
pub fn plain_refusal(refusal: &Refusal) -> Option<String> {
    Some(match *refusal {
        Refusal::TooManyJumps { typed, left } => {
            format!(
                "That is {typed} jumps, and you have {} left in this turn. Nothing was played.",
                count(left, "jump")
            )
        }
        Refusal::NothingToUndo => "There is no jump to undo.".into(),
        Refusal::UndoTooFar { played } => format!(
            "You can undo at most {}, back to the start.",
            count(played, "jump")
        ),
        Refusal::NothingToRedo => "There is no jump to redo.".into(),
        _ => return None,
    })
}

fn advice(hint: Hint) -> String {
    match hint.stage {
        HintStage::Peg => format!("Move peg {}", hint.jump.from),
        HintStage::Jump => format!("Try {}", hint.jump),
    }
}

/// A verdict, a line for each legal jump, and one best line.
pub fn solve_table(analysis: &Analysis, winning_lines: Option<&[u64]>) -> Vec<String> {
    if analysis.jumps.is_empty() {
        return vec![format!(
            "No jump is left, so the game ends with {}.",
            pegs(analysis.fewest)
        )];
    }
    let mut lines = vec![format!(
        "The best finish from here is {}.",
        pegs(analysis.fewest)
    )];
    for (index, Prospect { jump, fewest }) in analysis.jumps.iter().enumerate() {
        let wins = winning_lines
            .and_then(|lines| lines.get(index))
            .map(|&wins| match wins {
                1 => ", 1 winning line".into(),
                _ => format!(", {} winning lines", grouped(wins)),
            });
        lines.push(format!(
            "- {jump}: {}{}",
            pegs(*fewest),
            wins.unwrap_or_default()
        ));
    }
    lines.push(format!(
        "One best line: {}.",
        list(analysis.line.iter().copied().map(Jump::short))
    ));
    lines
}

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
        ) => (Focus::HintedPeg(hint.jump.from), advice(hint)),
        (_, Some(hint), _) => (Focus::HintedJump(hint.jump), advice(hint)),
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

pub fn misread(
    misread: &crate::puzzle::notation::Misread,
    position: Option<Position>,
    escape: fn(&str) -> String,
) -> String {
    Language::english().misread(misread, position, escape)
}
