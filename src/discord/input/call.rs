//! A request, with who made it and what is needed to answer.

use std::time::{Duration, Instant};

use serenity::all::User;

use super::Parsed;
use super::permissions::{ChannelKind, NoThread, Permission};
use crate::discord::limits;
use crate::ids::GameId;
use crate::ids::{Edition, EventId, MessageId, UserId, id_types};
use crate::place::{Channel, Shard};
use crate::service::{Caller, Person};

id_types! {
    ApplicationId,
    AttachmentId,
}

/// A request, with who made it and where it came from.
pub struct Call {
    pub caller: Caller,
    pub request: Parsed,
    pub source: Source,
}

pub enum Source {
    Interaction(Interaction),
    Chat(ChatMessage),
}

#[derive(Clone, Copy)]
pub struct ChatMessage {
    pub id: MessageId,
    pub channel: Channel,
    /// Whether the message was said to the bot. Otherwise the bot only overheard it.
    pub is_addressed: bool,
}

/// How an event came.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub shard: Shard,
    /// The bot's own user, once Discord has named it.
    pub bot: Option<UserId>,
    pub at: Instant,
    /// If Discord is replaying what a shard missed, how long that shard has heard nothing.
    pub replayed_after: Option<Duration>,
}

/// A command or a press, with what is needed to answer it. It has no `Debug`, so that its token reaches no log.
pub struct Interaction {
    pub id: EventId,
    pub application: ApplicationId,
    pub token: String,
    pub channel: Channel,
    /// Whether the bot is not in the channel, so that nothing but answers to this interaction can be sent there.
    pub is_outside: bool,
    pub kind: InteractionKind,
    /// The game that a pressed control belongs to.
    pub game: Option<GameId>,
    /// The permissions that the bot lacks in the interaction's channel, where Discord has said.
    pub lacking: Option<Vec<Permission>>,
    pub channel_kind: ChannelKind,
    pub why_no_thread: Option<NoThread>,
    /// Whether the interaction is a press on a message that the whole channel sees.
    pub is_on_public_message: bool,
    /// The files of the pressed message.
    pub attachments: Vec<AttachmentId>,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InteractionKind {
    Command,
    Autocomplete,
    /// A press on a channel's board, which shows this edition of its game.
    BoardPress {
        message: MessageId,
        shows: Edition,
    },
    /// A press on a private board in words.
    TextPress,
    /// A press on a message about a private board, other than a board in words.
    PrivatePress,
    /// A press on a message that is no board, and is not about a private one.
    SidePress,
}

/// A user under the name that the channel sees.
pub(super) fn person(user: &User, nickname: Option<&str>) -> Person {
    let printable = nickname
        .unwrap_or(user.display_name())
        .chars()
        .filter(|c| !c.is_control());
    Person {
        user: UserId(user.id.get()),
        name: printable.take(limits::NAME_CHARACTERS).collect(),
    }
}
