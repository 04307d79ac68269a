//! The keys that rows are found by.

use crate::id::id_types;

id_types! {
    /// A person, as the front end knows them.
    UserId,
    ServerId,
    /// A channel, a thread, a forum post or a direct message.
    ChannelId,
    MessageId,
    /// The interaction or message that asked for something. The same one acts only once.
    EventId,
    GameId,
/// A table in the browser. It is random, so that it says nothing of the others.
TableId,
    /// Rises with every saved change, so it orders the pictures of a game.
    Edition,
    NoticeId,
}

impl UserId {
    /// No id of Discord's has this bit.
    const GUEST: u64 = 1 << 63;

    /// A visitor of whom nothing is stored.
    pub const STRANGER: Self = Self(Self::GUEST);

    pub fn guest(random: u64) -> Self {
        Self(random | Self::GUEST)
    }

    pub fn is_guest(self) -> bool {
        self.0 & Self::GUEST != 0
    }
}

/// What is stored in a secret's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretHash(pub [u8; 32]);
