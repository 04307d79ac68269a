//! The board message.

use super::{status, widgets};
use crate::discord::input::custom_id::Press;
use crate::discord::input::custom_id::Surface;
use crate::discord::input::permissions::Typing;
use crate::discord::messages::markdown::name;
use crate::discord::messages::{Button, Style};
use crate::discord::messages::{Message, daily};
use crate::game::Origin;
use crate::game::{Event, Kind, Phase};
use crate::puzzle::{Hole, Jump};
use crate::render::Picture;
use crate::service::View;
use crate::words::{Language, tr};

/// The most lines of text for a game in play, which leave a phone room for the picture and every control.
const MOST_LINES: usize = 3;

pub fn board(lang: Language, view: &View, typing: Typing) -> Message {
    let mut lines = vec![heading(lang, view)];
    if !view.suggestions.is_empty() {
        lines = with_suggestions(lang, view);
    } else if view.phase == Phase::InPlay {
        lines.extend(notes(lang, view, typing));
        let last = status::turn(lang, view).or_else(|| daily::footer(lang, view));
        let is_level = view.origin.level().is_some();
        lines.truncate(MOST_LINES - usize::from(last.is_some() || is_level));
        lines.extend(
            lang.lesson_in_play(view)
                .map(|lesson| format!("-# {lesson}")),
        );
        lines.extend(last);
    } else {
        lines.extend(status::news(lang, view));
        lines.extend(last_jump(lang, view));
        lines.extend(status::state(lang, view));
    }
    let message = Message {
        rows: widgets::rows(lang, view, Surface::Board),
        ..Message::lines(lines)
    };
    let picture = lang.game_picture(view);
    message.picture(lang, &picture, &alt_text(lang, view, &picture))
}

/// The text of a board that has suggestions. They take the room of what the picture shows anyway.
fn with_suggestions(lang: Language, view: &View) -> Vec<String> {
    let advisers: usize = view
        .suggestions
        .iter()
        .map(|suggestion| suggestion.by.len())
        .sum();
    let mut lines = Vec::new();
    if advisers < MOST_LINES || view.suggestions.len() == 1 {
        lines.push(heading(lang, view));
    }
    if advisers == 1 {
        lines.extend(status::news(lang, view));
    }
    lines.extend(status::suggestions(lang, view));
    lines.extend(status::turn(lang, view));
    lines
}

/// Shows a waiting player where a peg can land, with a button to suggest each jump.
pub fn landings_to_suggest(lang: Language, mut view: View, peg: Hole) -> Message {
    view.picked_up = Some(peg);
    let button = |jump: Jump| {
        Button::new(
            Surface::Side.custom_id(&view, Press::Jump(jump.into())),
            lang.arrow_jump(view.position.board(), jump),
            Style::Primary,
        )
    };
    let picture = lang.game_picture(&view);
    Message::text(tr!(lang, "suggestion-landings", peg = peg))
        .buttons(view.position.jumps_from(peg).map(button))
        .picture(lang, &picture, &[])
}

/// What becomes of a question or a ping once its button has acted. A typed suggestion gets the same answer.
pub fn side_message_settled(lang: Language, view: &View) -> Message {
    match view.event() {
        // That was a review's Rewind. The review only loses its button.
        Some(Event::Undone(..)) => Message::default(),
        Some(&Event::Suggested(_, jump)) => {
            Message::text(tr!(lang, "suggestion-made", jump = lang.short_jump(jump)))
        }
        Some(Event::Withdrew(_)) => Message::text(tr!(lang, "suggestion-withdrawn")),
        Some(Event::Hinted) => Message::lines(lang.hint(view)),
        _ => Message::text(status::news(lang, view).unwrap_or_else(|| tr!(lang, "news-done"))),
    }
}

fn heading(lang: Language, view: &View) -> String {
    let title = match view.daily {
        Some(daily) => tr!(
            lang,
            "board-daily",
            day = daily.date.day(),
            month = daily.date.month()
        ),
        None => lang.title(view),
    };
    tr!(
        lang,
        "board-heading",
        title = title,
        pegs = view.position.peg_count()
    )
}

/// All that might be said of a game in play, the most pressing first.
fn notes(lang: Language, view: &View, typing: Typing) -> Vec<String> {
    let mut notes: Vec<String> = landings(lang, view).into_iter().collect();

    // The last jump tells of a redo.
    if !matches!(view.event(), Some(Event::Redone(_))) {
        notes.extend(status::news(lang, view));
    }
    notes.extend(lang.hint(view).map(|hint| format!("💡 {hint}")));
    notes.extend(last_jump(lang, view));
    if view.plays.is_empty() {
        notes.extend(
            opening(lang, view, typing)
                .iter()
                .map(|note| format!("-# {note}")),
        );
    }
    notes
}

/// The notes before the first jump, such as how to play and when the break comes.
/// They share a line where another line is needed too.
fn opening(lang: Language, view: &View, typing: Typing) -> Vec<String> {
    if view.origin.level().is_some() {
        return lang.introduction(view).into_iter().collect();
    }
    if view.private.is_some_and(|own| own.is_typing_public) {
        return vec![tr!(lang, "private-use-buttons")];
    }
    if let (Kind::PrivateDaily, Some(introduction)) = (view.kind, lang.introduction(view)) {
        return vec![tr!(lang, "private-opening", grade = introduction)];
    }
    let mut notes: Vec<String> = how_to_play(lang, view, typing).into_iter().collect();
    // Its example could be a losing jump, right under the coach's advice.
    if view.hint.is_some() {
        notes.clear();
    }
    notes.extend(status::clock(lang, view).filter(|_| !view.place.is_outside()));
    // A finish is in the heading already, and a hint says what is the best that can be done.
    let odds = lang.introduction(view).filter(|_| match view.origin {
        Origin::Unsolvable(_) => view.hint.is_none(),
        _ => view.puzzle.finish.is_none(),
    });
    let is_long = odds.is_some();
    notes.extend(odds);
    notes.extend(view.is_sealed.then(|| tr!(lang, "daily-together-cost")));
    if view.seated.len() != 1 || is_long {
        notes = vec![notes.join(" ")];
    }
    notes
}

fn last_jump(lang: Language, view: &View) -> Option<String> {
    let play = view.plays.last()?;
    if view.kind.is_private() {
        return Some(tr!(lang, "last-jump", jump = lang.jump(play.jump)));
    }
    let player = name(lang, view, play.player);
    Some(tr!(
        lang,
        "board-last-jump",
        jump = lang.jump(play.jump),
        player = player
    ))
}

fn landings(lang: Language, view: &View) -> Option<String> {
    let peg = view.picked_up?;
    let holes = lang.alternatives(view.position.jumps_from(peg).map(|jump| jump.to));
    Some(tr!(lang, "board-picked-up", peg = peg, holes = holes))
}

fn how_to_play(lang: Language, view: &View, typing: Typing) -> Option<String> {
    if view.is_shared() {
        return Some(tr!(lang, "board-how-to-together"));
    }
    if view.place.is_outside() {
        return Some(tr!(lang, "board-how-to-outside"));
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
    let mut sentences: Vec<String> = lang.goal(view.puzzle).into_iter().collect();
    if let Some(jump) = view.last_jump() {
        sentences.push(tr!(lang, "last-jump", jump = lang.jump(jump)));
    }
    if view.hint.is_some() || view.picked_up.is_some() || view.finish.is_some() {
        sentences.push(format!("{}.", picture.caption));
    }
    sentences
}
