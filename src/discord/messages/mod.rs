//! Everything that players read in Discord, and the buttons that go with it.

mod admin;
mod board;
mod board_widgets;
mod coach;
pub mod english;
mod help;
pub mod message;
mod notices;
mod problems;
mod reading;
mod records;

use serenity::all::{ButtonStyle, CreateButton};

pub use admin::{ask_to_reset, ask_to_unrank, export, ranked, season_begun, settings};
pub use board::{aside_settled, board};
pub use coach::{key, key_step, kit_key, players_kit, review, solve};
pub use help::{HelpTopic, help};
pub use notices::{announcement, idle_ping};
pub use problems::{ALL_PERMISSIONS, bad_input, lacking, not_shown, problem};
pub use reading::{board_in_words, jump_suggestions, log};
pub use records::{ask_to_forget, forgotten, leaderboard, stats};

use super::control::Control;
use crate::discord::messages::english as words;
use crate::game::PlayerId;
use crate::render::Picture;
use crate::service::View;
use message::Message;

/// Makes someone's own text show as it was typed: no markdown, mention, emoji code or link.
fn escape(text: &str) -> String {
    let is_special =
        |index: usize, c: char| r"\*_~`|<>#[]()@:/".contains(c) || (index == 0 && "-+".contains(c));
    text.char_indices()
        .flat_map(|(index, c)| is_special(index, c).then_some('\\').into_iter().chain([c]))
        .collect()
}

fn name(view: &View, player: PlayerId) -> String {
    view.person(player)
        .map_or("a former player".into(), |person| escape(&person.name))
}

fn with_picture(message: Message, picture: &Picture, more_alt_text: &str) -> Message {
    let alt_text = format!("{} {more_alt_text}", words::position(picture.position));
    message.file("board.png", picture.png(), alt_text.trim_end())
}

fn confirm(question: impl Into<String>, control: Control) -> Message {
    Message::text(question).buttons([control.button("Confirm", ButtonStyle::Danger)])
}

/// `Back` and `Next`, unless there is only one page.
fn page_turners(page: usize, last: usize, control: impl Fn(usize) -> Control) -> Vec<CreateButton> {
    if last == 0 {
        return Vec::new();
    }
    vec![
        control(page.saturating_sub(1))
            .button("Back", ButtonStyle::Secondary)
            .disabled(page == 0),
        control(last.min(page + 1))
            .button("Next", ButtonStyle::Primary)
            .disabled(page == last),
    ]
}

/// The items of one page, its index and the last index. A page past the end is the last.
fn page_of<T>(items: &[T], page: usize, size: usize) -> (&[T], usize, usize) {
    let last = items.len().saturating_sub(1) / size;
    let page = page.min(last);
    (items.chunks(size).nth(page).unwrap_or_default(), page, last)
}
