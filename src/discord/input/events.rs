//! Turns Discord's events into the bot's own.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde_json::from_str;

use super::interactions::Interaction;
use super::{Parsed, chat, interactions, wire};
use crate::ids::{ChannelId, MessageId, ServerId, UserId, id_types};
use crate::place::{Channel, Shard};
use crate::service::Caller;

id_types! {
    ApplicationId,
    AttachmentId,
}

pub enum Incoming {
    Call(Box<Call>),
    /// Any message in a channel. It may be a call too.
    Message {
        channel: ChannelId,
        id: MessageId,
        call: Option<Box<Call>>,
    },
    Presence(Presence),
}

/// Someone asks for something.
pub struct Call {
    pub caller: Caller,
    pub request: Parsed,
    pub source: Source,
}

/// Where the bot is, and no longer is.
pub enum Presence {
    Ready {
        application: ApplicationId,
        servers: HashSet<ServerId>,
        shard: Shard,
    },
    ServerPresent(ServerId),
    ServerRemoved(ServerId),
    ChannelGone(Channel),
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
    /// The bot's own user.
    pub bot: UserId,
    pub at: Instant,
    /// If Discord is replaying what a shard missed, how long that shard has heard nothing.
    pub replayed_after: Option<Duration>,
}

pub fn read(kind: &str, json: &str, arrival: Arrival) -> Option<Incoming> {
    parse(kind, json, arrival).unwrap_or_else(|error| {
        // What it quotes could be a token or chat.
        let reason = error.to_string();
        let reason = reason.split('"').next().unwrap_or_default();
        tracing::warn!("dropped a {kind} event that could not be parsed: {reason}");
        None
    })
}

fn parse(kind: &str, json: &str, arrival: Arrival) -> serde_json::Result<Option<Incoming>> {
    Ok(match kind {
        "INTERACTION_CREATE" => {
            interactions::read(from_str(json)?, arrival).map(|call| Incoming::Call(Box::new(call)))
        }
        "MESSAGE_CREATE" => {
            let message: wire::ChatMessage = from_str(json)?;
            (!message.is_private()).then(|| Incoming::Message {
                channel: ChannelId(message.channel_id.0),
                id: MessageId(message.id.0),
                call: chat::read(&message, arrival.bot).map(Box::new),
            })
        }
        _ => presence(kind, json, arrival.shard)?.map(Incoming::Presence),
    })
}

fn presence(kind: &str, json: &str, shard: Shard) -> serde_json::Result<Option<Presence>> {
    Ok(Some(match kind {
        "READY" => {
            let ready: wire::Ready = from_str(json)?;
            Presence::Ready {
                application: ApplicationId(ready.application.id.0),
                servers: ready
                    .guilds
                    .iter()
                    .map(|guild| ServerId(guild.id.0))
                    .collect(),
                shard,
            }
        }
        "GUILD_CREATE" => Presence::ServerPresent(ServerId(from_str::<wire::Guild>(json)?.id.0)),
        "GUILD_DELETE" => match from_str(json)? {
            // It is having an outage.
            wire::Guild {
                unavailable: Some(true),
                ..
            } => return Ok(None),
            wire::Guild { id, .. } => Presence::ServerRemoved(ServerId(id.0)),
        },
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let channel: wire::Channel = from_str(json)?;
            Presence::ChannelGone(wire::channel(channel.guild_id, channel.id))
        }
        _ => return Ok(None),
    }))
}
