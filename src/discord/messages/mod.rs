//! A value becomes a [`Message`].
//! All of it is pure, and `tests/bot/messages` has a snapshot of each.

pub mod admin;
pub mod board;
mod board_widgets;
pub mod coach;
pub mod help;
mod markdown;
mod message;
pub mod notices;
mod pages;
pub mod problems;
pub mod reading;
pub mod records;
mod status;

pub use message::{Button, File, Menu, MenuOption, Message, Row, Style, Suggestion};

use super::control::Control;
use crate::render::Picture;
use crate::words::{Language, tr};

/// Attaches a picture. Its alt text is the position, and then `more`.
fn with_picture(lang: Language, message: Message, picture: &Picture, more: &[String]) -> Message {
    let alt_text = [&[lang.position(picture.position)], more]
        .concat()
        .join(" ");
    message.file("board.png", picture.png(), alt_text)
}

fn confirm(lang: Language, question: String, control: Control) -> Message {
    let button = Button::new(control, tr!(lang, "button-confirm"), Style::Danger);
    Message::text(question).buttons([button])
}
