//! Messages that nobody asked for.

use super::{Button, Message, Style, status};
use crate::discord::control::{Control, Press, Surface};
use crate::service::{DailyPuzzle, View};
use crate::words::{Language, tr};

/// `None` if there is no mover to ping.
pub fn idle_ping(lang: Language, view: &View) -> Option<Message> {
    let mover = view.mover()?.user;
    let text = tr!(lang, "idle-ping", mention = format!("<@{mover}>"));
    let button =
        |press, label, style| Button::new(Surface::Side.control(view, press), label, style);
    let message = Message::text(text).buttons([
        button(
            Press::StillThinking,
            tr!(lang, "button-still-thinking"),
            Style::Primary,
        ),
        button(Press::Skip, tr!(lang, "button-skip"), Style::Secondary),
    ]);
    Some(Message {
        ping: Some(mover),
        ..message
    })
}

/// For a mover who has asked for it.
pub fn turn_ping(lang: Language, view: &View) -> Option<Message> {
    let mover = view.mover()?.user;
    let text = tr!(lang, "turn-ping", mention = format!("<@{mover}>"));
    Some(Message {
        ping: Some(mover),
        ..Message::text(text)
    })
}

pub fn announcement(lang: Language, DailyPuzzle { puzzle, label }: DailyPuzzle) -> Message {
    let title = lang.daily(label.date);
    let heading = tr!(
        lang,
        "announcement-heading",
        title = title,
        pegs = puzzle.start.peg_count()
    );
    let play = Button::new(
        Control::PlayDaily(Some(label.date)),
        tr!(lang, "button-play"),
        Style::Success,
    );
    let message = Message::lines([heading, status::grade(lang, label)]).buttons([play]);
    message.picture(lang, &lang.picture(puzzle, &[]), &[])
}
