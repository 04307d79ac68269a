//! A request, with who made it and what is needed to answer.

use std::time::{Duration, Instant};

use serenity::all::User;

use super::Parsed;
use super::permissions::{ChannelKind, NoThread, Permission};
use crate::discord::limits;
use crate::ids::{Edition, EventId, MessageId, UserId, id_types};
use crate::place::{Channel, Shard};
use crate::service::{Caller, Person};

id_types! {
    ApplicationId,
    AttachmentId,
}

/// Someone asks for something.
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
    /// Otherwise the bot only overheard it.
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

/// It has no `Debug`, so that its token reaches no log.
pub struct Interaction {
    pub id: EventId,
    pub application: ApplicationId,
    pub token: String,
    pub channel: Channel,
    pub kind: InteractionKind,
    /// What the bot is not allowed in that channel, where Discord has said.
    pub lacking: Option<Vec<Permission>>,
    pub channel_kind: ChannelKind,
    pub why_no_thread: Option<NoThread>,
    /// It is a press on a message that the whole channel sees.
    pub is_on_public_message: bool,
    /// The files of the pressed message.
    pub attachments: Vec<AttachmentId>,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InteractionKind {
    Command,
    Autocomplete,
    /// On a board, which shows this edition of its game.
    BoardPress {
        message: MessageId,
        shows: Edition,
    },
    /// On a private board in words.
    TextPress,
    /// On any other message about a private board.
    PrivatePress,
    /// On any other message.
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
