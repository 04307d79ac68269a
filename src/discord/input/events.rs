//! Turns serenity's events into the bot's own. Chat that is no move ends here.

use std::collections::HashSet;
use std::time::Instant;

use serenity::all::{
    self as discord, ActionRowComponent, ApplicationId, ButtonKind, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, Event, Interaction, Member, MessageType,
    Permissions, ShardInfo,
};

use crate::discord::control::{Control, Surface};
use crate::discord::delivery::interaction::{Kind, Ticket};
use crate::discord::input::commands;
use crate::discord::input::options::{Options, person};
use crate::discord::input::request::{Ask, BadInput, Parsed};
use crate::discord::limits;
use crate::game::Action;
use crate::puzzle::notation::Typed;
use crate::service::{Caller, ChannelId, Edition, EventId, MessageId, Place, ServerId, Target};

/// The events that the bot acts on, which it is worth a warning to lose.
const NEEDED: [&str; 6] = [
    "READY",
    "INTERACTION_CREATE",
    "MESSAGE_CREATE",
    "GUILD_DELETE",
    "CHANNEL_DELETE",
    "THREAD_DELETE",
];

pub enum Incoming {
    Call(Caller, Parsed, Source),
    News(News),
}

pub enum News {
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
    /// With what the bot may do in that channel.
    Interaction(Ticket, Origin, Option<Permissions>),
    Chat(MessageId, Heard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    /// With the edition of the game that the message shows.
    Board(MessageId, Edition),
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Addressed,
    Overheard,
}

/// `me` is the bot's own user.
pub fn read(event: Event, me: u64) -> Option<Incoming> {
    let news = |news| Some(Incoming::News(news));
    match event {
        Event::InteractionCreate(event) => match event.interaction {
            Interaction::Command(interaction) => Some(command(interaction, Kind::Command)),
            Interaction::Autocomplete(interaction) => {
                Some(command(interaction, Kind::Autocomplete))
            }
            Interaction::Component(interaction) => Some(component(interaction)),
            _ => None,
        },
        Event::MessageCreate(event) => chat(&event.message, me),
        Event::Ready(event) => news(News::Ready {
            application: event.ready.application.id,
            servers: event
                .ready
                .guilds
                .iter()
                .map(|guild| ServerId(guild.id.get()))
                .collect(),
            shard: event.ready.shard,
        }),
        Event::GuildCreate(event) => news(News::ServerPresent(ServerId(event.guild.id.get()))),
        // An unavailable server is having an outage.
        Event::GuildDelete(event) if !event.guild.unavailable => {
            news(News::ServerRemoved(ServerId(event.guild.id.get())))
        }
        Event::ChannelDelete(event) => news(News::ChannelGone(place(
            Some(event.channel.guild_id),
            event.channel.id,
        ))),
        Event::ThreadDelete(event) => news(News::ChannelGone(place(
            Some(event.thread.guild_id),
            event.thread.id,
        ))),
        Event::Unknown(event) if NEEDED.contains(&event.kind.as_str()) => {
            tracing::warn!("dropped a {} event that could not be parsed", event.kind);
            None
        }
        _ => None,
    }
}

fn place(server: Option<discord::GuildId>, channel: discord::ChannelId) -> Place {
    Place {
        server: server.map(|id| ServerId(id.get())),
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

fn command(interaction: CommandInteraction, kind: Kind) -> Incoming {
    let CommandInteraction {
        id,
        application_id: application,
        token,
        user,
        member,
        data,
        ..
    } = interaction;
    let (id, options) = (EventId(id.get()), Options::of(&data));
    let caller = caller(
        &user,
        member.as_deref(),
        place(interaction.guild_id, interaction.channel_id),
        id,
    );
    let ask = match kind {
        Kind::Autocomplete => commands::read_unfinished(&options),
        _ => commands::read(
            &options,
            &caller.person,
            limits::file_bytes(interaction.attachment_size_limit),
        ),
    };
    let ticket = Ticket {
        id,
        application,
        token,
        kind,
        arrived: Instant::now(),
    };
    Incoming::Call(
        caller,
        ask,
        Source::Interaction(ticket, Origin::Command, interaction.app_permissions),
    )
}

fn component(interaction: ComponentInteraction) -> Incoming {
    let ComponentInteraction {
        id,
        application_id: application,
        token,
        user,
        member,
        data,
        message,
        ..
    } = interaction;
    let (id, control) = (EventId(id.get()), Control::parse(&data.custom_id));
    let caller = caller(
        &user,
        member.as_ref(),
        place(interaction.guild_id, interaction.channel_id),
        id,
    );
    let choice = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().map_or("", String::as_str)
        }
        _ => "",
    };
    let origin = match control {
        Some(Control::Game(version, _)) if version.surface == Surface::Board => Origin::Board(
            MessageId(message.id.get()),
            edition_shown(&message).unwrap_or(version.edition),
        ),
        _ => Origin::Aside,
    };
    let ask = control
        .ok_or(BadInput::Unknown)
        .and_then(|control| Ask::of_control(control, choice));
    let ticket = Ticket {
        id,
        application,
        token,
        kind: Kind::Component,
        arrived: Instant::now(),
    };
    Incoming::Call(
        caller,
        ask,
        Source::Interaction(ticket, origin, interaction.app_permissions),
    )
}

/// The message may be newer than the button that a slow phone was still showing.
fn edition_shown(message: &discord::Message) -> Option<Edition> {
    let ActionRowComponent::Button(button) = message.components.last()?.components.first()? else {
        return None;
    };
    let ButtonKind::NonLink { custom_id, .. } = &button.data else {
        return None;
    };
    let Control::Game(version, _) = Control::parse(custom_id)? else {
        return None;
    };
    Some(version.edition)
}

fn chat(message: &discord::Message, me: u64) -> Option<Incoming> {
    let is_written = matches!(
        message.kind,
        MessageType::Regular | MessageType::InlineReply
    );
    if message.author.bot
        || message.webhook_id.is_some()
        || !is_written
        || message.content.is_empty()
    {
        return None;
    }
    let mentions = [format!("<@{me}>"), format!("<@!{me}>")];
    let text = mentions
        .iter()
        .fold(message.content.clone(), |text, mention| {
            text.replace(mention, " ")
        });
    let opens_with_mention = mentions
        .iter()
        .any(|mention| message.content.trim_start().starts_with(mention));
    let (ask, heard) = if opens_with_mention || message.guild_id.is_none() {
        (Ask::jump(Target::Channel, &text), Heard::Addressed)
    } else {
        let heard = if text == message.content {
            Heard::Overheard
        } else {
            Heard::Addressed
        };
        (
            Ok(Ask::Act(
                Target::Channel,
                Action::TypedJumps(Typed::overheard(&text)?),
            )),
            heard,
        )
    };
    let caller = Caller {
        person: person(
            &message.author,
            message
                .member
                .as_ref()
                .and_then(|member| member.nick.as_deref()),
        ),
        place: place(message.guild_id, message.channel_id),
        is_moderator: false,
        is_manager: false,
        event: Some(EventId(message.id.get())),
    };
    Some(Incoming::Call(
        caller,
        ask,
        Source::Chat(MessageId(message.id.get()), heard),
    ))
}
