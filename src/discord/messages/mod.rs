//! A value becomes a [`Message`].
//! All of it is pure, and `tests/bot/messages` has a snapshot of each.

pub mod admin;
pub mod board;

pub mod coach;
mod controls;
pub mod daily;
pub mod help;

mod markdown;
mod message;
pub mod more;
pub mod notices;
mod pages;
pub mod picker;
mod position;
pub mod problems;
pub mod questions;

pub mod reading;
pub mod records;
pub mod sending;
pub mod welcome;

pub use board::text::text_board;
pub use message::{Button, File, Menu, MenuOption, Message, Row, Style, Suggestion};
pub use records::rankings::Rankings;

use super::input::custom_id::CustomId;
use crate::words::{Language, tr};
use questions::confirm;

fn show_everyone(lang: Language, custom_id: CustomId) -> Button {
    Button::new(
        custom_id,
        tr!(lang, "button-show-everyone"),
        Style::Secondary,
    )
}
