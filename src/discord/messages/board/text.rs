//! A board that can be played without its picture. It is sentences, since a screen reader cannot
//! read a grid.

use super::{status, widgets};
use crate::discord::input::custom_id::Surface;
use crate::discord::messages::Message;
use crate::discord::messages::position::rows_in_words;
use crate::game::Phase;
use crate::puzzle::{Board, Lattice};
use crate::service::View;
use crate::words::{Language, tr};

const RECENT_JUMPS: usize = 4;

/// A board in words. What has changed comes first, so that nobody has to listen through the rows for it.
pub fn text_board(lang: Language, view: &View) -> Message {
    let position = view.position;
    let title = lang.title(view);
    let mut lines = vec![tr!(
        lang,
        "text-heading",
        title = title,
        pegs = position.peg_count()
    )];
    lines.extend(status::news(lang, view));
    lines.extend(lang.lesson_in_play(view));
    lines.extend(lang.introduction(view).filter(|_| view.plays.is_empty()));
    lines.extend(lang.hint(view));
    lines.extend(status::suggestions(lang, view));
    lines.extend(status::state(lang, view));
    // Anyone may read this, so of a sealed daily it tells no more than the picture does.
    let shown = if view.is_sealed { 1 } else { RECENT_JUMPS };
    let recent = view.jumps().skip(view.plays.len().saturating_sub(shown));
    lines.push(tr!(lang, "text-recent", jumps = lang.jumps(recent)));
    lines.push(tr!(
        lang,
        "text-empty-holes",
        holes = lang.list(position.empty_holes())
    ));
    lines.extend(rows_in_words(lang, position));
    lines.extend(columns(lang, position.board()));
    if view.phase == Phase::InPlay {
        lines.push(tr!(
            lang,
            "text-legal",
            jumps = lang.jumps(position.jumps())
        ));
    }
    lines.extend((!view.kind.is_private()).then(|| status::team(lang, view)));
    Message {
        rows: widgets::rows(lang, view, Surface::Text),
        ..Message::lines(lines)
    }
}

/// On a square board the rows alone do not tell which hole is above which.
fn columns(lang: Language, board: Board) -> Vec<String> {
    if board.lattice() != Lattice::Square {
        return Vec::new();
    }
    let column = |(column, letter): (i8, char)| {
        let holes = board
            .holes()
            .filter(|&hole| board.cell(hole).column == column);
        tr!(
            lang,
            "text-column",
            letter = letter.to_string(),
            holes = lang.list(holes)
        )
    };
    (0..board.shape().column_count)
        .zip('a'..)
        .map(column)
        .collect()
}
