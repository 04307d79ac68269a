//! The lines about a game that several messages share.

use super::markdown::name;
use crate::game::{DailyLabel, Event, Phase, PlayerId};
use crate::puzzle::{Hole, Position};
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
        Event::Restarted => tr!(lang, "news-restarted"),
        Event::Resumed => tr!(lang, "news-resumed"),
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
        lines.extend(credits(lang, view, finish));
        lines.extend(streaks(lang, view, finish));
    }
    match view.phase {
        Phase::Finished => {}
        Phase::Closed => lines.push(tr!(lang, "status-closed")),
        Phase::Paused => lines.push(tr!(lang, "status-paused", minutes = view.limit.get())),
        Phase::InPlay => lines.push(turn(lang, view)),
    }
    lines
}

fn turn(lang: Language, view: &View) -> String {
    let Some(turn) = view.turn else {
        return tr!(lang, "status-nobody-seated");
    };
    let mover = name(lang, view, turn.mover);
    let jumps = turn.jumps_left;
    match turn.helper.map(|helper| name(lang, view, helper)) {
        Some(helper) => tr!(
            lang,
            "status-turn-helped",
            mover = mover,
            jumps = jumps,
            helper = helper
        ),
        None => tr!(lang, "status-turn", mover = mover, jumps = jumps),
    }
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

/// A position in words, a line for each row.
pub fn rows(lang: Language, position: Position) -> Vec<String> {
    let rows = 0..position.board().row_count();
    rows.map(|row| text_row(lang, position, row)).collect()
}

fn text_row(lang: Language, position: Position, row: i8) -> String {
    let describe = |hole: Hole| {
        if position.has_peg(hole) {
            tr!(lang, "text-peg", hole = hole)
        } else {
            tr!(lang, "text-empty", hole = hole)
        }
    };
    let holes = lang.list(position.board().row(row).map(describe));
    tr!(lang, "text-row", number = row + 1, holes = holes)
}
