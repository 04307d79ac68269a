//! A value becomes a [`Message`].
//! All of it is pure, and `tests/bot/messages` has a snapshot of each.

pub mod admin;
pub mod board;
mod board_widgets;
pub mod coach;
pub mod daily;
pub mod help;
pub mod levels;
mod markdown;
mod message;
pub mod next;
pub mod notices;
mod pages;
pub mod problems;
pub mod questions;
mod rankings;
pub mod reading;
pub mod records;
mod status;
mod text_board;

pub use message::{Button, File, Menu, MenuOption, Message, Row, Style, Suggestion};
pub use rankings::Rankings;
pub use text_board::text_board;

use super::control::Control;
use questions::confirm;

use crate::words::{Language, tr};

fn show_everyone(lang: Language, control: Control) -> Button {
    Button::new(control, tr!(lang, "button-show-everyone"), Style::Secondary)
}
