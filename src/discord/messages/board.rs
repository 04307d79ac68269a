//! The board message.

use super::{board_widgets, name, with_picture};
use crate::discord::messages::english::{self as words, count, list};
use crate::discord::messages::message::Message;
use crate::game::{Clock, Event, Phase};
use crate::puzzle::{Hole, Jump};
use crate::service::{Finish, View};

pub fn board(view: &View, hears_plain_chat: bool) -> Message {
    let position = view.position;
    let in_play = view.phase == Phase::InPlay;
    let lifted = view.picked_up();
    let (hint, last) = (view.hint.filter(|_| in_play), view.last_jump());

    let mut lines = vec![heading(view)];
    lines.extend(news(view));
    lines.extend(status(view));
    lines.extend(last_jump(view));
    lines.extend(hint.map(|hint| {
        format!(
            "💡 {}\n{}",
            words::hint(view, hint),
            super::coach::marks("Everyone seated is")
        )
    }));
    lines.extend(lifted.map(|peg| landings(view, peg)));
    lines.push(team(view));
    lines.extend(limit(view).filter(|_| in_play));
    if let Some(jump) = position
        .jumps()
        .next()
        .filter(|_| in_play && last.is_none())
    {
        let prefix = if hears_plain_chat { "" } else { "/jump " };
        lines.push(format!(
            "-# Tap a jump, or type `{prefix}{}`. New here? See `/peg help`.",
            jump.short()
        ));
    }

    let picture = words::picture(view.puzzle, position, last, hint, lifted);
    let mut alt_text: Vec<String> = last
        .map(|jump| format!("Last jump: {jump}."))
        .into_iter()
        .collect();
    if hint.is_some() || lifted.is_some() || position.is_finished() {
        alt_text.push(format!("{}.", picture.caption));
    }
    with_picture(
        Message {
            rows: board_widgets::rows(view, lifted),
            ..Message::lines(lines)
        },
        &picture,
        &alt_text.join(" "),
    )
}

/// What becomes of a question or a ping once its button has acted. A review keeps its text.
pub fn aside_settled(view: &View) -> Message {
    match view.event() {
        Some(Event::Undone(..)) => Message::default(),
        _ => Message::text(news(view).unwrap_or("Done.".into())),
    }
}

pub(super) fn title(view: &View) -> String {
    match view.daily {
        Some(daily) => format!("Daily puzzle, {}", words::date(daily.date)),
        None => words::puzzle(view.puzzle.start),
    }
}

fn heading(view: &View) -> String {
    let mut heading = format!(
        "**{}** · {} left",
        title(view),
        words::pegs(view.position.peg_count())
    );
    if view.attempt.0 > 1 {
        heading += &format!(" · attempt {}", view.attempt);
    }
    if let Some(daily) = view.daily {
        heading += &format!("\n-# {}", super::notices::grade(daily));
    }
    heading
}

fn news(view: &View) -> Option<String> {
    let name = |player| format!("**{}**", name(view, player));
    Some(match *view.event()? {
        Event::Joined(player) => format!("{} joined.", name(player)),
        Event::Left(player) => format!("{} left.", name(player)),
        Event::Skipped(player) => format!("The turn passed on from {}.", name(player)),
        Event::Unseated(player) => {
            format!(
                "{} seems to be away, so their seat is free. They can join again.",
                name(player)
            )
        }
        Event::StillThinking(player) => format!("{} is still thinking.", name(player)),
        Event::HelperSet(player, Some(helper)) => {
            format!("{} may now jump for {}.", name(helper), name(player))
        }
        Event::HelperSet(player, None) => format!("{} no longer has a helper.", name(player)),
        Event::Removed(player) => format!("{} was removed from this game.", name(player)),
        Event::Undone(player, ref jumps) => match jumps[..] {
            [jump] => format!("{} undid {jump}.", name(player)),
            _ => format!("{} undid {} jumps.", name(player), jumps.len()),
        },
        Event::Redone => "A jump was redone.".into(),
        Event::Restarted => "The board is set up again.".into(),
        Event::Resumed => "The clock is set again.".into(),
        Event::Jumped | Event::Ended | Event::Hinted | Event::Paused | Event::MoverIdle => {
            return None;
        }
    })
}

