//! The buttons and menus under the board: up to three rows of jumps, the pegs, and the rest.

use serenity::all::ButtonStyle::{self, Primary, Secondary, Success};
use serenity::all::{
    CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use crate::discord::control::{self, Press, Surface};
use crate::discord::limits::{BUTTONS_A_ROW, CHOICES};
use crate::discord::messages::english as words;
use crate::game::{Consent, HintStage, Phase};
use crate::puzzle::{Hole, Jump};
use crate::service::View;

const JUMP_ROWS: usize = 3;
/// A phone wraps a row that has more jumps than this.
const NEAT_ROW: usize = 3;

pub fn rows(view: &View, lifted: Option<Hole>) -> Vec<CreateActionRow> {
    let undo = button(view, Press::Undo, "Undo", Secondary).disabled(view.plays.is_empty());
    let restart = button(
        view,
        Press::Restart(Consent::NotAsked),
        "Restart",
        Secondary,
    );
    let (mut rows, last_row) = match view.phase {
        Phase::Closed => return Vec::new(),
        Phase::Finished => (
            Vec::new(),
            vec![
                undo,
                restart,
                button(view, Press::Review, "Review", Primary),
            ],
        ),
        Phase::Paused => {
            let explore = button(view, Press::KeepExploring, "Keep exploring", Primary);
            (
                Vec::new(),
                vec![
                    explore,
                    button(view, Press::FollowKey, "Follow the key", Secondary),
                    restart,
                ],
            )
        }
        Phase::InPlay => {
            let hint = button(view, Press::Hint(view.next_hint_stage()), "Hint", Secondary);
            let mut row = vec![
                undo,
                hint,
                button(view, Press::Join, "Join", Success),
                restart,
            ];
            let rewind = view
                .hint
                .and_then(|hint| hint.lost_after)
                .map(|keep| (Press::Rewind(keep), "Rewind"));
            let redo = view.can_redo.then_some((Press::Redo, "Redo"));
            row.extend(
                rewind
                    .or(redo)
                    .map(|(press, label)| button(view, press, label, Secondary)),
            );
            let mut rows = jump_rows(view, lifted);
            rows.push(peg_menu(view));
            (rows, row)
        }
    };
    rows.push(CreateActionRow::Buttons(last_row));
    rows
}

fn jump_rows(view: &View, lifted: Option<Hole>) -> Vec<CreateActionRow> {
    let jumps: Vec<Jump> = view
        .position
        .jumps()
        .filter(|jump| lifted.is_none_or(|peg| jump.from == peg))
        .collect();
    if jumps.len() > JUMP_ROWS * BUTTONS_A_ROW {
        let option = |jump: &Jump| {
            CreateSelectMenuOption::new(jump.short(), control::jump_value((*jump).into()))
                .description(format!("into {}", jump.to))
        };
        let menus = jumps.chunks(CHOICES).enumerate();
        return menus
            .map(|(index, jumps)| {
                menu(
                    view,
                    Press::JumpMenu(index),
                    "Choose a jump",
                    jumps.iter().map(option),
                )
            })
            .collect();
    }
    let hinted = view
        .hint
        .filter(|hint| hint.stage == HintStage::Jump)
        .map(|hint| hint.jump);
    let jump_button = |jump: Jump| {
        button(
            view,
            Press::Jump(jump.into()),
            &jump.short(),
            if Some(jump) == hinted {
                Success
            } else {
                Primary
            },
        )
    };
    let put_down = lifted.map(|_| button(view, Press::PutDown, "Put down", Secondary));
    let buttons: Vec<CreateButton> = jumps.into_iter().map(jump_button).chain(put_down).collect();
    let a_row = buttons.len().div_ceil(JUMP_ROWS).max(NEAT_ROW);
    buttons
        .chunks(a_row)
        .map(|row| CreateActionRow::Buttons(row.to_vec()))
        .collect()
}

fn peg_menu(view: &View) -> CreateActionRow {
    let jumps: Vec<Jump> = view.position.jumps().collect();
    let option = |jumps: &[Jump]| {
        let option = CreateSelectMenuOption::new(
            format!("Peg {}", jumps[0].from),
            jumps[0].from.to_string(),
        );
        option.description(format!(
            "can land in {}",
            words::list(jumps.iter().map(|jump| jump.to))
        ))
    };
    menu(
        view,
        Press::PegMenu,
        "Pick up a peg",
        jumps
            .chunk_by(|a, b| a.from == b.from)
            .take(CHOICES)
            .map(option),
    )
}

fn menu(
    view: &View,
    press: Press,
    placeholder: &str,
    options: impl Iterator<Item = CreateSelectMenuOption>,
) -> CreateActionRow {
    let (id, options) = (
        Surface::Board.control(view, press).to_string(),
        options.collect(),
    );
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
            .placeholder(placeholder),
    )
}

fn button(view: &View, press: Press, label: &str, style: ButtonStyle) -> CreateButton {
    Surface::Board.control(view, press).button(label, style)
}
