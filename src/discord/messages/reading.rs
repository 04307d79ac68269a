//! A game in words alone: the text board, the log, and jumps to pick from while typing.

use super::markdown::name;
use super::pages::Page;
use super::{Message, Suggestion, status};
use crate::discord::control::Control;
use crate::discord::limits::{CHOICE_CHARACTERS, CHOICES};
use crate::puzzle::{Jump, Position, notation};
use crate::service::View;
use crate::words::{Language, tr};

const RECENT_JUMPS: usize = 4;
const JUMPS_A_PAGE: usize = 16;

/// Sentences, since a screen reader cannot read a grid.
pub fn text_board(lang: Language, view: &View) -> Message {
    let position = view.position;
    let title = status::title(lang, view);
    let mut lines = vec![tr!(
        lang,
        "text-heading",
        title = title,
        pegs = position.peg_count()
    )];
    lines.extend(status::state(lang, view));
    lines.extend(status::rows(lang, position));
    lines.push(tr!(
        lang,
        "text-empty-holes",
        holes = lang.list(position.empty_holes())
    ));
    let recent = view
        .jumps()
        .skip(view.plays.len().saturating_sub(RECENT_JUMPS));
    lines.push(tr!(lang, "text-recent", jumps = lang.jumps(recent)));
    lines.push(tr!(
        lang,
        "text-legal",
        jumps = lang.jumps(position.jumps())
    ));
    lines.extend(lang.hint(view));
    lines.push(status::team(lang, view));
    Message::lines(lines)
}

pub fn log(lang: Language, view: &View, page: usize) -> Message {
    let page = Page::of(&view.plays, page, JUMPS_A_PAGE);
    let mut lines = vec![tr!(lang, "log-heading", title = status::title(lang, view))];
    for (number, play) in (page.skipped + 1..).zip(page.items) {
        let player = name(lang, view, play.player);
        lines.push(tr!(
            lang,
            "log-jump",
            number = number,
            jump = lang.jump(play.jump),
            player = player
        ));
    }
    if view.plays.is_empty() {
        lines.push(tr!(lang, "log-empty"));
    }
    page.message(lang, lines, |page| Control::LogPage(view.game, page))
}

/// What has been typed, as it reads, or else the legal jumps that it is the start of.
pub fn jump_suggestions(lang: Language, position: Position, typed: &str) -> Vec<Suggestion> {
    let suggestion = |jumps: Vec<Jump>| Suggestion {
        label: lang.jumps(jumps.clone()),
        value: notation::in_full(jumps),
    };
    let mut suggestions: Vec<Suggestion> = match notation::read(typed, position) {
        Ok(jumps) => vec![suggestion(jumps)],
        Err(_) => {
            let begun = position
                .jumps()
                .filter(|&jump| is_start_of(lang, typed, jump));
            begun
                .take(CHOICES)
                .map(|jump| suggestion(vec![jump]))
                .collect()
        }
    };
    // Cut short, a list would play fewer jumps than were typed.
    let fits = |text: &str| text.chars().count() <= CHOICE_CHARACTERS;
    suggestions.retain(|suggestion| fits(&suggestion.label) && fits(&suggestion.value));
    suggestions
}

fn is_start_of(lang: Language, typed: &str, jump: Jump) -> bool {
    let plain = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
    let Jump { from, over, to } = jump;
    let forms = [
        lang.jump(jump),
        format!("{from} to {to}"),
        format!("{from}-{to}"),
        format!("{from}-{over}-{to}"),
    ];
    let typed = plain(typed);
    forms.iter().any(|form| plain(form).starts_with(&typed))
}
