//! Who asks, where, and about which game.

use super::{Locale, Problem, Result};
use crate::game::Revision;
use crate::ids::{EventId, GameId, MessageId, ServerId, UserId};
use crate::place::Place;
use crate::store::PlayerRow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub user: UserId,
    pub name: String,
}

impl Person {
    pub(super) fn of(row: PlayerRow) -> Self {
        Self {
            user: row.user,
            name: row.name,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub person: Person,
    /// Where they ask, which is never a private board.
    pub place: Place,
    /// May manage messages.
    pub is_moderator: bool,
    /// May manage the server.
    pub is_manager: bool,
    /// With this request they accept what help does to their record.
    pub confirms_help: bool,
    /// If so, nothing that answers them updates the channel's board.
    pub is_in_browser: bool,
    pub event: Option<EventId>,
    /// The message whose button they pressed.
    pub pressed: Option<MessageId>,
    pub languages: Languages,
}

/// As far as a request tells of them.
#[derive(Clone, Debug, Default)]
pub struct Languages {
    pub own: Option<Locale>,
    pub server: Option<Locale>,
}

impl Caller {
    pub fn server(&self) -> Result<ServerId> {
        self.place.server().ok_or(Problem::ServerOnly)
    }

    pub fn managed_server(&self) -> Result<ServerId> {
        let server = self.server()?;
        self.is_manager.then_some(server).ok_or(Problem::NotManager)
    }
}

/// Which game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Whichever is open in the caller's channel.
    Channel,
    /// The same, or else as [`Self::Latest`].
    Watching,
    /// As [`Self::Playing`], or else the last game that was closed in the channel.
    /// That one also goes before a private board that has not been touched since.
    Latest,
    /// The channel's, if the caller sits or helps there. Else the private board that they last opened in it.
    Jumping,
    /// The same, but a host or a moderator also means the channel's.
    Playing,
    /// This one if it is private. A channel may have gone on to another.
    Following(GameId),
    Game(GameId),
    /// This one, provided that it has not moved on.
    Revision(GameId, Revision),
}
