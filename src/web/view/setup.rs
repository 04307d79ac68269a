//! What the page's scripts need before any game: the boards, and their few sentences. It comes with the HTML.

use serde::Serialize;

use super::content::{Choice, Content};
use super::shape::Shape;
use crate::puzzle::{Board, Named};

use crate::words::{Language, tr};

/// The placeholder in a sentence for which the script puts a hole's number.
const HOLE: &str = "{hole}";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setup {
    boards: Vec<NamedShape>,
    content: Content,
    languages: Vec<Choice>,
    /// The code of the language that this setup is in.
    language: &'static str,
    words: Words,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedShape {
    name: &'static str,
    shape: Shape,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Words {
    peg: String,
    empty: String,
    landing: String,
    finish: String,
    stuck: String,
    no_landing: String,
    no_hole: String,
    pick_up_first: String,
    offline: String,
    stale: String,
    remove: String,
    forgotten: String,
    not_forgotten: String,
    confirm_forget: String,
    your_turn: String,
    here: String,
    away: String,
    may_suggest: String,
    no_suggestion: String,
    copy: String,
    copied: String,
    not_copied: String,
    unreachable: String,
    stars: String,
    unsolved: String,
    practice: String,
    next_daily: String,
    checking: String,
    play: String,
    play_anyway: String,
}

impl Setup {
    pub fn new(lang: Language, content: Content) -> Self {
        let language = |each: Language| Choice {
            name: each.code(),
            label: each.own_name(),
        };
        Self {
            boards: Board::ALL
                .iter()
                .map(|&board| NamedShape {
                    name: board.name(),
                    shape: Shape::of(board),
                })
                .collect(),
            content,
            languages: Language::all().map(language).collect(),
            language: lang.code(),
            words: Words::new(lang),
        }
    }
}

impl Words {
    fn new(lang: Language) -> Self {
        Self {
            peg: tr!(lang, "web-hole-peg", hole = HOLE),
            empty: tr!(lang, "web-hole-empty", hole = HOLE),
            landing: tr!(lang, "web-hole-landing", hole = HOLE),
            finish: tr!(lang, "goal-finish", hole = HOLE),
            stuck: tr!(lang, "web-peg-stuck", hole = HOLE),
            no_landing: tr!(lang, "web-no-landing", hole = HOLE),
            no_hole: tr!(lang, "web-no-hole-here", row = "{row}", column = "{column}"),
            pick_up_first: tr!(lang, "web-pick-up-first"),
            offline: tr!(lang, "web-offline"),
            stale: tr!(lang, "web-stale"),
            remove: tr!(lang, "web-remove-button"),
            forgotten: tr!(lang, "web-forgotten"),
            not_forgotten: tr!(lang, "web-not-forgotten"),
            confirm_forget: tr!(lang, "web-confirm-forget"),
            your_turn: tr!(lang, "web-title-your-turn"),
            here: tr!(lang, "web-here"),
            away: tr!(lang, "web-away"),
            may_suggest: tr!(lang, "web-may-suggest"),
            no_suggestion: tr!(lang, "web-no-suggestion"),
            copy: tr!(lang, "page-copy"),
            copied: tr!(lang, "page-copied"),
            not_copied: tr!(lang, "web-not-copied"),
            unreachable: tr!(lang, "web-unreachable"),
            stars: tr!(lang, "web-stars", stars = "{stars}"),
            unsolved: tr!(lang, "not-solved"),
            practice: tr!(lang, "share-practice"),
            next_daily: tr!(lang, "daily-next", when = "{when}"),
            checking: tr!(lang, "web-checking"),
            play: tr!(lang, "button-play"),
            play_anyway: tr!(lang, "button-play-anyway"),
        }
    }
}
