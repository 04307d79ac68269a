//! The steps by which a team chooses its next puzzle.

use super::board::widgets::phone_rows;
use super::more::button;
use super::records::levels;
use super::{Button, Menu, MenuOption, Message, Row};
use crate::discord::input::choices::Choice;
use crate::discord::input::custom_id::{PickerStep, Press, Surface};
use crate::discord::limits::CHOICES;
use crate::puzzle::{Board, BoardChoice, Figure, Named, Position, Puzzle};
use crate::service::{Choosing, View};
use crate::solver::pars;
use crate::solver::random::Grade;
use crate::words::{Language, tr};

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
    let random = |choice: BoardChoice| {
        let board = tr!(lang, "board-name", name = choice.name());
        Message::text(tr!(lang, "picker-random", board = board))
            .buttons(grades(choice))
            .buttons(back.clone())
    };
    match step {
        PickerStep::Boards => {
            let board = |&board: &Board| go_to(PickerStep::Holes(board), lang.board(board));
            let mut buttons: Vec<Button> = Board::ALL.iter().map(board).collect();
            buttons.extend([
                go_to(
                    PickerStep::RandomShape,
                    tr!(lang, "board-name", name = Board::CUSTOM),
                ),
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
        PickerStep::Random => random(BoardChoice::of(choosing.view.position.board())),
        PickerStep::RandomShape => random(BoardChoice::Custom),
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
            .buttons(grades(BoardChoice::Named(board)))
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
