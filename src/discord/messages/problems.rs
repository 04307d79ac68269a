//! Refusals. Each says why, and what to do.

use jiff::Timestamp;

use super::Button;
use super::Style;
use super::markdown::{countdown, escape, markdown};
use super::{Message, controls, daily, questions};
use crate::discord::input::BadInput;
use crate::discord::input::custom_id::CustomId;
use crate::discord::input::custom_id::Surface;
use crate::discord::input::permissions::Permission;
use crate::game::{Phase, Refusal};
use crate::ids::UserId;
use crate::puzzle::notation::echo;
use crate::service::{BadPuzzle, Control, Problem, View};
use crate::words::{Language, tr};

/// Why the channel was not shown something that has happened.
pub enum Unsent {
    /// The bot lacks a permission. The list has those that are known to be missing.
    Forbidden(Vec<Permission>),
    ThreadLocked,
    /// The channel is a private thread, to which the bot has not been added.
    PrivateThread,
    /// Discord has shown the message to the caller alone.
    KeptPrivate,
    /// Discord refused the message, and the text says why in its own words.
    Refused(String),
    /// Discord's answer was lost, so the channel may have been shown the message after all.
    InDoubt,
    Other,
}

pub fn problem(lang: Language, problem: &Problem, reader: UserId) -> Message {
    Message::text(match problem {
        Problem::Refused(refusal @ (Refusal::Misread(_) | Refusal::Finished), view)
            if view.kind.is_private() =>
        {
            let which = tr!(lang, "private-which", title = lang.title(view));
            return refused(lang, refusal, view, reader).under(Message::text(which));
        }
        Problem::Refused(refusal, view) => return refused(lang, refusal, view, reader),
        Problem::GameInTheWay { view, free_at } => {
            return game_in_the_way(lang, view, *free_at, reader);
        }
        Problem::Stale(_) | Problem::Repeated => tr!(lang, "problem-stale"),
        Problem::Unconfirmed(question) => return questions::ask(lang, question),
        // Only a browser can meet any but the first of these.
        Problem::NoGame
        | Problem::ShutOut
        | Problem::DeviceLinkVoid
        | Problem::SameDevice
        | Problem::OnlyForGuests
        | Problem::BadName
        | Problem::NameTaken => tr!(lang, "problem-no-game"),
        Problem::BadPuzzle(bad) => markdown(lang.bad_puzzle(bad)),
        Problem::BadDate { typed, why, today } => daily::bad_date(lang, typed, *why, *today),
        Problem::FutureDate { date, next_at } => tr!(
            lang,
            "date-future",
            date = lang.date(*date),
            when = countdown(*next_at)
        ),
        Problem::DailyIsPrivate => tr!(lang, "problem-daily-is-private"),
        Problem::KeptSecret => tr!(lang, "problem-kept-secret"),
        Problem::KeyWithheld => tr!(lang, "problem-key-withheld"),
        Problem::NoParLine => tr!(lang, "problem-no-par-line"),
        Problem::CannotBeTimed => tr!(lang, "problem-cannot-be-timed"),
        Problem::ServerOnly => tr!(lang, "problem-server-only"),
        Problem::NotManager => tr!(lang, "problem-not-manager"),
        Problem::NeverPlayed => tr!(lang, "problem-never-played"),
        &Problem::NoSuchSeason { asked, current } => tr!(
            lang,
            "problem-no-such-season",
            asked = asked,
            current = current
        ),
        Problem::SeasonAlreadyBegun => tr!(lang, "problem-season-begun"),
        Problem::UnknownTimeZone { typed, likely } => {
            let zones = lang.list(likely.iter().map(|zone| format!("`{zone}`")));
            tr!(
                lang,
                "problem-time-zone",
                typed = escape(&echo(typed)),
                zones = zones
            )
        }

        Problem::TooFast => tr!(lang, "input-too-fast"),
        Problem::Busy => tr!(lang, "problem-busy"),
        Problem::Crashed => tr!(lang, "problem-crashed"),
        Problem::Storage(_) => tr!(lang, "problem-storage"),
    })
}

/// Says what would work instead of a puzzle that has no solution, and offers to play it all the same.
pub fn unsolvable(lang: Language, bad: &BadPuzzle, anyway: CustomId) -> Message {
    let button = Button::new(anyway, tr!(lang, "button-play-anyway"), Style::Secondary);
    Message::text(markdown(lang.bad_puzzle(bad))).buttons([button])
}

