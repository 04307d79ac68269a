//! Numbers that must not be mixed up.

/// Makes a type of its own for each name.
macro_rules! id_types {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

pub(crate) use id_types;

id_types! {
    /// A person, as the front end knows them.
    UserId,
    ServerId,
    /// A channel, a thread, a forum post or a direct message.
    ChannelId,
    MessageId,
    RoleId,
    /// The interaction or message that asked for something. The same one acts only once.
    EventId,
    GameId,
/// A table in the browser. It is random, so that it says nothing of the others.
TableId,
    /// A number that rises with every saved change, so it orders the pictures of a game.
    Edition,
    NoticeId,
}

impl UserId {
    /// The bit that marks a guest's id. No id of Discord's has it.
    const GUEST: u64 = 1 << 63;

    pub fn guest(random: u64) -> Self {
        Self(random | Self::GUEST)
    }
}
