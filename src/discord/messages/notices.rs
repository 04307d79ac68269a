//! Messages that nobody asked for.

use serenity::all::ButtonStyle;

use super::with_picture;
use crate::discord::control::{Control, Press, Surface};
use crate::discord::messages::message::Message;
use crate::game::DailyLabel;

use crate::discord::messages::english as words;
use crate::service::{DailyPuzzle, View};

/// Monday first.
const GRADES: [&str; 7] = [
    "Gentle", "Easy", "Fair", "Tricky", "Tough", "Hard", "Hardest",
];

pub fn idle_ping(view: &View) -> Message {
    let mover = view.mover().map(|person| person.user);
    let mention = mover.map(|user| format!("<@{user}>, ")).unwrap_or_default();
    let button = |press, label, style| Surface::Aside.control(view, press).button(label, style);
    let buttons = [
        button(Press::StillThinking, "Still thinking", ButtonStyle::Primary),
        button(Press::Skip, "Skip", ButtonStyle::Secondary),
    ];
    Message {
        ping: mover,
        ..Message::text(format!(
            "{mention}it is your move. Take your time, or the team can pass it on."
        ))
    }
    .buttons(buttons)
}

pub fn announcement(
    DailyPuzzle {
        puzzle,
        label: daily,
    }: DailyPuzzle,
) -> Message {
    let start = puzzle.start;
    let lines = [
        format!(
            "**Daily puzzle, {}** · {}",
            words::date(daily.date),
            words::pegs(start.peg_count())
        ),
        grade(daily),
    ];
    let message =
        Message::lines(lines).buttons([Control::PlayDaily.button("Play", ButtonStyle::Success)]);
    with_picture(
        message,
        &words::picture(puzzle, start, None, None, None),
        "",
    )
}

pub(super) fn grade(daily: DailyLabel) -> String {
    let grade = GRADES[daily.date.weekday().to_monday_zero_offset() as usize];
    format!(
        "{grade}: random play solves it 1 time in {}.",
        words::grouped(daily.one_in.into())
    )
}
