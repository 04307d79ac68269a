//! Refusals. Each says why, and what to do.

use serenity::all::{ButtonStyle, Permissions};

use super::{board, confirm, escape, name};
use crate::discord::api::client::Failure;
use crate::discord::control::{Press, Surface};
use crate::discord::input::request::BadInput;
use crate::discord::messages::english::{self as words, count, list};
use crate::discord::messages::message::Message;
use crate::game::{Consent, Phase, Refusal};
use crate::puzzle::notation::echo;
use crate::service::{Problem, View};

pub const ALL_PERMISSIONS: &str =
    "View Channel, Send Messages, Send Messages in Threads and Attach Files";

pub fn problem(problem: &Problem) -> Message {
    Message::text(match problem {
        Problem::Refused(refusal, view) => return refused(refusal, view),
        Problem::GameInTheWay(view) => return game_in_the_way(view),
        Problem::Stale(_) | Problem::Repeated => {
            "The game has moved on since then, so nothing was done. Use the latest board.".into()
        }
        Problem::NoGame => "There is no game here. Start one with `/peg start`.".into(),
        Problem::NoSuchHole { board, number } => {
            format!(
                "No such hole: {number}. {}: holes 1 to {}. Set `board` for another.",
                words::board(*board),
                board.hole_count()
            )
        }
        Problem::FigureWithOtherStart => {
            "A figure is its own start on the English board. Leave out `board` and `empty`.".into()
        }
        Problem::KeyWithheld => "While a hosted game is on in this channel, only its host gets a key here.".into(),
        Problem::ServerOnly => "That belongs to a server. Use it in one of the server's channels.".into(),
        Problem::NotManager => "That needs the Manage Server permission.".into(),
        Problem::NeverPlayed => "They have not played in this server, so they are in no ranking.".into(),
        Problem::SeasonAlreadyBegun => "That season has already begun.".into(),
        Problem::UnknownTimeZone { typed, likely } => format!(
            "\"{}\" is not a time zone, so nothing was changed. Did you mean one of these? {}",
            escape(&echo(typed)),
            list(likely.iter().map(|zone| format!("`{zone}`")))
        ),
        Problem::TooLarge => "This position is too large to solve exactly.".into(),
        Problem::Busy => "The bot is busy just now, so nothing was done. Try again in a moment.".into(),
        Problem::Storage(_) => {
            "The bot could not use its database, so that jump or change was not made. The game is as it \
                                was. Try again, and tell the bot's host if it keeps happening."
                .into()
        }
    })
}

