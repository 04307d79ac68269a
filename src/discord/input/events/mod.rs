//! Turns serenity's events into the bot's own.

mod chat;
mod fallback;
mod interactions;

use std::collections::HashSet;

use jiff::Timestamp;
use serenity::all::{self as model, Event, MessageFlags};

use super::{ApplicationId, Arrival, Call};
use crate::ids::RoleId;
use crate::ids::{ChannelId, MessageId, ServerId, UserId};
use crate::place::{Channel, Shard};
use crate::service::Locale;
use fallback::Recovered;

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

/// Where the bot is, and no longer is.
pub enum Presence {
    Ready {
        application: ApplicationId,
        servers: HashSet<ServerId>,
        shard: Shard,
        bot: UserId,
        /// Where this session can be taken up again.
        resume_url: String,
    },
    ServerPresent(ServerId, Option<Box<ServerFacts>>),
    RoleGone(ServerId, RoleId),
    ServerRemoved(ServerId),
    ChannelGone(Channel),
}

/// What Discord tells of a server, when the bot connects or is added.
pub struct ServerFacts {
    pub system_channel: Option<ChannelId>,
    pub joined_at: Timestamp,
    pub language: Option<Locale>,
    pub roles: Vec<RoleId>,
    /// Whether the session began without this server. The gateway's health fills that in.
    pub is_new: bool,
}

/// Reads one of serenity's events, or gives `None` for one that is of no concern to the bot.
pub fn read(event: Event, arrival: Arrival) -> Option<Incoming> {
    Some(Incoming::Presence(match event {
        Event::InteractionCreate(event) => {
            return interactions::read(event.interaction, arrival)
                .map(|call| Incoming::Call(Box::new(call)));
        }
        Event::MessageCreate(event) => return read_message(&event.message, arrival),
        Event::Ready(model::ReadyEvent { ready, .. }) => Presence::Ready {
            application: ApplicationId(ready.application.id.get()),
            servers: ready
                .guilds
                .iter()
                .map(|guild| ServerId(guild.id.get()))
                .collect(),
            shard: arrival.shard,
            bot: UserId(ready.user.id.get()),
            resume_url: ready.resume_gateway_url,
        },
        Event::GuildCreate(model::GuildCreateEvent { guild, .. }) => {
            let facts = ServerFacts {
                system_channel: guild.system_channel_id.map(|id| ChannelId(id.get())),
                joined_at: Timestamp::from_second(guild.joined_at.unix_timestamp())
                    .unwrap_or_default(),
                language: Locale::new(&guild.preferred_locale),
                roles: guild.roles.keys().map(|id| RoleId(id.get())).collect(),
                is_new: false,
            };
            Presence::ServerPresent(ServerId(guild.id.get()), Some(Box::new(facts)))
        }
        Event::GuildRoleDelete(event) => {
            Presence::RoleGone(ServerId(event.guild_id.get()), RoleId(event.role_id.get()))
        }
        // A server that is unavailable is only having an outage.
        Event::GuildDelete(event) if !event.guild.unavailable => {
            Presence::ServerRemoved(ServerId(event.guild.id.get()))
        }
        Event::ChannelDelete(event) => {
            Presence::ChannelGone(channel(Some(event.channel.guild_id), event.channel.id))
        }
        Event::ThreadDelete(event) => {
            Presence::ChannelGone(channel(Some(event.thread.guild_id), event.thread.id))
        }
        Event::Unknown(unparsed) => match fallback::recover(unparsed)? {
            Recovered::Event(event) => return read(*event, arrival),
            Recovered::Presence(presence) => presence,
        },
        _ => return None,
    }))
}

fn read_message(message: &model::Message, arrival: Arrival) -> Option<Incoming> {
    (!is_private(message)).then(|| Incoming::Message {
        channel: ChannelId(message.channel_id.get()),
        id: MessageId(message.id.get()),
        call: arrival
            .bot
            .and_then(|bot| chat::read(message, bot))
            .map(Box::new),
    })
}

/// Whether a message is one of the bot's answers that only one person sees.
fn is_private(message: &model::Message) -> bool {
    message
        .flags
        .unwrap_or_default()
        .contains(MessageFlags::EPHEMERAL)
}

fn channel(guild: Option<model::GuildId>, id: model::ChannelId) -> Channel {
    Channel {
        server: guild.map(|id| ServerId(id.get())),
        id: ChannelId(id.get()),
    }
}
