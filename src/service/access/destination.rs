//! Where a browser wants to go, and how a link says so.
//!
//! That is in the link's fragment, which no preview, proxy or log ever sees.

use crate::game::Challenge;
use crate::ids::{GameId, TableId};
use crate::service::Secret;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The game that the visitor left, or else a new one.
    Latest,
    /// The table that the visitor opened themselves if they sit there alone, or else a new one.
    Own,
    /// A web table, with the secret of an invite, which its team can do without.
    Table(TableId, Option<Secret>),
    /// The visitor's game in Discord, with the link that opens it unless that is spent.
    Discord(Option<Secret>),
    /// The visitor's private board for this challenge. Its link's path says so, and it has no fragment.
    /// A solved level or puzzle starts afresh, unless it is the game that the page has been showing.
    Private(Challenge, Option<GameId>),
}

impl Destination {
    /// Reads a link's fragment. Returns `None` for one that has been altered or cut short.
    pub fn read(fragment: &str) -> Option<Self> {
        let table = |digits| u64::from_str_radix(digits, 16).ok().map(TableId);
        let destination = match fragment.split(['=', '.']).collect::<Vec<_>>()[..] {
            ["table", id] => Self::Table(table(id)?, None),
            ["table", id, secret] => Self::Table(table(id)?, Some(Secret::read(secret)?)),
            ["pass", secret] => Self::Discord(Some(Secret::read(secret)?)),
            ["discord"] => Self::Discord(None),
            ["own"] => Self::Own,
            _ => Self::Latest,
        };
        (destination.fragment() == fragment).then_some(destination)
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Latest | Self::Private(..) => String::new(),
            Self::Own => "own".into(),
            Self::Table(TableId(id), None) => format!("table={id:x}"),
            Self::Table(TableId(id), Some(secret)) => format!("table={id:x}.{}", secret.reveal()),
            Self::Discord(None) => "discord".into(),
            Self::Discord(Some(secret)) => format!("pass={}", secret.reveal()),
        }
    }

    pub fn link(self, origin: &str) -> String {
        format!("{origin}/#{}", self.fragment())
    }
}
