//! Where games are played.

use super::{ChannelId, ServerId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// It has at most one open game.
    Channel(Channel),
    /// One person's own boards, which belong to no server and follow them everywhere.
    Private(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub id: ChannelId,
}

impl Place {
    pub fn channel(self) -> Option<Channel> {
        match self {
            Self::Channel(channel) => Some(channel),
            Self::Private(_) => None,
        }
    }

    pub fn server(self) -> Option<ServerId> {
        self.channel()?.server
    }

    pub fn owner(self) -> Option<UserId> {
        match self {
            Self::Private(owner) => Some(owner),
            Self::Channel(_) => None,
        }
    }
}
