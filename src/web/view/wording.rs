//! Sentences as the page shows them, and its own words for a refusal.

use serde::Serialize;

use crate::game::{PlayerId, Refusal};
use crate::puzzle::KitPuzzle;
use crate::service::{LINK_LASTS, LONGEST_NAME, Problem, View};
use crate::words::{Emphasis, Language, Span, Text, isolated, sentence, tr};

pub fn problem(lang: Language, problem: &Problem) -> String {
    match problem {
        Problem::Refused(cause, view) => refusal(lang, cause, view),
        Problem::Stale(_) => tr!(lang, "web-stale"),
        Problem::GameInTheWay { .. } => tr!(lang, "web-game-in-the-way"),
        Problem::Unconfirmed(question) => plain(&lang.question(question)),
        Problem::BadPuzzle(bad) => plain(&lang.bad_puzzle(bad)),

        Problem::FutureDate { date, .. } => tr!(lang, "web-future-date", date = lang.date(*date)),
        Problem::DeviceLinkVoid => {
            tr!(lang, "web-device-link-void", minutes = LINK_LASTS.as_mins())
        }
        Problem::SameDevice => tr!(lang, "web-same-device"),
        Problem::KeptSecret => tr!(lang, "web-no-spoilers"),
        Problem::BadName => tr!(lang, "web-bad-name", limit = LONGEST_NAME),
        Problem::NameTaken => tr!(lang, "web-name-taken"),
        Problem::OnlyForGuests => tr!(lang, "web-only-for-guests"),
        Problem::TooFast => tr!(lang, "web-too-fast"),
        Problem::Busy => tr!(lang, "web-busy"),
        Problem::NoParLine => tr!(lang, "problem-no-par-line"),
        // The others are a fault of the server's, or about what only Discord can ask for.
        _ => tr!(lang, "web-failed"),
    }
}

pub fn refusal(lang: Language, refusal: &Refusal, view: &View) -> String {
    let is_at_web_table = view.kind.is_for_guests();
    let name = |player| lang.player(view, player);
    plain(&match (refusal, view.host.filter(|_| is_at_web_table)) {
        (Refusal::Closed, _) => sentence!(lang, "status-closed"),
        (&Refusal::Spectator(mover), _) => sentence!(lang, "web-watching", mover = name(mover)),
        (Refusal::NotSeated | Refusal::NotTeam | Refusal::HintNeedsASeat, _) => {
            sentence!(lang, "web-not-seated")
        }
        (Refusal::TableFull(_), _) => sentence!(lang, "web-table-full"),
        (Refusal::Removed, _) => sentence!(lang, "web-removed"),
        (Refusal::RemovingSelf, _) => sentence!(lang, "web-removing-self"),
        (Refusal::PrivateBoard, _) => sentence!(lang, "web-private-board"),
        (Refusal::NotHost | Refusal::NotHostInPlay, Some(host)) => {
            sentence!(lang, "web-not-host", host = name(host))
        }
        _ => lang.refusal(refusal, view),
    })
}

/// The path of a puzzle's kit, less its paper.
pub fn kit_path(printed: KitPuzzle) -> String {
    format!("/kit/{}", printed.name().join("/"))
}

/// A player's name, for where it stands alone and not in a sentence.
pub fn name(lang: Language, view: &View, player: PlayerId) -> String {
    lang.player(view, player).to_string()
}

/// A run of a sentence, of which the page makes one element.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Phrase {
    text: String,
    is_strong: bool,
    /// Whether the text is a name, whose direction of writing is kept from reordering what is around it.
    is_name: bool,
}

pub fn phrases(sentences: Vec<Text>) -> Vec<Phrase> {
    let phrase = |span: Span| Phrase {
        text: shown(&span),
        is_strong: span.emphasis == Emphasis::Strong,
        is_name: span.is_quoted,
    };
    Text::join(sentences, " ")
        .spans
        .into_iter()
        .map(phrase)
        .collect()
}

/// A sentence as plain text, for a place that shows no emphasis.
pub fn plain(text: &Text) -> String {
    text.spans.iter().map(shown).collect()
}

fn shown(span: &Span) -> String {
    if span.is_quoted {
        isolated(&span.text, str::to_owned)
    } else {
        span.text.clone()
    }
}
