//! The lines about a game that several messages share.

use super::daily;
use super::markdown::{countdown, name};
use crate::game::{Clock, DailyLabel, Event, Phase, PlayerId};

use crate::service::{Finish, View};
use crate::words::{Language, tr};

pub fn title(lang: Language, view: &View) -> String {
    match view.daily {
        Some(daily) => lang.daily(daily.date),
        None => lang.puzzle(view.puzzle),
    }
}

pub fn grade(lang: Language, daily: DailyLabel) -> String {
    let weekday = daily.date.weekday().to_monday_one_offset();
    tr!(
        lang,
        "daily-grade",
        weekday = weekday,
        games = lang.number(daily.one_in)
    )
}

/// What has just happened, unless the board shows that by itself.
pub fn news(lang: Language, view: &View) -> Option<String> {
    let name = |player| name(lang, view, player);
    Some(match *view.event()? {
        Event::Joined(player) if view.is_sealed => [
            tr!(lang, "news-joined", player = name(player)),
            tr!(lang, "daily-together-cost"),
        ]
        .join(" "),
        Event::Joined(player) => tr!(lang, "news-joined", player = name(player)),
        Event::Left(player) => tr!(lang, "news-left", player = name(player)),
        Event::Skipped(player) => tr!(lang, "news-skipped", player = name(player)),
        Event::Unseated(player) => tr!(lang, "news-unseated", player = name(player)),
        Event::StillThinking(player) => tr!(lang, "news-still-thinking", player = name(player)),
        Event::HelperSet(player, Some(helper)) => tr!(
            lang,
            "news-helper",
            helper = name(helper),
            player = name(player)
        ),
        Event::HelperSet(player, None) => tr!(lang, "news-no-helper", player = name(player)),
        Event::Removed(player) => tr!(lang, "news-removed", player = name(player)),
        Event::Undone(player, ref jumps) => match jumps[..] {
            [jump] => tr!(
                lang,
                "news-undid-one",
                player = name(player),
                jump = lang.jump(jump)
            ),
            _ => tr!(
                lang,
                "news-undid-several",
                player = name(player),
                jumps = jumps.len()
            ),
        },
        Event::Redone(jumps) => tr!(lang, "news-redone", jumps = jumps),
        Event::Restarted => tr!(lang, "news-restarted", attempt = view.attempt.0),
        Event::Resumed => tr!(
            lang,
            "news-resumed",
            clock = clock(lang, view).unwrap_or_default()
        ),
        Event::Jumped | Event::Ended | Event::Hinted | Event::Paused | Event::MoverIdle => {
            return None;
        }
    })
}

/// Whose move it is, or how the game stands if it is nobody's.
pub fn state(lang: Language, view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(finish) = &view.finish {
        lines.push(rating(lang, view, finish));
        match view.private {
            Some(own) => lines.extend(daily::entry(lang, own)),
            None => lines.extend(credits(lang, view, finish)),
        }
        lines.extend(streaks(lang, view, finish));
    }
    match view.phase {
        Phase::Finished => {}
        Phase::Closed if view.event() == Some(&Event::Ended) => {
            lines.push(tr!(lang, "status-ended"))
        }
        Phase::Closed => lines.push(tr!(lang, "status-closed")),
        Phase::Paused => lines.push(tr!(lang, "status-paused", minutes = view.limit.get())),
        Phase::InPlay => lines.extend(turn(lang, view)),
    }
    lines.extend(daily::footer(lang, view));
    lines
}

/// `None` for someone who plays alone.
pub fn turn(lang: Language, view: &View) -> Option<String> {
    let Some(turn) = view.turn else {
        return Some(tr!(lang, "status-nobody-seated"));
    };
    if !view.is_shared() {
        return None;
    }
    let mover = name(lang, view, turn.mover);
    let number = turn.jump_number();
    Some(match turn.helper.map(|helper| name(lang, view, helper)) {
        Some(helper) => tr!(
            lang,
            "status-turn-helped",
            mover = mover,
            number = number,
            helper = helper
        ),
        None => tr!(lang, "status-turn", mover = mover, number = number),
    })
}

pub fn clock(lang: Language, view: &View) -> Option<String> {
    Some(match view.clock {
        Clock::Running { until } => tr!(lang, "clock-running", countdown = countdown(until)),
        Clock::Stopped { left } => {
            let minutes = left.as_secs().cast_unsigned().div_ceil(60);
            tr!(lang, "clock-stopped", minutes = minutes)
        }
        Clock::Untimed => tr!(lang, "clock-untimed"),
        Clock::Expired => return None,
    })
}

fn rating(lang: Language, view: &View, finish: &Finish) -> String {
    let rating = lang.rating(finish.rating);
    match view.position.pegs().next() {
        Some(hole) if finish.is_solved => tr!(lang, "status-solved", rating = rating, hole = hole),
        _ => tr!(
            lang,
            "status-finished",
            rating = rating,
            pegs = view.position.peg_count()
        ),
    }
}

fn credits(lang: Language, view: &View, finish: &Finish) -> Option<String> {
    let names =
        |players: &[PlayerId]| lang.list(players.iter().map(|&player| name(lang, view, player)));
    let mut unassisted = finish.credited.clone();
    unassisted.retain(|player| !finish.assisted.contains(player));
    Some(match (&unassisted[..], &finish.assisted[..]) {
        ([], []) => return None,
        (all, []) => tr!(lang, "status-recorded", players = names(all)),
        ([], all) => tr!(lang, "status-recorded-assisted", players = names(all)),
        (some, others) => tr!(
            lang,
            "status-recorded-both",
            players = names(some),
            assisted = names(others)
        ),
    })
}

fn streaks(lang: Language, view: &View, finish: &Finish) -> Option<String> {
    let mut streaks = Vec::new();
    for streak in finish.streaks.iter().filter(|streak| streak.days > 0) {
        let player = name(lang, view, streak.player);
        streaks.push(tr!(
            lang,
            "status-streak",
            player = player,
            days = streak.days
        ));
    }
    if let Some(days @ 1..) = finish.server_streak {
        streaks.push(tr!(lang, "status-server-streak", days = days));
    }
    (!streaks.is_empty()).then(|| tr!(lang, "status-streaks", streaks = streaks.join(" · ")))
}

/// A host who has no seat comes first.
pub fn team(lang: Language, view: &View) -> String {
    let standing_host = view.host.filter(|host| !view.seated.contains(host));
    let member = |&player| {
        let name = name(lang, view, player);
        if view.host == Some(player) {
            tr!(lang, "board-host", player = name)
        } else {
            name
        }
    };
    let members = standing_host.iter().chain(&view.seated).map(member);
    tr!(lang, "board-team", members = lang.list(members))
}

/// What private help costs.
pub fn caller_is_marked(lang: Language) -> String {
    tr!(lang, "marked-you")
}

/// What public help costs.
pub fn table_is_marked(lang: Language) -> String {
    tr!(lang, "marked-table")
}
