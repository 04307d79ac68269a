//! What is said of the daily puzzle, and of a private board.

use jiff::Timestamp;
use jiff::civil::Date;

use super::markdown::{countdown, escape};
use super::{Button, Message, Style};
use crate::calendar::dates::BadDate;
use crate::discord::input::custom_id::CustomId;
use crate::puzzle::notation::echo;
use crate::service::{Person, View};
use crate::words::{Language, tr};

pub fn played_on_own_board(lang: Language) -> Message {
    Message::text(tr!(lang, "private-played-here"))
}

pub fn shared(lang: Language, view: &View, owner: &Person) -> Message {
    let line = format!(
        "**{}** · {}",
        escape(&owner.name),
        lang.score_line(view).unwrap_or_default()
    );
    Message::text(line).buttons(view.daily.map(|daily| play_button(lang, daily.date)))
}

pub fn to_copy(lang: Language, view: &View) -> Message {
    let line = lang.score_line(view).unwrap_or_default();
    Message::lines(
        [tr!(lang, "share-copy"), format!("```\n{line}\n```")]
            .into_iter()
            .chain(footer(lang, view)),
    )
}

pub(super) fn play_button(lang: Language, date: Date) -> Button {
    Button::new(
        CustomId::PlayDaily(date),
        tr!(lang, "button-play"),
        Style::Success,
    )
}

pub(super) fn results_button(lang: Language, date: Date) -> Button {
    Button::new(
        CustomId::Results(date),
        tr!(lang, "button-results"),
        Style::Secondary,
    )
}

pub(super) fn next_one(lang: Language, at: Timestamp) -> String {
    tr!(lang, "daily-next", when = countdown(at))
}

/// The small print under any daily's board.
pub(super) fn footer(lang: Language, view: &View) -> Option<String> {
    let mut parts = Vec::new();
    if let Some(own) = view.private {
        let take_backs = own.scorecard.take_backs;
        if own.is_practice {
            parts.push(tr!(lang, "private-practice"));
        } else if take_backs > 0 && own.can_improve && view.finish.is_none() {
            parts.push(tr!(lang, "take-back-count", takebacks = take_backs));
        }
    }
    parts.push(next_one(lang, view.next_daily_at?));
    Some(format!("-# {}", parts.join(" · ")))
}

pub(super) fn bad_date(lang: Language, typed: &str, why: BadDate, today: Date) -> String {
    let typed = escape(&echo(typed));
    let example = today.to_string();
    match why {
        BadDate::Unreadable => tr!(lang, "date-unreadable", typed = typed, example = example),
        BadDate::NoSuchDay => tr!(lang, "date-no-such-day", typed = typed, example = example),
        BadDate::ShortYear => tr!(lang, "date-short-year", typed = typed, example = example),
        BadDate::Ambiguous(one, other) => tr!(
            lang,
            "date-ambiguous",
            typed = typed,
            one = lang.date(one),
            other = lang.date(other),
            example = one.to_string()
        ),
        BadDate::WrongWeekday(date) => tr!(
            lang,
            "date-wrong-weekday",
            typed = typed,
            date = lang.date(date)
        ),
    }
}
