//! Turns serenity's events into the bot's own.

mod chat;
mod fallback;
mod interactions;

use std::collections::HashSet;

use serenity::all::{self as model, Event, MessageFlags};

use super::{ApplicationId, Arrival, Call};
use crate::ids::{ChannelId, MessageId, ServerId, UserId};
use crate::place::{Channel, Shard};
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
    ServerPresent(ServerId),
    ServerRemoved(ServerId),
    ChannelGone(Channel),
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
        Event::GuildCreate(event) => Presence::ServerPresent(ServerId(event.guild.id.get())),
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
