//! Who asks, where, and about which game.

use super::Locale;
use crate::game::{Actor, Revision};
use crate::ids::{EventId, GameId, MessageId, UserId};
use crate::place::Place;
use crate::store::{GameRow, PlayerRow};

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
    pub way_in: WayIn,
    pub role: Role,
    pub consent: Consent,
    /// The interaction or message by which they ask. The same one acts only once.
    pub event: Option<EventId>,
    /// The message whose button they pressed.
    pub pressed: Option<MessageId>,
    pub languages: Languages,
}

/// How a caller has reached the service.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    /// They use the bot, whose answer also shows the channel what they did.
    Bot,
    /// They are one of the bot's people, in a browser that holds a pass to one game.
    Pass,
    /// They are in a browser that has only a cookie.
    Guest,
    Terminal,
}

/// What a caller may do beyond playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Member,
    /// They may do in any game whatever its host may.
    Moderator,
    /// They may change the server's settings and rankings.
    Manager,
    /// They are both a moderator and a manager.
    Administrator,
}

/// Whether a request comes with a yes to the question that it would bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

impl WayIn {
    pub fn is_browser(self) -> bool {
        matches!(self, Self::Pass | Self::Guest)
    }
}

impl Role {
    pub fn moderates(self) -> bool {
        matches!(self, Self::Moderator | Self::Administrator)
    }

    pub fn manages(self) -> bool {
        matches!(self, Self::Manager | Self::Administrator)
    }
}

/// The caller's language and their server's, as far as a request tells of them.
#[derive(Clone, Debug, Default)]
pub struct Languages {
    pub own: Option<Locale>,
    pub server: Option<Locale>,
}

impl Caller {
    /// An ordinary member, who has been asked nothing yet.
    pub fn new(person: Person, place: Place, way_in: WayIn) -> Self {
        Self {
            person,
            place,
            way_in,
            role: Role::Member,
            consent: Consent::NotAsked,
            event: None,
            pressed: None,
            languages: Languages::default(),
        }
    }

    pub fn has_agreed(&self) -> bool {
        self.consent == Consent::Given
    }

    /// Whether help may go ahead with no question. A guest is in no ranking, so it costs them nothing.
    pub(super) fn accepts_help(&self) -> bool {
        self.has_agreed() || self.way_in == WayIn::Guest
    }

    /// Who they are in this game. Nothing is stored about them.
    pub(super) fn actor_in(&self, row: &GameRow) -> Actor {
        let own = row
            .players
            .values()
            .find(|player| player.user == self.person.user);
        Actor {
            player: own.map_or_else(|| row.game.unused_id(), |player| player.id),
            is_moderator: self.role.moderates(),
            is_marked: false,
        }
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
