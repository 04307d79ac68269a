//! What is said of the daily puzzle, and of a private board.

use jiff::Timestamp;
use jiff::civil::Date;

use super::Message;
use super::markdown::{countdown, escape};
use crate::game::BestFinish;
use crate::puzzle::notation::echo;
use crate::service::{BadDate, PrivateBoard, View};
use crate::words::{Language, tr};

pub fn played_on_own_board(lang: Language) -> Message {
    Message::text(tr!(lang, "private-played-here"))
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
        } else if take_backs > 0 && view.finish.is_none() {
            parts.push(tr!(lang, "take-back-count", takebacks = take_backs));
        }
    }
    parts.push(next_one(lang, view.next_daily_at?));
    Some(format!("-# {}", parts.join(" · ")))
}

/// What a private board's finish has come to.
pub(super) fn entry(lang: Language, own: PrivateBoard) -> Vec<String> {
    let Some(best) = own.scorecard.best.filter(|_| !own.is_practice) else {
        return Vec::new();
    };
    let score = score(lang, best, own.scorecard.take_backs);
    if !own.scorecard.is_solved {
        return vec![tr!(lang, "private-entry-open", score = score)];
    }
    let mut lines = vec![tr!(lang, "private-entry-fixed", score = score)];
    lines.extend(
        own.streak
            .map(|days| tr!(lang, "stats-streak", days = days)),
    );
    lines
}

/// `1 peg, 2 take-backs, assisted`
pub(super) fn score(lang: Language, best: BestFinish, take_backs: u32) -> String {
    if best.assisted {
        tr!(
            lang,
            "entry-score-assisted",
            pegs = best.pegs_left,
            takebacks = take_backs
        )
    } else {
        tr!(
            lang,
            "entry-score",
            pegs = best.pegs_left,
            takebacks = take_backs
        )
    }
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
