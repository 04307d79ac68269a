//! Turns serenity's events into the bot's own.

use std::collections::HashSet;
use std::time::Instant;

use serenity::all::{
    self as discord, ActionRowComponent, ApplicationId, ButtonKind, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, Event, Member, Permissions, ShardInfo,
};

use super::options::{Options, person};
use super::{BadInput, Parsed, chat, commands, presses};
use crate::discord::control::{Control, Surface};
use crate::discord::limits;
use crate::service::{Caller, ChannelId, Edition, EventId, MessageId, Place, ServerId, UserId};

/// The events that the bot acts on, so that losing one is worth a warning.
const NEEDED: [&str; 6] = [
    "READY",
    "INTERACTION_CREATE",
    "MESSAGE_CREATE",
    "GUILD_DELETE",
    "CHANNEL_DELETE",
    "THREAD_DELETE",
];

pub enum Incoming {
    Call(Box<Call>),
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
        shard: Option<ShardInfo>,
    },
    ServerPresent(ServerId),
    ServerRemoved(ServerId),
    ChannelGone(Place),
}

pub enum Source {
    Interaction(Interaction),
    Chat(ChatMessage),
}

/// What is needed to answer an interaction. It has no `Debug`, so that its token reaches no log.
pub struct Interaction {
    pub id: EventId,
    pub application: ApplicationId,
    pub token: String,
    pub kind: InteractionKind,
    /// What the bot may do in that channel.
    pub allowed: Option<Permissions>,
    pub arrived: Instant,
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
    /// On any other message.
    SidePress,
}

#[derive(Clone, Copy)]
pub struct ChatMessage {
    pub id: MessageId,
    /// Otherwise the bot only overheard it.
    pub is_addressed: bool,
}

pub fn read(event: Event, bot: UserId, arrived: Instant) -> Option<Incoming> {
    let call = match event {
        Event::InteractionCreate(event) => match event.interaction {
            discord::Interaction::Command(used) => command(used, InteractionKind::Command, arrived),
            discord::Interaction::Autocomplete(used) => {
                command(used, InteractionKind::Autocomplete, arrived)
            }
            discord::Interaction::Component(pressed) => press(pressed, arrived),
            _ => return None,
        },
        Event::MessageCreate(event) => chat::read(&event.message, bot)?,
        Event::Unknown(event) if NEEDED.contains(&event.kind.as_str()) => {
            tracing::warn!("dropped a {} event that could not be parsed", event.kind);
            return None;
        }
        other => return presence(other).map(Incoming::Presence),
    };
    Some(Incoming::Call(Box::new(call)))
}

fn presence(event: Event) -> Option<Presence> {
    Some(match event {
        Event::Ready(event) => Presence::Ready {
            application: event.ready.application.id,
            servers: event
                .ready
                .guilds
                .iter()
                .map(|guild| server(guild.id))
                .collect(),
            shard: event.ready.shard,
        },
        Event::GuildCreate(event) => Presence::ServerPresent(server(event.guild.id)),
        // An unavailable server is having an outage.
        Event::GuildDelete(event) if !event.guild.unavailable => {
            Presence::ServerRemoved(server(event.guild.id))
        }
        Event::ChannelDelete(event) => {
            Presence::ChannelGone(place(Some(event.channel.guild_id), event.channel.id))
        }
        Event::ThreadDelete(event) => {
            Presence::ChannelGone(place(Some(event.thread.guild_id), event.thread.id))
        }
        _ => return None,
    })
}

fn server(guild: discord::GuildId) -> ServerId {
    ServerId(guild.get())
}

pub(super) fn place(guild: Option<discord::GuildId>, channel: discord::ChannelId) -> Place {
    Place {
        server: guild.map(server),
        channel: ChannelId(channel.get()),
    }
}

fn caller(user: &discord::User, member: Option<&Member>, place: Place, event: EventId) -> Caller {
    let permissions = member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    let may = |permission| permissions.intersects(permission | Permissions::ADMINISTRATOR);
    Caller {
        person: person(user, member.and_then(|member| member.nick.as_deref())),
        place,
        is_moderator: may(Permissions::MANAGE_MESSAGES),
        is_manager: may(Permissions::MANAGE_GUILD),
        event: Some(event),
    }
}

fn command(used: CommandInteraction, kind: InteractionKind, arrived: Instant) -> Call {
    let id = EventId(used.id.get());
    let place = place(used.guild_id, used.channel_id);
    let caller = caller(&used.user, used.member.as_deref(), place, id);
    let options = Options::of(&used.data);
    let request = if kind == InteractionKind::Autocomplete {
        commands::read_unfinished(&options)
    } else {
        let largest_file = limits::file_bytes(used.attachment_size_limit);
        commands::read(&options, &caller.person, largest_file)
    };
    let source = Source::Interaction(Interaction {
        id,
        application: used.application_id,
        token: used.token,
        kind,
        allowed: used.app_permissions,
        arrived,
    });
    Call {
        caller,
        request,
        source,
    }
}

fn press(pressed: ComponentInteraction, arrived: Instant) -> Call {
    let id = EventId(pressed.id.get());
    let place = place(pressed.guild_id, pressed.channel_id);
    let caller = caller(&pressed.user, pressed.member.as_ref(), place, id);
    let control = Control::parse(&pressed.data.custom_id);
    let value = match &pressed.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().map_or("", String::as_str)
        }
        _ => "",
    };
    let request = control.map_or(Err(BadInput::Unknown), |control| {
        presses::read(control, value)
    });
    let kind = match control {
        Some(Control::Game(version, _)) if version.surface == Surface::Board => {
            InteractionKind::BoardPress {
                message: MessageId(pressed.message.id.get()),
                // A slow phone may show a button that is older than the message.
                shows: edition_shown(&pressed.message).unwrap_or(version.edition),
            }
        }
        _ => InteractionKind::SidePress,
    };
    let source = Source::Interaction(Interaction {
        id,
        application: pressed.application_id,
        token: pressed.token,
        kind,
        allowed: pressed.app_permissions,
        arrived,
    });
    Call {
        caller,
        request,
        source,
    }
}

/// Every button of a board names its edition, and the last row is always buttons.
fn edition_shown(board: &discord::Message) -> Option<Edition> {
    if let ActionRowComponent::Button(button) = board.components.last()?.components.first()?
        && let ButtonKind::NonLink { custom_id, .. } = &button.data
        && let Control::Game(version, _) = Control::parse(custom_id)?
    {
        return Some(version.edition);
    }
    None
}
