//! Messages that nobody asked for.

use super::records::podium;
use super::{Message, controls, daily};
use crate::discord::input::custom_id::Surface;
use crate::game::BestFinish;
use crate::service::{Announcement, Control, DailyPuzzle, Standing, View};
use crate::words::{Language, tr};

/// The ping for a mover who is idle, or `None` if there is no mover to ping.
pub fn idle_ping(lang: Language, view: &View) -> Option<Message> {
    let mover = view.mover()?.user;
    let text = tr!(lang, "idle-ping", mention = format!("<@{mover}>"));
    let answers = [Control::StillThinking, Control::Skip];
    let message =
        Message::text(text).buttons(controls::buttons(lang, view, Surface::Side, answers));
    Some(Message {
        ping: Some(mover),
        ..message
    })
}

/// The ping at the start of a turn, for a mover who has asked for it.
pub fn turn_ping(lang: Language, view: &View) -> Option<Message> {
    let mover = view.mover()?.user;
    let text = tr!(lang, "turn-ping", mention = format!("<@{mover}>"));
    Some(Message {
        ping: Some(mover),
        ..Message::text(text)
    })
}

pub fn announcement(lang: Language, announcement: &Announcement) -> Message {
    let DailyPuzzle { puzzle, label, .. } = announcement.daily;
    let mut lines = vec![
        tr!(
            lang,
            "announcement-heading",
            title = lang.daily(label.date),
            pegs = puzzle.start.peg_count()
        ),
        [
            Some(lang.grade(label)),
            announcement.daily.par().map(|par| lang.par(par)),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" "),
    ];
    if let Some(role) = announcement.role {
        lines[0] += &format!(" <@&{role}>");
    }
    lines.extend(yesterdays_best(lang, &announcement.yesterdays_best));
    if announcement.server_streak > 0 {
        lines.push(tr!(
            lang,
            "announcement-streak",
            days = announcement.server_streak
        ));
    }
    lines.push(tr!(
        lang,
        "announcement-solvers",
        solvers = announcement.solvers,
        written = lang.number(announcement.solvers as u64)
    ));
    lines.push(tr!(
        lang,
        "announcement-footer",
        next = daily::next_one(lang, announcement.next_daily_at)
    ));
    Message {
        role_ping: announcement.role,
        ..Message::lines(lines)
    }
    .buttons([
        daily::play_button(lang, label.date),
        daily::results_button(lang, label.date),
    ])
    .picture(lang, &lang.picture(puzzle, &[]), &[])
}

fn yesterdays_best(lang: Language, best: &[Standing<BestFinish>]) -> Option<String> {
    let score = lang.score(best.first()?.score);
    Some(tr!(
        lang,
        "announcement-best",
        names = podium::names(lang, best),
        score = score
    ))
}
