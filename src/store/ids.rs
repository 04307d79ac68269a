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
    /// Rises with every saved change, so it orders the pictures of a game.
    Edition,
    NoticeId,
}
