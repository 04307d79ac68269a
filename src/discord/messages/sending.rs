//! A puzzle or its solution, to be sent on: as a link where there is a page, and as a code in any case.

use super::Message;
use crate::puzzle::notation;
use crate::service::View;
use crate::words::{Language, tr};

pub fn puzzle(lang: Language, view: &View, origin: Option<&str>) -> Message {
    let link = origin.map(|origin| {
        tr!(
            lang,
            "send-link",
            link = format!("{origin}{}", view.puzzle.path())
        )
    });
    let code = tr!(lang, "send-code", code = view.puzzle.code());
    Message::lines(link.into_iter().chain([code]))
}

pub fn solution(lang: Language, view: &View, origin: Option<&str>) -> Message {
    let Some(origin) = origin else {
        let moves = notation::as_moves(&view.jumps().collect::<Vec<_>>());
        return Message::lines([
            tr!(lang, "send-code", code = view.puzzle.code()),
            tr!(lang, "send-moves", moves = moves),
        ]);
    };
    let path = notation::solution_path(view.puzzle, view.jumps());
    Message::lines([
        tr!(lang, "web-solution-note"),
        tr!(lang, "send-link", link = format!("{origin}{path}")),
    ])
}
