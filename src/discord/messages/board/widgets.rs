//! The buttons and menus under a board: the jumps, the pegs, and the rest.

use crate::discord::input::custom_id::{self, Press, Surface};
use crate::discord::limits::{BUTTONS_A_ROW, CHOICES, ROWS};
use crate::discord::messages::Style::{Primary, Secondary, Success};
use crate::discord::messages::{Button, Menu, MenuOption, Row, Style, controls};
use crate::game::{HintStage, Phase};
use crate::puzzle::Jump;
use crate::service::{Control, View};
use crate::words::{Language, tr};

/// The most jumps that get a button each under a picture.
/// More would take a fourth row, or leave no room on a phone for the menu of pegs.
const MOST_JUMP_BUTTONS: usize = 8;
/// The most that do while the text names suggestions, which is two rows.
const MOST_BESIDE_SUGGESTIONS: usize = 6;
/// A board of up to so many holes has a picture that leaves room for all eight even then.
const SMALL_BOARD: u8 = 21;
/// The most jumps that get a button each on a text board: three full rows, as there is no picture to leave room for.
const MOST_TEXT_BUTTONS: usize = 3 * BUTTONS_A_ROW;

/// The width that a small phone has for a row of buttons, in pixels.
const PHONE_WIDTH: usize = 300;
const BUTTON_PADDING: usize = 22;
const CHARACTER_WIDTH: usize = 7;
const BUTTON_GAP: usize = 6;

struct Widgets<'a> {
    lang: Language,
    view: &'a View,
    surface: Surface,
}

pub fn rows(lang: Language, view: &View, surface: Surface) -> Vec<Row> {
    let widgets = Widgets {
        lang,
        view,
        surface,
    };
    let mut rows = Vec::new();
    if view.phase == Phase::InPlay {
        rows.extend(widgets.jumps());
    }
    let mut controls = widgets.controls();
    if surface == Surface::Text {
        controls.push(widgets.button(Press::TextBoard, tr!(lang, "button-refresh"), Secondary));
    }
    let controls = if surface == Surface::Text {
        full_rows(&controls)
    } else {
        phone_rows(controls)
    };
    // A large custom board can have more jumps than a message has room for. The rest can be typed.
    rows.truncate(ROWS - controls.len());
    [rows, controls].concat()
}

/// The menu of pegs, for a message beside the board.
pub fn peg_menu(lang: Language, view: &View) -> Row {
    Widgets {
        lang,
        view,
        surface: Surface::Side,
    }
    .peg_menu(&view.position.jumps().collect::<Vec<_>>())
}