/// Says why no shared game can start where Discord keeps every answer private, and offers what can be played alone.
pub fn only_private_here(lang: Language) -> Message {
    Message::text(tr!(lang, "problem-only-private")).buttons([
        Button::new(CustomId::Today, tr!(lang, "button-daily"), Style::Success),
        Button::new(CustomId::Levels, tr!(lang, "button-levels"), Style::Primary),
    ])
}

pub fn brought_up_to_date(lang: Language) -> Message {
    Message::text(tr!(lang, "problem-stale-private"))
}

fn refused(lang: Language, refusal: &Refusal, view: &View, reader: UserId) -> Message {
    let text = markdown(lang.refusal(refusal, view));
    let is_outsider = matches!(
        refusal,
        Refusal::TableFull(_) | Refusal::Spectator(_) | Refusal::NotTeam
    );
    Message::text(text).buttons(if is_outsider {
        ways_in(lang, view, reader)
    } else {
        Vec::new()
    })
}

/// The buttons that give someone outside the team a seat, here or at another table.
fn ways_in(lang: Language, view: &View, reader: UserId) -> Vec<Button> {
    let open = [Control::Join, Control::NewTable]
        .into_iter()
        .filter(|&control| {
            view.anyone_may(control)
                && (control != Control::Join || view.rights(reader).may(control))
        });
    controls::buttons(lang, view, Surface::Side, open)
}

fn game_in_the_way(lang: Language, view: &View, free_at: Timestamp, reader: UserId) -> Message {
    let title = lang.title(view);
    let when = countdown(free_at);
    let text = match view.phase {
        Phase::Finished => tr!(
            lang,
            "problem-game-just-finished",
            title = title,
            when = when
        ),
        _ => tr!(lang, "problem-game-on", title = title, when = when),
    };
    Message::text(text).buttons(ways_in(lang, view, reader))
}

pub fn bad_input(lang: Language, bad: &BadInput) -> Message {
    Message::text(match bad {
        BadInput::Misread(misread) => markdown(lang.misread(misread, None)),
        BadInput::NotAChoice { option, choices } => {
            tr!(
                lang,
                "input-not-a-choice",
                option = *option,
                choices = lang.list(choices)
            )
        }
        BadInput::OutOfRange { option, range } => {
            tr!(
                lang,
                "input-out-of-range",
                option = *option,
                least = *range.start(),
                most = *range.end()
            )
        }
        BadInput::NotPositive { option } => tr!(lang, "input-not-positive", option = *option),
        BadInput::NotAPerson { option } => tr!(lang, "input-not-a-person", option = *option),
        BadInput::NeedlessScope => tr!(lang, "input-needless-scope"),
        BadInput::Everyone => tr!(lang, "input-everyone"),
        BadInput::NotARole => tr!(lang, "input-not-a-role"),
        BadInput::Unpingable(role) => tr!(lang, "input-unpingable", role = format!("<@&{role}>")),
        BadInput::NoPage => tr!(lang, "input-no-page"),
        BadInput::Bot => tr!(lang, "input-bot"),
        BadInput::Unknown => tr!(lang, "input-unknown"),
        BadInput::UnknownButton => tr!(lang, "input-unknown-button"),
        BadInput::TooFast => tr!(lang, "input-too-fast"),
    })
}

pub fn unsent(lang: Language, why: &Unsent) -> Message {
    Message::text(match why {
        Unsent::Forbidden(lacking) => tr!(
            lang,
            "unsent-permission",
            permissions = permissions(lang, lacking)
        ),
        Unsent::PrivateThread => tr!(lang, "unsent-private-thread"),
        Unsent::KeptPrivate => tr!(lang, "unsent-kept-private"),
        Unsent::ThreadLocked => tr!(lang, "unsent-locked"),
        Unsent::Refused(reason) => tr!(lang, "unsent-refused", reason = escape(reason)),
        Unsent::InDoubt => tr!(lang, "unsent-in-doubt"),
        Unsent::Other => tr!(lang, "unsent-other"),
    })
}

/// Lists the permissions that the bot lacks.
/// Where none is known to be missing, it lists all, as it may be any of them.
pub fn permissions(lang: Language, lacking: &[Permission]) -> String {
    if lacking.is_empty() {
        return tr!(lang, "permission-all");
    }
    lang.list(lacking.iter().map(|permission| match permission {
        Permission::View => tr!(lang, "permission-view"),
        Permission::Send => tr!(lang, "permission-send"),
        Permission::SendInThreads => tr!(lang, "permission-send-in-threads"),
        Permission::Attach => tr!(lang, "permission-attach"),
    }))
}

pub fn not_invited(lang: Language, link: &str) -> Message {
    Message::text(tr!(lang, "not-invited", link = link))
}
