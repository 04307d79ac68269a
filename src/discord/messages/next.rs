//! What else can be done: the private menu behind More, the puzzle picker, and a second table.

use super::board::status;
use super::board::widgets::phone_rows;
use super::records::levels;
use super::{Button, Menu, MenuOption, Message, Row, Style, controls};
use crate::discord::input::choices::Choice;
use crate::discord::input::custom_id::{CustomId, PickerStep, Press, Surface};
use crate::discord::input::permissions::NoThread;
use crate::discord::limits::CHOICES;
use crate::game::Kind;
use crate::ids::ChannelId;
use crate::puzzle::{Board, Figure, Named, Position, Puzzle};
use crate::service::{
    Caller, Choosing, Control, Destination, LINK_LASTS, Offers, PASS_LASTS, Secret, View,
};
use crate::solver::pars;
use crate::solver::random::Grade;
use crate::words::{Language, tr};

const BEHIND_MORE: [Control; 8] = [
    Control::Join,
    Control::NewTable,
    Control::Skip,
    Control::Redo,
    Control::Restart,
    Control::Choose,
    Control::Leave,
    Control::End,
];

pub fn more(lang: Language, offers: &Offers, has_page: bool) -> Message {
    let view = &offers.view;
    let title = lang.title(view);
    let mut lines = vec![tr!(
        lang,
        "more-heading",
        title = title,
        attempt = view.attempt.0
    )];
    lines.extend(view.par.map(|par| {
        if par.is_exact {
            tr!(lang, "more-par", moves = par.moves)
        } else {
            tr!(lang, "more-best-known", moves = par.moves)
        }
    }));
    if view.kind == Kind::PrivateLevel {
        lines.push(tr!(lang, "more-level"));
    } else if view.kind.is_private() {
        lines.push(tr!(lang, "more-private"));
    } else {
        lines.push(status::team(lang, view));
        lines.extend(status::clock(lang, view).filter(|_| view.finish.is_none()));
        lines.push(tr!(lang, "more-commands"));
    }
    let open = BEHIND_MORE
        .into_iter()
        .filter(|control| offers.controls.contains(control));
    let mut buttons = controls::buttons(lang, view, Surface::Side, open);
    buttons.push(Button::new(
        CustomId::LogPage(view.game, 0),
        tr!(lang, "button-log"),
        Style::Secondary,
    ));
    buttons.push(button(
        view,
        Press::TextBoard,
        tr!(lang, "button-text-board"),
    ));
    if has_page {
        buttons.push(button(
            view,
            Press::OpenInBrowser,
            tr!(lang, "button-open-in-browser"),
        ));
    }
    Message {
        rows: phone_rows(buttons),
        ..Message::lines(lines)
    }
}

pub fn picker(lang: Language, choosing: &Choosing, step: PickerStep) -> Message {
    let go_to = |step, label| button(&choosing.view, Press::Picker(step), label);
    let back = [go_to(PickerStep::Boards, tr!(lang, "button-back"))];
    let grades = |board| {
        Grade::ALL.iter().map(move |&grade| {
            button(
                &choosing.view,
                Press::Random(board, grade),
                grade.label(lang),
            )
        })
    };
    match step {
        PickerStep::Boards => {
            let board = |&board: &Board| go_to(PickerStep::Holes(board), lang.board(board));
            let mut buttons: Vec<Button> = Board::ALL.iter().map(board).collect();
            buttons.extend([
                go_to(PickerStep::Figures, tr!(lang, "button-figures")),
                go_to(PickerStep::Levels, tr!(lang, "button-levels")),
                go_to(PickerStep::Random, tr!(lang, "button-random")),
            ]);
            Message {
                rows: phone_rows(buttons),
                ..Message::text(tr!(lang, "picker-boards"))
            }
        }
        PickerStep::Levels => {
            let custom_id = |menu| Surface::Side.custom_id(&choosing.view, Press::LevelMenu(menu));
            Message {
                rows: levels::menus(lang, &choosing.stats.levels, custom_id),
                ..Message::text(tr!(lang, "picker-levels"))
            }
            .buttons(back)
        }
        PickerStep::Random => {
            let board = choosing.view.position.board();
            Message::text(tr!(lang, "picker-random", board = lang.board(board)))
                .buttons(grades(board))
                .buttons(back)
        }
        PickerStep::Figures => {
            let option = |figure: &Figure| {
                start_option(lang, choosing, figure.position(), figure.label(lang))
            };
            let options = Figure::ALL.iter().map(option).collect();
            let menu = start_menu(
                choosing,
                Press::StartMenu(Figure::BOARD, 0),
                tr!(lang, "menu-figures"),
                options,
            );
            Message {
                rows: vec![menu],
                ..Message::text(tr!(lang, "picker-figures"))
            }
            .buttons(back)
        }
        PickerStep::Holes(board) => {
            let text = tr!(
                lang,
                "picker-holes",
                board = lang.board(board),
                usual = board.usual_empty()
            );
            let picture = lang.picture(Puzzle::new(Position::usual_start(board)), &[]);
            Message {
                rows: hole_menus(lang, choosing, board),
                ..Message::text(text)
            }
            .buttons(grades(board))
            .buttons(back)
            .picture(lang, &picture, &[])
        }
    }
}