fn refused(refusal: &Refusal, view: &View) -> Message {
    let name = |player| format!("**{}**", name(view, player));
    let ask = |question: &str, press| confirm(question, Surface::Aside.control(view, press));
    Message::text(match *refusal {
        Refusal::ConfirmRestart => {
            return ask(
                "Restart? This attempt's jumps will be gone.",
                Press::Restart(Consent::Given),
            );
        }
        Refusal::ConfirmEnd => {
            return ask(
                "End this game? It is unfinished, and cannot be taken up again.",
                Press::End,
            );
        }
        Refusal::Misread(ref misread) => words::misread(misread, Some(view.position), escape),
        Refusal::Closed => {
            "That game has ended. `/peg board` shows the current one, and `/peg start` begins one."
                .into()
        }
        Refusal::Finished => {
            "No jump is left. Press **Undo** or **Restart**, or use `/peg start`.".into()
        }
        Refusal::Paused => "The game is paused. Press **Keep exploring** to go on.".into(),
        Refusal::NotPaused => "The game is not paused, so play on.".into(),
        Refusal::NotFinished => {
            "A review is for a finished game. Play on until no jump is left.".into()
        }
        Refusal::StillInPlay => "The key can be shown once the game is finished or paused.".into(),
        Refusal::NotYourTurn(mover) => format!(
            "It is not your turn: {} is to move. Advice is welcome!",
            name(mover)
        ),
        Refusal::Spectator(mover) => {
            format!(
                "It is not your turn: {} is to move. Press **Join** for a seat.",
                name(mover)
            )
        }
        Refusal::NobodySeated => "Nobody is seated. Press **Join** to play.".into(),
        Refusal::NotSeated => "You have no seat in this game. Press **Join** for one.".into(),
        Refusal::NotTeam => "Only the team can do that. Use `/peg join` to be part of it.".into(),
        Refusal::NotHost => match view.host {
            Some(host) => format!(
                "Only the host, {}, or a moderator can do that now.",
                name(host)
            ),
            None => {
                "Only the host can do that. There is none, so press **Join** to become host.".into()
            }
        },
        Refusal::AlreadySeated => "You already have a seat.".into(),
        Refusal::TableFull(seats) => {
            format!(
                "The table is full, with {}. Open a thread and use `/peg start` for a second one.",
                count(seats.get(), "seat")
            )
        }
        Refusal::Removed => {
            "You were removed from this game, and cannot rejoin it. You can join the next.".into()
        }
        Refusal::TargetNotInGame => "They are not in this game.".into(),
        Refusal::RemovingSelf => "To go yourself, use `/peg leave`.".into(),
        Refusal::OwnHelper => "Your helper has to be someone else.".into(),
        Refusal::NoHelper => "You have no helper. Name one with `/peg helper user`.".into(),
        Refusal::HelperWasRemoved => {
            "They were removed from this game, so name someone else.".into()
        }
        Refusal::NobodyToPassTo => "Nobody else is seated, so there is nobody to pass to.".into(),
        Refusal::MoverNotIdle(mover) => {
            format!(
                "Only {} or the host can skip this turn, until it has been idle for two minutes.",
                name(mover)
            )
        }
        Refusal::TooManyJumps { .. }
        | Refusal::NothingToUndo
        | Refusal::UndoTooFar { .. }
        | Refusal::NothingToRedo => words::plain_refusal(refusal).unwrap_or_default(),
        Refusal::PegCannotJump => "That peg cannot jump. Pick another.".into(),
    })
}

fn game_in_the_way(view: &View) -> Message {
    let how = match view.phase {
        Phase::Finished => "It has just finished, and anyone can replace it after two minutes.",
        _ => "Its host can end it with `/peg end`, or open a thread for a second game.",
    };
    let text = format!(
        "A game is already on here: **{}**. {how}",
        board::title(view)
    );
    Message::text(text).buttons([Surface::Aside
        .control(view, Press::Join)
        .button("Join", ButtonStyle::Success)])
}

pub fn bad_input(bad: &BadInput) -> Message {
    Message::text(match bad {
        BadInput::Misread(misread) => words::misread(misread, None, escape),
        BadInput::Option(name, takes) => format!("`{name}` must be {takes}."),
        BadInput::Bot => "That is a bot. Name a person.".into(),
        BadInput::Unknown => {
            "This version of the bot does not know that one. See `/peg help`.".into()
        }
        BadInput::TooFast => {
            "That was too fast, so nothing was done. Wait a few seconds and try again.".into()
        }
    })
}

/// The names of the permissions that the bot cannot do without, and does not have.
pub fn lacking(allowed: Permissions) -> Vec<&'static str> {
    let sending = Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS;
    let needed = [
        (Permissions::VIEW_CHANNEL, "View Channel"),
        (sending, "Send Messages"),
        (Permissions::ATTACH_FILES, "Attach Files"),
    ];
    let lacks =
        |(any_of, _): &(Permissions, _)| !allowed.intersects(*any_of | Permissions::ADMINISTRATOR);
    needed
        .into_iter()
        .filter(lacks)
        .map(|(_, name)| name)
        .collect()
}

pub fn not_shown(failure: &Failure, allowed: Option<Permissions>) -> Message {
    Message::text(match failure {
        Failure::Forbidden => {
            let known = allowed.map(lacking).filter(|names| !names.is_empty());
            let names = known.map_or(ALL_PERMISSIONS.into(), list);
            format!(
                "The game is safe, but the bot lacks a permission to post here. Ask a moderator to allow it: {names}."
            )
        }
        Failure::Locked => "The game is safe, but this thread is locked. Ask a moderator to unlock it.".into(),
        _ => "The game is safe, but Discord did not take the message. `/peg board` shows how it stands.".into(),
    })
}
