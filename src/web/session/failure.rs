//! What a page is told when its wish is not carried out.

use super::protocol::Message;
use crate::service::{Destination, LINK_LASTS, PASS_LASTS, Problem};
use crate::web::address::BadAddress;
use crate::web::view::{screen, wording};
use crate::words::{Language, tr};

/// Why a page's wish was not carried out.
pub enum Failure {
    Problem(Problem),
    /// The page may not see the game. This holds where it wanted to go, if that could be read.
    ShutOut(Option<Destination>),
    Removed,
    NoCookie,
    TooFast,
    TooManyTables,

    /// The page's own address opens nothing.
    Nowhere(BadAddress),
    /// The address that the page has chosen is no puzzle's.
    NoPuzzle(BadAddress),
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
        matches!(self, Self::ShutOut(_) | Self::Removed | Self::Nowhere(_))
    }

    pub fn message(&self, lang: Language) -> Message {
        let text = match self {
            Self::Problem(cause) => wording::problem(lang, cause),
            Self::ShutOut(Some(Destination::Discord(_))) => tr!(
                lang,
                "web-shut-out-of-discord",
                minutes = LINK_LASTS.as_mins(),
                hours = PASS_LASTS.as_hours()
            ),
            Self::ShutOut(Some(Destination::Table(_, None))) => tr!(lang, "web-no-seat"),
            Self::ShutOut(_) => tr!(lang, "web-link-void"),
            Self::Removed => tr!(lang, "web-removed"),

            Self::NoCookie => tr!(lang, "web-no-cookie"),
            Self::TooFast => tr!(lang, "web-too-fast"),
            Self::TooManyTables => tr!(lang, "web-too-many-tables"),

            Self::Nowhere(bad) | Self::NoPuzzle(bad) => screen::problem(lang, bad),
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
            Self::Problem(Problem::Unconfirmed(_)) => Message::Question { text },
            _ => Message::Refusal { text },
        }
    }
}
