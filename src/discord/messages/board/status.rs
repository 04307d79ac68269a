//! The lines about a game that several messages share.

use crate::discord::messages::daily;
use crate::discord::messages::markdown::{countdown, markdown, name};
use crate::game::{Countdown, Event, Kind, Phase};
use crate::service::{Finish, View};
use crate::words::{Language, tr};

/// What has just happened, unless the board shows that by itself.
pub fn news(lang: Language, view: &View) -> Option<String> {
    match view.event()? {
        Event::Joined(_) if view.is_sealed => {
            let joined = lang.news(view).map(markdown)?;
            Some([joined, tr!(lang, "daily-together-cost")].join(" "))
        }
        // Someone who has just sat down is about to wait.
        Event::Joined(_)
            if view.is_shared() && view.phase == Phase::InPlay && view.suggestions.is_empty() =>
        {
            let joined = lang.news(view).map(markdown)?;
            Some([joined, tr!(lang, "suggestion-how-to")].join(" "))
        }
        Event::Resumed => Some(tr!(
            lang,
            "news-resumed",
            clock = clock(lang, view).unwrap_or_default()
        )),
        _ => lang.news(view).map(markdown),
    }
}

/// Whose move it is, or how the game stands if it is nobody's.
pub fn state(lang: Language, view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(finish) = &view.finish {
        lines.push(markdown(lang.verdict(view, finish)));
        lines.extend(lang.moves(view));
        // A shared board says so in its credits.
        let has_one_star = view.kind.is_private() && finish.has_one_star();
        lines.extend(has_one_star.then(|| tr!(lang, "one-star-with-help")));
        match view.private {
            _ if view.kind == Kind::PrivateLevel => {}
            Some(own) => lines.extend(lang.entry(own)),
            None => lines.extend(lang.credits(view, finish).map(markdown)),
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

/// A line for each jump that is suggested.
pub fn suggestions(lang: Language, view: &View) -> Vec<String> {
    let line = |suggestion| format!("💬 {}", markdown(lang.suggestion(view, suggestion)));
    view.suggestions.iter().map(line).collect()
}

/// The line that says whose turn it is, or `None` for someone who plays alone.
pub fn turn(lang: Language, view: &View) -> Option<String> {
    let Some(turn) = view.turn else {
        return Some(tr!(lang, "status-nobody-seated"));
    };
    if !view.is_shared() {
        return None;
    }
    let mover = if view.suggestions.is_empty() {
        name(lang, view, turn.mover)
    } else {
        markdown(lang.short_player(view, turn.mover))
    };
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
        Countdown::Running { until } => tr!(lang, "clock-running", countdown = countdown(until)),
        Countdown::Stopped { left } => {
            let minutes = left.as_secs().cast_unsigned().div_ceil(60);
            tr!(lang, "clock-stopped", minutes = minutes)
        }
        Countdown::Untimed => tr!(lang, "clock-untimed"),
        Countdown::Expired => return None,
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

/// The line that lists the team. A host who has no seat comes first.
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

/// The line that says what private help costs.
pub fn caller_is_marked(lang: Language) -> String {
    tr!(lang, "marked-you")
}

/// The line that says what public help costs.
pub fn table_is_marked(lang: Language) -> String {
    tr!(lang, "marked-table")
}
