//! What the page's scripts need before any game: the boards, and their few sentences. It is served as `setup.js`.

use serde::Serialize;

use crate::puzzle::{Board, Figure, Hole, Level, Named, Puzzle};
use crate::render::svg::{self, Drawing};
use crate::solver::random::Grade;
use crate::words::{Language, tr};

/// The placeholder in a sentence for which the script puts a hole's number.
const HOLE: &str = "{hole}";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Setup {
    boards: Vec<Shape>,
    figures: Vec<ListedFigure>,
    levels: Vec<ListedLevel>,
    grades: Vec<Choice>,
    languages: Vec<Choice>,
    /// The code of the language that this setup is in.
    language: &'static str,
    words: Words,
}

/// A board's picture, and where its holes are in it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    name: Board,
    label: String,
    width: f32,
    height: f32,
    /// The distance between two neighbouring holes.
    pitch: f32,
    usual_empty: Hole,
    holes: Vec<[f32; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedFigure {
    name: &'static str,
    label: String,
    board: Board,
    pegs: Vec<Hole>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedLevel {
    label: String,
    chapter: String,
    board: Board,
    pegs: Vec<Hole>,
    finish: Option<Hole>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    name: &'static str,
    label: String,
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
}

impl Setup {
    pub fn new(lang: Language) -> Self {
        let figure = |&figure: &Figure| ListedFigure {
            name: figure.name(),
            label: tr!(lang, "choice-figure", name = figure.name()),
            board: Figure::BOARD,
            pegs: figure.position().pegs().collect(),
        };
        let level = |level: Level| {
            let Puzzle { start, finish } = level.puzzle();
            ListedLevel {
                label: lang.level(level),
                chapter: lang.chapter(level.chapter()),
                board: start.board(),
                pegs: start.pegs().collect(),
                finish,
            }
        };
        let grade = |grade: &Grade| Choice {
            name: grade.name(),
            label: tr!(lang, "choice-grade", name = grade.name()),
        };
        let language = |each: Language| Choice {
            name: each.code(),
            label: each.own_name(),
        };
        Self {
            boards: Board::ALL
                .iter()
                .map(|&board| Shape::new(lang, board))
                .collect(),
            figures: Figure::ALL.iter().map(figure).collect(),
            levels: Level::all().map(level).collect(),
            grades: Grade::ALL.iter().map(grade).collect(),
            languages: Language::all().map(language).collect(),
            language: lang.code(),
            words: Words::new(lang),
        }
    }
}

impl Shape {
    fn new(lang: Language, board: Board) -> Self {
        let drawing = Drawing::of(board);
        Self {
            name: board,
            label: lang.board(board),
            width: svg::WIDTH,
            height: drawing.height(),
            pitch: drawing.pitch().floor(),
            usual_empty: board.usual_empty(),
            holes: board.holes().map(|hole| drawing.centre(hole)).collect(),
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
        }
    }
}
