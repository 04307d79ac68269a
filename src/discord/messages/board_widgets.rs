//! The buttons and menus under the board: up to three rows of jumps, the pegs, and the rest.

use super::Style::{self, Primary, Secondary, Success};
use super::{Button, Menu, MenuOption, Row};
use crate::discord::control::{self, Press, Surface};
use crate::discord::limits::{BUTTONS_A_ROW, CHOICES};
use crate::game::{Consent, HintStage, Phase};
use crate::puzzle::Jump;
use crate::service::View;
use crate::words::{Language, tr};

const JUMP_ROWS: usize = 3;
/// A phone wraps a row that has more jumps than this.
const NEAT_ROW: usize = 3;

pub fn rows(lang: Language, view: &View) -> Vec<Row> {
    let undo = Button {
        is_enabled: !view.plays.is_empty(),
        ..button(view, Press::Undo, tr!(lang, "button-undo"), Secondary)
    };
    let restart = button(
        view,
        Press::Restart(Consent::NotAsked),
        tr!(lang, "button-restart"),
        Secondary,
    );
    match view.phase {
        Phase::Closed => Vec::new(),
        Phase::Finished => {
            let review = button(view, Press::Review, tr!(lang, "button-review"), Primary);
            vec![Row::Buttons(vec![undo, restart, review])]
        }
        Phase::Paused => {
            let explore = button(
                view,
                Press::KeepExploring,
                tr!(lang, "button-keep-exploring"),
                Primary,
            );
            let follow = button(
                view,
                Press::FollowKey,
                tr!(lang, "button-follow-key"),
                Secondary,
            );
            vec![Row::Buttons(vec![explore, follow, restart])]
        }
        Phase::InPlay => {
            let hint = button(
                view,
                Press::Hint(view.next_hint_stage()),
                tr!(lang, "button-hint"),
                Secondary,
            );
            let join = button(view, Press::Join, tr!(lang, "button-join"), Success);
            let mut last_row = vec![undo, hint, join, restart];
            last_row.extend(rewind_or_redo(lang, view));
            let mut rows = jump_rows(lang, view);
            rows.push(peg_menu(lang, view));
            rows.push(Row::Buttons(last_row));
            rows
        }
    }
}

/// The last row has room for only one of them.
fn rewind_or_redo(lang: Language, view: &View) -> Option<Button> {
    match view.hint.and_then(|hint| hint.lost_after) {
        Some(keep) => Some(button(
            view,
            Press::Rewind(keep),
            tr!(lang, "button-rewind"),
            Secondary,
        )),
        None if view.can_redo => Some(button(
            view,
            Press::Redo,
            tr!(lang, "button-redo"),
            Secondary,
        )),
        None => None,
    }
}

fn jump_rows(lang: Language, view: &View) -> Vec<Row> {
    let jumps: Vec<Jump> = match view.picked_up() {
        Some(peg) => view.position.jumps_from(peg).collect(),
        None => view.position.jumps().collect(),
    };
    if jumps.len() > JUMP_ROWS * BUTTONS_A_ROW {
        return jump_menus(lang, view, &jumps);
    }
    let jump_button = |jump: Jump| {
        let is_hinted = view
            .hint
            .is_some_and(|hint| hint.stage == HintStage::Jump && hint.jump == jump);
        let style = if is_hinted { Success } else { Primary };
        button(view, Press::Jump(jump.into()), lang.short_jump(jump), style)
    };
    let mut buttons: Vec<Button> = jumps.into_iter().map(jump_button).collect();
    if view.picked_up().is_some() {
        buttons.push(button(
            view,
            Press::PutDown,
            tr!(lang, "button-put-down"),
            Secondary,
        ));
    }
    let a_row = buttons.len().div_ceil(JUMP_ROWS).max(NEAT_ROW);
    buttons
        .chunks(a_row)
        .map(|row| Row::Buttons(row.to_vec()))
        .collect()
}

fn jump_menus(lang: Language, view: &View, jumps: &[Jump]) -> Vec<Row> {
    let option = |&jump: &Jump| MenuOption {
        label: lang.short_jump(jump),
        description: tr!(lang, "menu-jump-landing", hole = jump.to),
        value: control::jump_value(jump.into()),
    };
    let menu = |(index, jumps): (usize, &[Jump])| {
        Row::Menu(Menu {
            control: Surface::Board.control(view, Press::JumpMenu(index)),
            placeholder: tr!(lang, "menu-jumps"),
            options: jumps.iter().map(option).collect(),
        })
    };
    jumps.chunks(CHOICES).enumerate().map(menu).collect()
}

fn peg_menu(lang: Language, view: &View) -> Row {
    let option = |jumps: &[Jump]| MenuOption {
        label: tr!(lang, "menu-peg", peg = jumps[0].from),
        description: tr!(
            lang,
            "menu-peg-landings",
            holes = lang.list(jumps.iter().map(|jump| jump.to))
        ),
        value: jumps[0].from.to_string(),
    };
    let jumps: Vec<Jump> = view.position.jumps().collect();
    let by_peg = jumps.chunk_by(|a, b| a.from == b.from);
    Row::Menu(Menu {
        control: Surface::Board.control(view, Press::PegMenu),
        placeholder: tr!(lang, "menu-pegs"),
        options: by_peg.take(CHOICES).map(option).collect(),
    })
}

fn button(view: &View, press: Press, label: String, style: Style) -> Button {
    Button::new(Surface::Board.control(view, press), label, style)
}
