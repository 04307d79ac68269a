//! What kind of game this is, and what follows from that.

use jiff::civil::Date;

use super::Origin;
use crate::place::{Channel, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    ServerChannel,
    DirectMessage,
    /// The bot can only answer there, so the game is untimed and pings nobody.
    OutsideChannel,
    WebTable,
    PrivateDaily,
    PrivateLevel,
    /// Any other puzzle that a guest plays alone.
    PrivatePuzzle,
}

impl Kind {
    pub fn of(place: Place, origin: Origin, daily: Option<Date>) -> Self {
        match (place, origin) {
            (Place::Channel(Channel { server: None, .. }), _) => Self::DirectMessage,
            (Place::Channel(_), _) => Self::ServerChannel,
            (Place::Outside(_), _) => Self::OutsideChannel,
            (Place::Table(_), _) => Self::WebTable,
            (Place::Private(_), Origin::Level(_)) => Self::PrivateLevel,
            (Place::Private(_), _) if daily.is_some() => Self::PrivateDaily,
            (Place::Private(_), _) => Self::PrivatePuzzle,
        }
    }

    /// Whether one person alone sees the game. Nobody joins, leaves or ends such a game, and it keeps a scorecard.
    pub fn is_private(self) -> bool {
        match self {
            Self::PrivateDaily | Self::PrivateLevel | Self::PrivatePuzzle => true,
            Self::ServerChannel | Self::DirectMessage | Self::OutsideChannel | Self::WebTable => {
                false
            }
        }
    }

    /// Whether there are others who could take a seat.
    pub fn takes_company(self) -> bool {
        matches!(
            self,
            Self::ServerChannel | Self::OutsideChannel | Self::WebTable
        )
    }

    /// Whether the bot can redraw the game's board, or ping its mover, with nobody asking.
    pub fn can_be_posted_to(self) -> bool {
        matches!(self, Self::ServerChannel | Self::DirectMessage)
    }

    /// Whether the game keeps others from starting one in its place, so that anyone may replace it once abandoned.
    pub fn occupies_a_channel(self) -> bool {
        matches!(
            self,
            Self::ServerChannel | Self::DirectMessage | Self::OutsideChannel
        )
    }

    /// Whether a further table can be opened beside the game.
    pub fn has_further_tables(self) -> bool {
        self == Self::ServerChannel
    }

    /// Whether the game's results enter a server's rankings by themselves. A private board's are copied there.
    pub fn ranks(self) -> bool {
        self == Self::ServerChannel
    }

    /// Whether the game's players are guests, who come by an invite.
    pub fn is_for_guests(self) -> bool {
        self == Self::WebTable
    }
}
