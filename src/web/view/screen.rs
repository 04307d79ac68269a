//! What an address shows, and what a chat says of its link.

use jiff::civil::Date;
use strum::{IntoStaticStr, VariantArray};

use super::content::{self, Content};
use super::wording::plain;
use crate::puzzle::notation::echo;
use crate::puzzle::{Board, Figure, Level, Named, Position, Puzzle};
use crate::web::address::{Address, BadAddress};
use crate::words::{Language, tr};

/// Each has a template and a script of its name, in `assets/page/screens`.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Play,
    Levels,
    Boards,
    Editor,
    Line,
    Device,
    Problem,
}

pub struct Screen {
    pub layout: Layout,
    pub address: Address,
    /// The path of the tab that the screen is under, or else nothing.
    pub section: &'static str,
    /// The title of the browser's tab, and of the link's preview.
    pub title: String,
    pub heading: String,
    pub description: String,
    /// The puzzle or the daily whose picture the preview has.
    pub pictured: Address,
    pub content: Content,
    /// The path and the label of the link that leads on from a problem.
    pub lead: Option<(String, String)>,
}

impl Screen {
    /// The screen at an address. `today` is for the picture of a link to the daily.
    pub fn at(lang: Language, address: &Address, today: Date) -> Self {
        let (heading, description) = words(lang, address);
        let usual = |board| Puzzle::new(Position::usual_start(board));
        let (layout, section, pictured, content) = match *address {
            Address::Home => (
                Layout::Play,
                "/",
                usual(Board::default()),
                Content::default(),
            ),
            Address::Daily(_) => (
                Layout::Play,
                "/daily",
                usual(Figure::BOARD),
                Content::default(),
            ),
            Address::Levels => (
                Layout::Levels,
                "/levels",
                Level::BEFORE_COURSE.puzzle(),
                Content::of_levels(lang),
            ),
            Address::Level(level) => (Layout::Play, "/levels", level.puzzle(), Content::default()),
            Address::Boards => (
                Layout::Boards,
                "/boards",
                usual(Board::ENGLISH),
                Content::of_boards(lang),
            ),
            Address::Board(choice) => (
                Layout::Editor,
                "/boards",
                content::usual(choice),
                Content::of_editor(lang, content::usual(choice)),
            ),
            Address::Editor(puzzle) => (
                Layout::Editor,
                "/boards",
                puzzle,
                Content::of_editor(lang, puzzle),
            ),
            Address::Puzzle(puzzle) => (Layout::Play, "/", puzzle, Content::of_puzzle(puzzle)),
            Address::Line(puzzle, ref jumps) => (
                Layout::Line,
                "",
                puzzle,
                Content::of_line(lang, puzzle, jumps),
            ),
            Address::Device => (
                Layout::Device,
                "",
                usual(Board::default()),
                Content::default(),
            ),
        };
        Self {
            layout,
            address: address.clone(),
            section,
            title: match address {
                Address::Home => tr!(lang, "page-title"),
                _ => format!("{heading} · onepeg"),
            },
            heading,
            description,
            pictured: match *address {
                Address::Daily(date) => Address::Daily(date.or(Some(today))),
                _ if pictured.start.is_finished() => Address::Puzzle(usual(Board::default())),
                _ => Address::Puzzle(pictured),
            },
            content,
            lead: None,
        }
    }

    /// The screen that says why an address opens nothing, and leads on.
    pub fn of_problem(lang: Language, bad: &BadAddress) -> Self {
        let (lead, label) = match *bad {
            BadAddress::Unknown => (Address::Home, tr!(lang, "button-play")),
            BadAddress::NoSuchLevel(_) => (Address::Levels, tr!(lang, "page-all-levels")),
            BadAddress::NoSuchDate(_) | BadAddress::FutureDate(_) => {
                (Address::Daily(None), tr!(lang, "page-todays-daily"))
            }
            BadAddress::DamagedCode => (Address::Boards, tr!(lang, "button-choose-puzzle")),
            BadAddress::NoJump(puzzle) => (Address::Editor(puzzle), tr!(lang, "page-edit")),
            BadAddress::IllegalLine(puzzle, _) => {
                (Address::Puzzle(puzzle), tr!(lang, "page-play-from-start"))
            }
        };
        let heading = tr!(lang, "page-problem");
        Self {
            layout: Layout::Problem,
            section: "",
            title: format!("{heading} · onepeg"),
            heading,
            description: problem(lang, bad),
            lead: Some((lead.to_string(), label)),
            ..Self::at(lang, &Address::Home, Date::ZERO)
        }
    }
}

/// An address's heading, and a sentence about it.
fn words(lang: Language, address: &Address) -> (String, String) {
    let challenge = |puzzle: Puzzle| {
        let dare = tr!(lang, "preview-puzzle", pegs = puzzle.start.peg_count());
        [dare]
            .into_iter()
            .chain(lang.goal(puzzle))
            .collect::<Vec<_>>()
            .join(" ")
    };
    match *address {
        Address::Home => ("onepeg".into(), tr!(lang, "preview-home")),
        Address::Daily(None) => (tr!(lang, "button-daily"), tr!(lang, "preview-daily")),
        Address::Daily(Some(date)) => (lang.daily(date), tr!(lang, "preview-daily")),
        Address::Levels => (
            tr!(lang, "button-levels"),
            tr!(lang, "preview-levels", levels = Level::LAST.get()),
        ),
        Address::Level(level) => (lang.level(level), challenge(level.puzzle())),
        Address::Boards => (tr!(lang, "page-boards"), tr!(lang, "preview-boards")),
        Address::Board(choice) => (
            tr!(lang, "board-name", name = choice.name()),
            tr!(lang, "preview-editor"),
        ),
        Address::Editor(_) => (tr!(lang, "page-own-pegs"), tr!(lang, "preview-editor")),
        Address::Puzzle(puzzle) => (lang.puzzle(puzzle), challenge(puzzle)),
        Address::Line(puzzle, ref jumps) => (
            lang.puzzle(puzzle),
            tr!(lang, "preview-line", jumps = jumps.len()),
        ),
        Address::Device => (tr!(lang, "page-device"), tr!(lang, "preview-device")),
    }
}

pub fn problem(lang: Language, bad: &BadAddress) -> String {
    match bad {
        BadAddress::Unknown => tr!(lang, "web-not-found"),
        BadAddress::NoSuchLevel(typed) => tr!(
            lang,
            "problem-no-such-level",
            level = echo(typed),
            last = Level::LAST.get()
        ),
        BadAddress::NoSuchDate(typed) => tr!(lang, "web-no-such-date", typed = echo(typed)),
        BadAddress::FutureDate(date) => tr!(lang, "web-future-date", date = lang.date(*date)),
        BadAddress::DamagedCode => tr!(lang, "damaged-code"),
        BadAddress::NoJump(_) => tr!(lang, "problem-no-jump"),
        BadAddress::IllegalLine(_, misread) => tr!(
            lang,
            "web-illegal-line",
            cause = plain(&lang.misread(misread, None))
        ),
    }
}
