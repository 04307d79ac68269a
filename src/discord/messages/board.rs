//! The board message.

use super::markdown::name;
use super::{Message, board_widgets, status};
use crate::discord::permissions::Typing;
use crate::game::{AttemptNumber, Clock, Event, Phase};
use crate::render::Picture;
use crate::service::View;
use crate::words::{Language, tr};

pub fn board(lang: Language, view: &View, typing: Typing) -> Message {
    let mut lines = vec![heading(lang, view)];
    if let Some(daily) = view.daily {
        lines.push(format!("-# {}", status::grade(lang, daily)));
    }
    lines.extend(status::news(lang, view));
    lines.extend(status::state(lang, view));
    lines.extend(last_jump(lang, view));
    if let Some(hint) = lang.hint(view) {
        lines.push(format!("💡 {hint}"));
    }
    lines.extend(landings(lang, view));
    lines.push(status::team(lang, view));
    if view.phase == Phase::InPlay {
        lines.extend(time_left(lang, view.clock));
        lines.extend(how_to_play(lang, view, typing));
    }

    let message = Message {
        rows: board_widgets::rows(lang, view),
        ..Message::lines(lines)
    };
    let picture = lang.game_picture(view);
    message.picture(lang, &picture, &alt_text(lang, view, &picture))
}

/// What becomes of a question or a ping once its button has acted.
pub fn side_message_settled(lang: Language, view: &View) -> Message {
    match view.event() {
        // That was a review's Rewind. The review only loses its button.
        Some(Event::Undone(..)) => Message::default(),
        Some(Event::Hinted) => Message::lines(lang.hint(view)),
        _ => Message::text(status::news(lang, view).unwrap_or_else(|| tr!(lang, "news-done"))),
    }
}

fn heading(lang: Language, view: &View) -> String {
    let title = status::title(lang, view);
    let pegs = view.position.peg_count();
    match view.attempt {
        AttemptNumber::FIRST => tr!(lang, "board-heading", title = title, pegs = pegs),
        later => tr!(
            lang,
            "board-heading-again",
            title = title,
            pegs = pegs,
            attempt = later.0
        ),
    }
}

fn last_jump(lang: Language, view: &View) -> Option<String> {
    let play = view.plays.last()?;
    let player = name(lang, view, play.player);
    Some(tr!(
        lang,
        "board-last-jump",
        jump = lang.jump(play.jump),
        player = player
    ))
}

fn landings(lang: Language, view: &View) -> Option<String> {
    let peg = view.picked_up()?;
    let holes = lang.alternatives(view.position.jumps_from(peg).map(|jump| jump.to));
    Some(tr!(lang, "board-picked-up", peg = peg, holes = holes))
}

fn time_left(lang: Language, clock: Clock) -> Option<String> {
    Some(match clock {
        Clock::Running { until } => {
            let countdown = format!("<t:{}:R>", until.as_second());
            tr!(lang, "board-clock-running", countdown = countdown)
        }
        Clock::Stopped { left } => {
            let minutes = left.as_secs().cast_unsigned().div_ceil(60);
            tr!(lang, "board-clock-stopped", minutes = minutes)
        }
        Clock::Untimed => tr!(lang, "board-untimed"),
        Clock::Expired => return None,
    })
}

/// Only before the first jump.
fn how_to_play(lang: Language, view: &View, typing: Typing) -> Option<String> {
    if !view.plays.is_empty() {
        return None;
    }
    let jump = lang.short_jump(view.position.jumps().next()?);
    let typed = match typing {
        Typing::PlainChat => jump,
        Typing::Command => format!("/jump {jump}"),
    };
    Some(tr!(lang, "board-how-to", typed = typed))
}

/// What the picture shows besides the position.
fn alt_text(lang: Language, view: &View, picture: &Picture) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(jump) = view.last_jump() {
        sentences.push(tr!(lang, "last-jump", jump = lang.jump(jump)));
    }
    if view.hint.is_some() || view.picked_up().is_some() || view.finish.is_some() {
        sentences.push(format!("{}.", picture.caption));
    }
    sentences
}