fn hole_menus(lang: Language, choosing: &Choosing, board: Board) -> Vec<Row> {
    let holes = pars::solvable_empty_holes(board, None);
    let option = |&hole| {
        start_option(
            lang,
            choosing,
            Position::start(board, hole),
            tr!(lang, "menu-hole", hole = hole),
        )
    };
    let mut rows = Vec::new();
    for (index, holes) in holes.chunks(CHOICES).enumerate() {
        let placeholder = tr!(
            lang,
            "menu-holes",
            first = holes[0],
            last = holes[holes.len() - 1]
        );
        rows.push(start_menu(
            choosing,
            Press::StartMenu(board, index),
            placeholder,
            holes.iter().map(option).collect(),
        ));
    }
    rows
}

fn start_menu(
    choosing: &Choosing,
    press: Press,
    placeholder: String,
    options: Vec<MenuOption>,
) -> Row {
    Row::Menu(Menu {
        custom_id: Surface::Side.custom_id(&choosing.view, press),
        placeholder,
        options,
    })
}

fn start_option(lang: Language, choosing: &Choosing, start: Position, label: String) -> MenuOption {
    let description = if choosing.stats.has_solved(start) {
        tr!(lang, "menu-solved")
    } else {
        tr!(lang, "menu-unsolved")
    };
    MenuOption {
        label,
        description,
        value: start.start_name(),
    }
}

/// What becomes of the picker.
pub fn chosen(lang: Language, view: &View) -> Message {
    Message::text(tr!(lang, "picker-done", title = lang.title(view)))
}

/// The brackets keep Discord from fetching a preview.
pub fn browser_link(lang: Language, origin: &str, link: Secret) -> Message {
    let link = format!("<{}>", Destination::Discord(Some(link)).link(origin));
    Message::text(tr!(
        lang,
        "browser-link",
        link = link,
        minutes = LINK_LASTS.as_mins(),
        hours = PASS_LASTS.as_hours()
    ))
}

pub fn thread_name(lang: Language, view: &View) -> String {
    tr!(lang, "table-name", title = lang.title(view))
}

pub fn table_opened(lang: Language, thread: ChannelId, model: &View, reader: &Caller) -> Message {
    let thread = format!("<#{thread}>");
    if model.teacher().is_none() {
        return Message::text(tr!(lang, "table-opened", thread = thread));
    }
    let another = model.is_taught_by(reader).then_some(Control::NewTable);
    Message::text(tr!(lang, "table-opened-for-class", thread = thread)).buttons(controls::buttons(
        lang,
        model,
        Surface::Side,
        another,
    ))
}

/// Tells a class where its next table is.
pub fn table_link(lang: Language, thread: ChannelId) -> Message {
    Message::text(tr!(lang, "table-link", thread = format!("<#{thread}>")))
}

/// With no reason, Discord has failed.
pub fn table_not_opened(lang: Language, why: Option<NoThread>) -> Message {
    Message::text(match why {
        Some(NoThread::NotAllowed) => tr!(lang, "table-not-opened"),
        Some(NoThread::NotThatKind) => tr!(lang, "table-no-threads"),
        None => tr!(lang, "table-failed"),
    })
}

fn button(view: &View, press: Press, label: String) -> Button {
    Button::new(
        Surface::Side.custom_id(view, press),
        label,
        Style::Secondary,
    )
}
