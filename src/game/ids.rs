//! Numbers that must not be mixed up.

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

numbers! {
    /// A person, as the front end knows them.
    UserId,
    ServerId,
    /// A channel, a thread, a forum post or a direct message.
    ChannelId,
    MessageId,
    /// The interaction or message that asked for something. The same one acts only once.
    EventId,
    /// A person within one server. Games and results name players, so forgetting someone blanks one row.
    PlayerId,
    GameId,
    /// Rises whenever the buttons that are showing should stop working. A join or a hint leaves it.
    Revision,
    /// Rises with every saved change, so it orders the pictures of a game.
    Edition,
    /// Rises with every restart.
    AttemptNumber,
}

impl PlayerId {
    /// Someone who has never played here. Stored ids start at 1.
    pub const NOBODY: Self = Self(0);
}

impl Revision {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl AttemptNumber {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
