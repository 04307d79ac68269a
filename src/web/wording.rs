//! The catalogue's sentences as the plain text that the page shows, and what it says when something fails.

use super::limits::LONGEST_NAME;
use super::protocol::Message;
use crate::game::{PlayerId, Refusal};
use crate::service::{Destination, LINK_LASTS, PASS_LASTS, Person, Problem, View};
use crate::words::{Language, isolated, tr};

/// Why a page's wish was not carried out.
pub enum Failure {
    Problem(Problem),
    /// With where the page wanted to go, if that could be read.
    ShutOut(Option<Destination>),
    Removed,
    NoCookie,
    TooFast,
    TooManyTables,
    BadName,
    NameTaken,
    NoSuchStart,
    OnlyForGuests,
    ConfirmRemoval(Person),
    ConfirmLeaving,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        problem.log();
        Self::Problem(problem)
    }
}

impl Failure {
    pub fn at(destination: Destination, problem: Problem) -> Self {
        match problem {
            Problem::ShutOut => Self::ShutOut(Some(destination)),
            other => other.into(),
        }
    }

    /// Whether the page may no longer see its game.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::ShutOut(_) | Self::Removed)
    }

    pub fn message(&self, lang: Language) -> Message {
        let text = match self {
            Self::Problem(cause) => problem(lang, cause),
            Self::ShutOut(Some(Destination::Discord(_))) => tr!(
                lang,
                "web-shut-out-of-discord",
                minutes = LINK_LASTS.as_mins(),
                hours = PASS_LASTS.as_hours()
            ),
            Self::ShutOut(Some(Destination::Table(_, None))) => tr!(lang, "web-no-seat"),
            Self::ShutOut(_) => tr!(lang, "web-link-void"),
            Self::Removed => tr!(lang, "web-removed"),
            Self::NameTaken => tr!(lang, "web-name-taken"),
            Self::ConfirmLeaving => tr!(lang, "web-confirm-leaving"),
            Self::NoCookie => tr!(lang, "web-no-cookie"),
            Self::TooFast => tr!(lang, "web-too-fast"),
            Self::TooManyTables => tr!(lang, "web-too-many-tables"),
            Self::BadName => tr!(lang, "web-bad-name", limit = LONGEST_NAME),
            Self::NoSuchStart => tr!(lang, "web-no-such-start"),
            Self::OnlyForGuests => tr!(lang, "web-only-for-guests"),
            Self::ConfirmRemoval(person) => tr!(
                lang,
                "web-confirm-removal",
                player = isolated(&person.name, str::to_owned)
            ),
        };
        match self {
            Self::ShutOut(Some(Destination::Table(_, None))) => Message::ShutOut {
                text,
                instead: Some(Destination::Own.fragment()),
            },
            _ if self.is_final() => Message::ShutOut {
                text,
                instead: None,
            },
            Self::ConfirmRemoval(_)
            | Self::ConfirmLeaving
            | Self::Problem(
                Problem::Unconfirmed(_)
                | Problem::Refused(Refusal::ConfirmRestart | Refusal::ConfirmEnd, _),
            ) => Message::Question { text },
            _ => Message::Refusal { text },
        }
    }
}

pub fn problem(lang: Language, problem: &Problem) -> String {
    match problem {
        Problem::Refused(cause, view) => refusal(lang, cause, view),
        Problem::Stale(_) => tr!(lang, "web-stale"),
        Problem::GameInTheWay { .. } => tr!(lang, "web-game-in-the-way"),
        Problem::Unconfirmed(question) => plain(&lang.question(question, escape)),
        Problem::BadPuzzle(bad) => plain(&lang.bad_puzzle(bad, escape)),

        Problem::Busy => tr!(lang, "web-busy"),
        // The others are a fault of the server's, or about what only Discord can ask for.
        _ => tr!(lang, "web-failed"),
    }
}

pub fn refusal(lang: Language, refusal: &Refusal, view: &View) -> String {
    let is_at_web_table = view.place.table().is_some();
    let name = |player| lang.player(view, player, escape);
    plain(&match (refusal, view.host.filter(|_| is_at_web_table)) {
        (Refusal::Closed, _) => tr!(lang, "status-closed"),
        (&Refusal::Spectator(mover), _) => tr!(lang, "web-watching", mover = name(mover)),
        (Refusal::NotSeated | Refusal::NotTeam | Refusal::HintIsTheMovers, _) => {
            tr!(lang, "web-not-seated")
        }
        (Refusal::TableFull(_), _) => tr!(lang, "web-table-full"),
        (Refusal::Removed, _) => tr!(lang, "web-removed"),
        (Refusal::RemovingSelf, _) => tr!(lang, "web-removing-self"),
        (Refusal::PrivateBoard, _) => tr!(lang, "web-private-board"),
        (Refusal::NotHost | Refusal::NotHostInPlay, Some(host)) => {
            tr!(lang, "web-not-host", host = name(host))
        }
        _ => lang.refusal(refusal, view, escape),
    })
}

/// For a name that stands alone.
pub fn name(lang: Language, view: &View, player: PlayerId) -> String {
    lang.player(view, player, str::to_owned)
}

/// Keeps a name whole through [`plain`].
pub fn escape(text: &str) -> String {
    isolated(text, |text| {
        let mut escaped = String::new();
        for c in text.chars() {
            escaped.extend(r"\*`#".contains(c).then_some('\\'));
            escaped.push(c);
        }
        escaped
    })
}

/// Takes the Markdown out of a sentence that Discord shows too.
pub fn plain(markdown: &str) -> String {
    let mut plain = String::new();
    let markdown = markdown.replace("-# ", "");
    let mut chars = markdown.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => plain.extend(chars.next()),
            '*' | '`' => {}
            _ => plain.push(c),
        }
    }
    plain
}
