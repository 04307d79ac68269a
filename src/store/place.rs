//! Where games are played.

use super::{ChannelId, ServerId, TableId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// It has at most one open game.
    Channel(Channel),
    /// One person's own boards, which belong to no server and follow them everywhere.
    Private(UserId),
    /// Guests play there in their browsers. It has at most one open game, and no server.
    Table(TableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub id: ChannelId,
}

impl Place {
    pub fn channel(self) -> Option<Channel> {
        match self {
            Self::Channel(channel) => Some(channel),
            _ => None,
        }
    }

    pub fn server(self) -> Option<ServerId> {
        self.channel()?.server
    }

    pub fn table(self) -> Option<TableId> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn owner(self) -> Option<UserId> {
        match self {
            Self::Private(owner) => Some(owner),
            _ => None,
        }
    }
}