impl Widgets<'_> {
    fn controls(&self) -> Vec<Button> {
        use Control::*;
        let Self {
            lang,
            view,
            surface,
        } = *self;
        // Those in the first list keep their places, so that a finger finds them.
        let (always, if_open): (&[Control], &[Control]) = match view.phase {
            Phase::Closed => return Vec::new(),
            // No ping can offer Skip there.
            Phase::InPlay if view.is_mover_idle() && !view.kind.can_be_posted_to() => {
                (&[Undo, Hint], &[Skip, Rewind, Join])
            }
            Phase::InPlay => (&[Undo, Hint], &[Rewind, Join]),
            Phase::Paused => (&[], &[KeepExploring, FollowKey]),
            Phase::Finished => (
                &[],
                &[
                    Share, Results, TryAgain, NextPuzzle, ShowPar, Course, Choose, Undo, Restart,
                    Review,
                ],
            ),
        };
        let is_wanted = |control| match control {
            Restart => !view.anyone_may(TryAgain),
            // Those who have made par find it under More.
            ShowPar => view.has_missed_par(),
            // It is under More too, and a phone has no room for both.
            Choose => !view.anyone_may(Course),
            _ => true,
        };
        let open = if_open
            .iter()
            .filter(|&&control| view.anyone_may(control) && is_wanted(control));
        let mut buttons =
            controls::buttons(lang, view, surface, always.iter().chain(open).copied());
        if let ([Undo, ..], [undo, ..]) = (always, &mut buttons[..]) {
            undo.is_enabled = !view.plays.is_empty();
        }
        buttons.push(self.button(Press::More, tr!(lang, "button-more"), Secondary));
        buttons
    }

    /// The rows of jumps. Those that are suggested come first, as buttons, however the others are offered.
    fn jumps(&self) -> Vec<Row> {
        let Self { lang, view, .. } = *self;
        let all: Vec<Jump> = view.position.jumps().collect();
        let suggested =
            self.jump_buttons(view.suggestions.iter().map(|suggestion| suggestion.jump));
        let and_those_of = |jumps: &[Jump]| {
            let others = jumps
                .iter()
                .copied()
                .filter(|&jump| !view.is_suggested(jump));
            [suggested.clone(), self.jump_buttons(others)].concat()
        };
        if self.surface == Surface::Text {
            return if all.len() > MOST_TEXT_BUTTONS {
                [full_rows(&suggested), self.jump_menus(&all)].concat()
            } else {
                full_rows(&and_those_of(&all))
            };
        }
        let most_buttons =
            if suggested.is_empty() || view.position.board().hole_count() <= SMALL_BOARD {
                MOST_JUMP_BUTTONS
            } else {
                MOST_BESIDE_SUGGESTIONS
            };
        let is_crowded = all.len() > most_buttons;
        let mut rows = match view.picked_up {
            Some(peg) => {
                let mut buttons = and_those_of(&view.position.jumps_from(peg).collect::<Vec<_>>());
                buttons.push(self.button(Press::PutDown, tr!(lang, "button-put-down"), Secondary));
                phone_rows(buttons)
            }
            None if is_crowded => [phone_rows(suggested.clone()), self.jump_menus(&all)].concat(),
            None => phone_rows(and_those_of(&all)),
        };
        // A phone has no room for both, so beside suggestions the menu of pegs is only under More.
        if is_crowded && suggested.is_empty() {
            rows.push(self.peg_menu(&all));
        }
        rows
    }

    fn jump_buttons(&self, jumps: impl Iterator<Item = Jump>) -> Vec<Button> {
        let view = self.view;
        let hinted = view.hint.filter(|hint| hint.stage == HintStage::Jump);
        let button = |jump: Jump| {
            let stands_out =
                view.is_suggested(jump) || hinted.is_some_and(|hint| hint.jump == jump);
            let style = match (stands_out, view.suggestions.is_empty()) {
                (true, _) => Success,
                (false, true) => Primary,
                (false, false) => Secondary,
            };
            // Such a button repeats the words of the sentence that leads to it.
            let label = if stands_out {
                self.lang.short_jump(jump)
            } else {
                self.label(jump)
            };
            self.button(Press::Jump(jump.into()), label, style)
        };
        jumps.map(button).collect()
    }

    /// The label of a jump. On a text board it is words, since an arrow means nothing without the picture.
    fn label(&self, jump: Jump) -> String {
        match self.surface {
            Surface::Text => self.lang.short_jump(jump),
            _ => self.lang.arrow_jump(self.view.position.board(), jump),
        }
    }

    fn jump_menus(&self, jumps: &[Jump]) -> Vec<Row> {
        let lang = self.lang;
        let option = |&jump: &Jump| MenuOption {
            label: self.label(jump),
            description: tr!(lang, "menu-jump", over = jump.over, to = jump.to),
            value: custom_id::jump_value(jump.into()),
        };
        let menu = |(index, jumps): (usize, &[Jump])| {
            self.menu(
                Press::JumpMenu(index),
                tr!(lang, "menu-jumps"),
                jumps.iter().map(option).collect(),
            )
        };
        jumps.chunks(CHOICES).enumerate().map(menu).collect()
    }

    fn peg_menu(&self, jumps: &[Jump]) -> Row {
        let lang = self.lang;
        let option = |jumps: &[Jump]| MenuOption {
            label: tr!(lang, "menu-peg", peg = jumps[0].from),
            description: tr!(
                lang,
                "menu-peg-landings",
                holes = lang.list(jumps.iter().map(|jump| jump.to))
            ),
            value: jumps[0].from.to_string(),
        };
        let by_peg = jumps.chunk_by(|a, b| a.from == b.from);
        self.menu(
            Press::PegMenu,
            tr!(lang, "menu-pegs"),
            by_peg.take(CHOICES).map(option).collect(),
        )
    }

    fn menu(&self, press: Press, placeholder: String, options: Vec<MenuOption>) -> Row {
        Row::Menu(Menu {
            custom_id: self.surface.custom_id(self.view, press),
            placeholder,
            options,
        })
    }

    fn button(&self, press: Press, label: String, style: Style) -> Button {
        Button::new(self.surface.custom_id(self.view, press), label, style)
    }
}

fn full_rows(buttons: &[Button]) -> Vec<Row> {
    buttons
        .chunks(BUTTONS_A_ROW)
        .map(|row| Row::Buttons(row.to_vec()))
        .collect()
}

/// Lays buttons out in rows that a phone does not wrap, unless those would be more than Discord takes.
pub fn phone_rows(buttons: Vec<Button>) -> Vec<Row> {
    const NARROWEST_BUTTON: usize = 52;
    let mut rows = Vec::new();
    let mut room = 0;
    for button in buttons.iter().cloned() {
        let label = CHARACTER_WIDTH * button.label.chars().count();
        let width = (BUTTON_PADDING + label).max(NARROWEST_BUTTON);
        match rows.last_mut() {
            Some(Row::Buttons(row)) if BUTTON_GAP + width <= room => {
                row.push(button);
                room -= BUTTON_GAP + width;
            }
            _ => {
                rows.push(Row::Buttons(vec![button]));
                room = PHONE_WIDTH.saturating_sub(width);
            }
        }
    }
    if rows.len() > ROWS {
        full_rows(&buttons)
    } else {
        rows
    }
}
