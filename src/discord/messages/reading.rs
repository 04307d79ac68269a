//! A game in words alone: the text board, the log, and jumps to pick from while typing.

use super::{board, name, page_of, page_turners};
use crate::discord::control::Control;
use crate::discord::limits::{CHOICE_CHARACTERS, CHOICES};
use crate::discord::messages::message::Message;

use crate::discord::messages::english::{self as words, list};
use crate::puzzle::{Hole, Jump, Position, notation};
use crate::service::View;

const RECENT_JUMPS: usize = 4;
const LOG_PAGE: usize = 16;

/// Sentences, since a screen reader cannot read a grid.
pub fn board_in_words(view: &View) -> Message {
    let position = view.position;
    let mut lines = vec![format!(
        "**{}**, with {} left.",
        board::title(view),
        words::pegs(position.peg_count())
    )];
    lines.extend(board::status(view));
    for row in 0..position.board().row_count() {
        let describe = |hole: Hole| {
            format!(
                "{hole} {}",
                if position.has_peg(hole) {
                    "peg"
                } else {
                    "empty"
                }
            )
        };
        lines.push(format!(
            "Row {}: {}.",
            row + 1,
            list(position.board().row(row).map(describe))
        ));
    }
    lines.push(format!("Empty holes: {}.", list(position.empty_holes())));
    let recent = view
        .jumps()
        .skip(view.plays.len().saturating_sub(RECENT_JUMPS));
    lines.push(format!("Recent jumps: {}.", list(recent)));
    lines.push(format!("Legal jumps: {}.", list(position.jumps())));
    lines.extend(view.hint.map(|hint| words::hint(view, hint)));
    lines.push(board::team(view));
    Message::lines(lines)
}

pub fn log(view: &View, page: usize) -> Message {
    let (plays, page, last) = page_of(&view.plays, page, LOG_PAGE);
    let mut lines = vec![format!("**Move log** · {}", board::title(view))];
    for (number, play) in (page * LOG_PAGE + 1..).zip(plays) {
        lines.push(format!(
            "{number}. {}, by {}",
            play.jump,
            name(view, play.player)
        ));
    }
    lines.extend(
        plays
            .is_empty()
            .then(|| "No jump has been made yet.".into()),
    );
    lines.extend((last > 0).then(|| format!("-# Page {} of {}", page + 1, last + 1)));
    Message::lines(lines).buttons(page_turners(page, last, |page| {
        Control::LogPage(view.game, page)
    }))
}

/// What has been typed, as it reads, or else the legal jumps that it is the start of.
pub fn jump_suggestions(position: Position, typed: &str) -> Vec<String> {
    if let Ok(jumps) = notation::read(typed, position) {
        // A shortened one would play fewer jumps than were typed.
        return Some(notation::in_full(jumps))
            .filter(|whole| whole.chars().count() <= CHOICE_CHARACTERS)
            .into_iter()
            .collect();
    }
    let plain = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
    let wanted = plain(typed);
    let fits = |jump: &Jump| {
        let [from, over, to] = jump.numbers();
        let forms = [
            jump.to_string(),
            format!("{from} to {to}"),
            format!("{from}-{to}"),
            format!("{from}-{over}-{to}"),
        ];
        forms.iter().any(|form| plain(form).starts_with(&wanted))
    };
    position
        .jumps()
        .filter(fits)
        .take(CHOICES)
        .map(|jump| jump.to_string())
        .collect()
}
