//! What is said of the daily puzzle, and of a private board.

use jiff::Timestamp;
use jiff::civil::Date;

use super::markdown::{countdown, escape};
use super::{Button, Message, Style};
use crate::calendar::dates::BadDate;
use crate::discord::input::custom_id::CustomId;
use crate::game::BestFinish;
use crate::puzzle::Stars;
use crate::puzzle::notation::echo;
use crate::service::{Person, PrivateBoard, View};
use crate::words::{Language, tr};

pub fn played_on_own_board(lang: Language) -> Message {
    Message::text(tr!(lang, "private-played-here"))
}

pub fn shared(lang: Language, view: &View, owner: &Person) -> Message {
    let line = format!(
        "**{}** · {}",
        escape(&owner.name),
        score_line(lang, view).unwrap_or_default()
    );
    Message::text(line).buttons(view.daily.map(|daily| play_button(lang, daily.date)))
}

pub fn to_copy(lang: Language, view: &View) -> Message {
    let line = score_line(lang, view).unwrap_or_default();
    Message::lines(
        [tr!(lang, "share-copy"), format!("```\n{line}\n```")]
            .into_iter()
            .chain(footer(lang, view)),
    )
}

/// The score of a private daily, for sharing. It names no hole, and a square tells only a jump's place in the line.
fn score_line(lang: Language, view: &View) -> Option<String> {
    let own = view.private?;
    let card = own.scorecard;
    let best = card.best?;
    let square = |jump| {
        if card.has_taken_back(jump) {
            '🟨'
        } else {
            '🟩'
        }
    };
    let jumps = view.puzzle.start.peg_count().saturating_sub(best.pegs_left);
    let unmade = (1..best.pegs_left).map(|_| '⬛');
    let streak = match own.streak {
        Some(days) => tr!(lang, "share-streak", days = days),
        None => tr!(lang, "share-practice"),
    };
    Some(tr!(
        lang,
        "share-line",
        date = view.daily?.date.to_string(),
        score = score(lang, best),
        streak = streak,
        squares = (0..jumps).map(square).chain(unmade).collect::<String>()
    ))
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

/// What a private board's finish has come to.
pub(super) fn entry(lang: Language, own: PrivateBoard) -> Vec<String> {
    let Some(best) = own.scorecard.best.filter(|_| !own.is_practice) else {
        return Vec::new();
    };
    let score = score(lang, best);
    let mut lines = vec![match best.stars {
        Stars::NONE => tr!(lang, "private-entry-open", score = score),
        Stars::UNASSISTED if own.can_improve => {
            tr!(lang, "private-entry-short-of-par", score = score)
        }
        _ => tr!(lang, "private-entry-fixed", score = score),
    }];
    let streak = own.streak.filter(|_| best.stars.is_solved());
    lines.extend(streak.map(|days| tr!(lang, "stats-streak", days = days)));
    lines
}

/// A daily's score in words, such as `★★☆, 2 take-backs` or `3 pegs left, no take-backs`.
pub(super) fn score(lang: Language, best: BestFinish) -> String {
    if best.stars.is_solved() {
        tr!(
            lang,
            "entry-stars",
            stars = best.stars.to_string(),
            takebacks = best.take_backs
        )
    } else {
        tr!(
            lang,
            "entry-score",
            pegs = best.pegs_left,
            takebacks = best.take_backs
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
