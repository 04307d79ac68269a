//! The log, and jumps to pick from while typing.

use super::markdown::name;
use super::pages::Page;
use super::{Message, Suggestion};
use crate::discord::input::custom_id::CustomId;
use crate::discord::limits::{CHOICE_CHARACTERS, CHOICES};
use crate::puzzle::{Jump, Position, notation};
use crate::service::View;
use crate::words::{Language, tr};

const JUMPS_A_PAGE: usize = 16;

pub fn log(lang: Language, view: &View, page: usize) -> Message {
    let page = Page::of(&view.plays, page, JUMPS_A_PAGE);
    let mut lines = vec![tr!(lang, "log-heading", title = lang.title(view))];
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
    page.message(lang, lines, |page| CustomId::LogPage(view.game, page))
}

/// Suggests the jumps that have been typed, as they read, or else the legal jumps that the text is the start of.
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