/// Whose move it is, or how the game stands if it is nobody's.
pub(super) fn status(view: &View) -> Vec<String> {
    let mut lines = result(view);
    match (view.phase, view.turn) {
        (Phase::Finished, _) => {}
        (Phase::Closed, _) => {
            lines.push("This game has ended. Start another with `/peg start`.".into())
        }
        (Phase::Paused, _) => {
            lines.push(format!(
                "⏸️ **Paused** after {}. Nothing is lost.",
                count(view.limit.get(), "minute")
            ));
        }
        (Phase::InPlay, None) => lines.push("Nobody is seated. Press **Join** to play.".into()),
        (Phase::InPlay, Some(turn)) => {
            let mover = turn.mover;
            let helper = turn
                .helper
                .map(|helper| format!(", helped by {}", name(view, helper)));
            let left = count(turn.jumps_left, "jump");
            lines.push(format!(
                "▶️ **{}** to move, {left} left{}",
                name(view, mover),
                helper.unwrap_or_default()
            ));
        }
    }
    lines
}

fn result(view: &View) -> Vec<String> {
    let position = view.position;
    let Some(finish @ Finish { rating, .. }) = &view.finish else {
        return Vec::new();
    };
    let mut lines = vec![match position.pegs().collect::<Vec<_>>()[..] {
        [hole] if finish.is_solved => {
            format!("🏆 **{rating}!** One peg is left, in hole {hole}.")
        }
        _ => format!(
            "🏁 **{rating}.** No jump is left, with {} on the board.",
            words::pegs(position.peg_count())
        ),
    }];
    let credited: Vec<String> = finish
        .credited
        .iter()
        .copied()
        .map(|player| name(view, player))
        .collect();
    if !credited.is_empty() {
        lines.push(format!(
            "Recorded{} for {}.",
            if finish.assisted { " as assisted" } else { "" },
            list(credited)
        ));
    }
    let players = finish
        .streaks
        .iter()
        .map(|streak| (name(view, streak.player), streak.days));
    let streaks = players.chain(
        finish
            .server_streak
            .map(|days| ("this server".into(), days)),
    );
    let streaks: Vec<String> = streaks
        .filter(|&(_, days)| days > 0)
        .map(|(who, days)| format!("{who}: {}", count(days, "day")))
        .collect();
    if !streaks.is_empty() {
        lines.push(format!("🔥 Streaks · {}", streaks.join(" · ")));
    }
    lines
}

fn last_jump(view: &View) -> Option<String> {
    let play = view.plays.last()?;
    Some(format!(
        "Last jump: {}, by {}",
        play.jump,
        name(view, play.player)
    ))
}

fn landings(view: &View, peg: Hole) -> String {
    let holes: Vec<String> = view
        .position
        .jumps_from(peg)
        .map(|Jump { to, .. }| to.to_string())
        .collect();
    format!(
        "Peg {peg} is picked up. It can land in {}.",
        holes.join(" or ")
    )
}

pub(super) fn team(view: &View) -> String {
    let standing_host = view.host.filter(|&host| !view.seated.contains(&host));
    let member = |player| {
        format!(
            "{}{}",
            name(view, player),
            if view.host == Some(player) {
                " (host)"
            } else {
                ""
            }
        )
    };
    format!(
        "Team: {}",
        list(
            standing_host
                .into_iter()
                .chain(view.seated.iter().copied())
                .map(member)
        )
    )
}

fn limit(view: &View) -> Option<String> {
    match view.clock {
        Clock::Running { until } => Some(format!(
            "-# Time to explore ends <t:{}:R>.",
            until.as_second()
        )),
        Clock::Stopped { left } => {
            let minutes = (left.as_secs().cast_unsigned()).div_ceil(60);
            Some(format!(
                "-# {} to explore, once someone is seated.",
                count(minutes, "minute")
            ))
        }
        Clock::Untimed => Some("-# Untimed.".into()),
        Clock::Expired => None,
    }
}
