//! The solve table, keys, reviews and the kit.

use serenity::all::ButtonStyle;

use super::{board, page_turners, with_picture};
use crate::discord::control::{Control, Press, Surface};
use crate::discord::messages::english::{self as words, ONE_ROUTE_OF_MANY, list, pegs};
use crate::discord::messages::message::Message;
use crate::puzzle::{Jump, Named};
use crate::render::Kit;
use crate::service::{MARK_LASTS, Review, View};
use crate::solver::{Analysis, Slip};
use crate::words::Language;

/// Says what help costs. `who_is` reads like "You are".
pub(super) fn marks(who_is: &str) -> String {
    let hours = MARK_LASTS.as_hours();
    format!(
        "-# {who_is} marked for {hours} hours: results on this puzzle and its mirror images count as assisted."
    )
}

pub fn solve(table: &Analysis, winning_lines: Option<&[u64]>) -> Message {
    Message::lines(
        words::solve_table(table, winning_lines)
            .into_iter()
            .chain([marks("You are")]),
    )
}

pub fn key(view: &View, key: &[Jump]) -> Message {
    let mut lines = vec![
        format!("**Key** · {}", board::title(view)),
        ONE_ROUTE_OF_MANY.into(),
    ];
    lines.extend(
        (1..)
            .zip(key)
            .map(|(number, jump)| format!("{number}. {jump}")),
    );
    lines.push(marks("You are"));
    Message::lines(lines).buttons([Surface::Aside
        .control(view, Press::FollowKey)
        .button("Follow the key", ButtonStyle::Primary)])
}

pub fn key_step(view: &View, key: &[Jump], step: usize) -> Message {
    let step = step.min(key.len());
    let (position, last) = (
        view.puzzle.start.after_all(key[..step].iter().copied()),
        key[..step].last().copied(),
    );
    let told = match last {
        Some(jump) => format!(
            "Jump {step} of {}: {jump}. {}.",
            key.len(),
            words::ending(position)
        ),
        None => format!("The start, with {}.", pegs(position.peg_count())),
    };
    let lines = [
        format!("**Following the key** · {}", board::title(view)),
        told.clone(),
        format!("-# {ONE_ROUTE_OF_MANY} It scores nothing."),
        marks("Everyone seated is"),
    ];
    let message = Message::lines(lines).buttons(page_turners(step, key.len(), |step| {
        Control::KeyStep(view.game, step)
    }));
    with_picture(
        message,
        &words::picture(view.puzzle, position, last, None, None),
        &told,
    )
}

pub fn review(Review { view, slips }: &Review) -> Message {
    let position = view.position;
    let describe = |slip: &Slip| {
        let Slip {
            played,
            better,
            fewest_before,
            fewest_after,
            ..
        } = *slip;
        let cost = format!(
            "the best finish went from {} to {fewest_after}",
            pegs(fewest_before)
        );
        format!(
            "- Jump {}, {}: {cost}. Better was {}.",
            slip.index + 1,
            played.short(),
            better.short()
        )
    };
    let mut lines = vec![format!(
        "**Review** · {} · {}",
        board::title(view),
        words::ending(position)
    )];
    lines.extend(slips.iter().map(describe));
    lines.extend(
        slips
            .is_empty()
            .then(|| "No jump cost a peg. It could not have ended better.".into()),
    );
    lines.extend(slips.first().map(|slip| {
        format!(
            "**Rewind** goes back to just before jump {}.",
            slip.index + 1
        )
    }));
    lines.push(marks("Everyone seated is"));

    let jumps: Vec<Jump> = view.jumps().collect();
    let alt_text = format!(
        "A replay of {}. At the end: {}",
        list(jumps.iter().map(|jump| jump.short())),
        words::position(position)
    );
    let rewind = |slip: &Slip| {
        Surface::Aside
            .control(view, Press::Rewind(slip.index))
            .button("Rewind", ButtonStyle::Primary)
    };
    let gif = Language::english().replay(view.puzzle, &jumps, slips).gif();
    Message::lines(lines)
        .buttons(slips.first().map(rewind))
        .file("replay.gif", gif, alt_text)
}

pub fn players_kit(kit: &Kit) -> Message {
    let board = kit.start.board();
    let lines = [
        format!("**Printable kit** · {}", kit.puzzle),
        format!(
            "Rules, board, counters and a move log. Print it at 100% on {} paper.",
            words::capitalised(kit.paper.name())
        ),
        "-# The host key is a separate file, and counts as help.".into(),
    ];
    let key =
        |empty| Control::KitKey(board, empty, kit.paper).button("Host key", ButtonStyle::Secondary);
    let name = format!("onepeg-{}-kit.pdf", board.name());
    Message::lines(lines)
        .buttons(kit.start.only_empty_hole().map(key))
        .file(name, kit.pdf(), "The printable kit")
}

pub fn kit_key(kit: &crate::render::HostKey) -> Message {
    let lines = [
        format!("**Host key** · {}", kit.puzzle),
        ONE_ROUTE_OF_MANY.into(),
        marks("You are"),
    ];
    let name = format!("onepeg-{}-key.pdf", kit.steps.start.board().name());
    Message::lines(lines).file(
        name,
        kit.pdf(),
        "The host key, with a diagram for each jump",
    )
}
