//! Where games are played.

use crate::ids::{ChannelId, ServerId, TableId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A channel, which has at most one open game.
    Channel(Channel),
    /// A channel that the bot is not in: a group DM, a DM between friends, or one of a server that has not added it.
    /// Someone there has installed the app for themselves. It belongs to no server.
    Outside(ChannelId),
    /// One person's own boards, which belong to no server and follow them everywhere.
    Private(UserId),
    /// A table at which guests play in their browsers. It has at most one open game, and no server.
    Table(TableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    /// The channel's server, or `None` in a direct message.
    pub server: Option<ServerId>,
    pub id: ChannelId,
}

impl Place {
    /// Where in Discord people talk here, whether or not the bot can write there.
    pub fn chat(self) -> Option<Channel> {
        match self {
            Self::Outside(id) => Some(Channel { server: None, id }),
            other => other.channel(),
        }
    }

    pub fn is_outside(self) -> bool {
        matches!(self, Self::Outside(_))
    }

    /// The channel, if the bot can write to it. Whatever uses a channel's routes asks this.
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

/// A share of the servers that is heard, or not, as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const ALL: Self = Self { index: 0, count: 1 };

    /// Whether this shard hears a server, by Discord's rule, which the store repeats in SQL.
    /// Direct messages go to the first shard.
    pub fn serves(self, server: Option<ServerId>) -> bool {
        let id = server.map_or(0, |server| server.0);
        (id >> 22) % u64::from(self.count) == u64::from(self.index)
    }
}
