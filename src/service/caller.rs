//! Who asks, where, and about which game.

use super::{Locale, UtcOffset};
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
    /// Where the caller asks. Only a guest asks at a private board, since they have no channel.
    pub place: Place,
    pub way_in: WayIn,
    pub role: Role,
    pub consent: Consent,
    /// The interaction or message by which the caller asks. The same one acts only once.
    pub event: Option<EventId>,
    /// The message whose button the caller pressed.
    pub pressed: Option<MessageId>,
    pub languages: Languages,
    /// The offset that gives a guest's date. Everyone else goes by their server's calendar.
    pub utc_offset: UtcOffset,
}

/// How a caller has reached the service.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    /// The caller uses the bot, whose answer also shows the channel what they did.
    Bot,
    /// The caller is one of the bot's people, in a browser that holds a pass to one game.
    Pass,
    /// The caller is in a browser that has only a cookie.
    Guest,
    Terminal,
}

/// What a caller may do beyond playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Member,
    /// A moderator may do in any game whatever its host may.
    Moderator,
    /// A manager may change the server's settings and rankings.
    Manager,
    /// An administrator is both a moderator and a manager.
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
            utc_offset: UtcOffset::default(),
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
    /// The game that is open in the caller's channel.
    Channel,
    /// The game that is open in the caller's channel, or else the one that [`Self::Latest`] means.
    Watching,
    /// The game that [`Self::Playing`] means, or else the last one that was closed in the channel.
    /// That closed game also goes before a private board that has not been touched since.
    Latest,
    /// The channel's game, if the caller sits or helps there.
    /// Otherwise it is the private board that they last opened in the channel, if there is one.
    Jumping,
    /// The game that [`Self::Jumping`] means, except that a host or a moderator also means the channel's.
    Playing,
    /// This game if it is private, or else the channel's latest, since a channel may have gone on to another.
    Following(GameId),
    Game(GameId),
    /// This game, provided that it is still at this revision.
    Revision(GameId, Revision),
}
