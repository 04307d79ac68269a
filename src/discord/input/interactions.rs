//! Commands and presses: who made them, and what is needed to answer.

use serenity::all::Permissions;

use super::commands::options::Options;
use super::custom_id::{CustomId, Surface};
use super::events::{ApplicationId, Arrival, AttachmentId};
use super::permissions::{ChannelKind, NoThread, Permission};
use super::{BadInput, Call, Parsed, Source, commands, permissions, presses, wire};
use crate::discord::limits;
use crate::ids::{Edition, EventId, MessageId};
use crate::place::{Channel, Place};
use crate::service::{Caller, Consent, Languages, Locale, Role, WayIn};

/// Discord's numbers for the kinds of interaction.
const COMMAND: u32 = 2;
const PRESS: u32 = 3;
const AUTOCOMPLETE: u32 = 4;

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

/// `None` for a kind that the bot never offers.
pub fn read(event: wire::Interaction, arrival: Arrival) -> Option<Call> {
    let data = event.data.as_ref()?;
    let custom_id = data.custom_id.as_deref().and_then(CustomId::parse);
    let channel = event.channel.as_ref().map(|channel| channel.id);
    let channel = wire::channel(event.guild_id, event.channel_id.or(channel)?);
    let caller = caller(&event, channel, custom_id)?;
    let (kind, request) = match event.kind {
        COMMAND => {
            let largest_file = limits::file_bytes(event.attachment_size_limit);
            (
                InteractionKind::Command,
                commands::read(&Options::of(data), &caller.person, largest_file),
            )
        }
        AUTOCOMPLETE => (
            InteractionKind::Autocomplete,
            commands::read_unfinished(&Options::of(data)),
        ),
        PRESS => (
            kind_of_press(custom_id, event.message.as_ref()?),
            read_press(custom_id, data),
        ),
        _ => return None,
    };
    let channel_kind = event
        .channel
        .as_ref()
        .map_or(ChannelKind::Text, wire::Channel::kind);
    let allowed = event
        .app_permissions
        .filter(|_| caller.place.server().is_some());
    let is_on_public_message = event
        .message
        .as_ref()
        .is_some_and(|message| !message.is_private());
    let attachments = event
        .message
        .and_then(|message| message.attachments)
        .unwrap_or_default();
    let source = Source::Interaction(Interaction {
        id: EventId(event.id.0),
        application: ApplicationId(event.application_id.0),
        token: event.token,
        channel,
        kind,
        is_on_public_message,
        lacking: allowed.map(|allowed| permissions::lacking(allowed.permissions(), channel_kind)),
        channel_kind,
        why_no_thread: allowed.map_or(Some(NoThread::NotThatKind), |allowed| {
            permissions::why_no_thread(allowed.permissions(), channel_kind)
        }),
        attachments: attachments
            .iter()
            .map(|file| AttachmentId(file.id.0))
            .collect(),
        arrival,
    });
    Some(Call {
        caller,
        request,
        source,
    })
}

fn caller(
    event: &wire::Interaction,
    channel: Channel,
    custom_id: Option<CustomId>,
) -> Option<Caller> {
    let member = event.member.as_ref();
    let user = member
        .and_then(|member| member.user.as_ref())
        .or(event.user.as_ref())?;

    let permissions = member
        .and_then(|member| member.permissions)
        .map(wire::Number::permissions);
    let may = |permission| {
        permissions
            .unwrap_or_default()
            .intersects(permission | Permissions::ADMINISTRATOR)
    };
    Some(Caller {
        person: user.person(member),
        place: Place::Channel(channel),
        way_in: WayIn::Bot,
        role: match (
            may(Permissions::MANAGE_MESSAGES),
            may(Permissions::MANAGE_GUILD),
        ) {
            (true, true) => Role::Administrator,
            (true, false) => Role::Moderator,
            (false, true) => Role::Manager,
            (false, false) => Role::Member,
        },
        consent: custom_id.map_or(Consent::NotAsked, CustomId::consent),
        languages: Languages {
            own: event.locale.as_deref().and_then(Locale::new),
            server: event.guild_locale.as_deref().and_then(Locale::new),
        },
        event: Some(EventId(event.id.0)),
        pressed: event
            .message
            .as_ref()
            .map(|message| MessageId(message.id.0)),
    })
}

fn read_press(custom_id: Option<CustomId>, data: &wire::Data) -> Parsed {
    let value = data.values.iter().flatten().next();
    presses::read(
        custom_id.ok_or(BadInput::Unknown)?,
        value.map_or("", String::as_str),
    )
}

fn kind_of_press(custom_id: Option<CustomId>, message: &wire::PressedMessage) -> InteractionKind {
    match custom_id {
        Some(CustomId::Game(version, _)) if version.surface == Surface::Board => {
            InteractionKind::BoardPress {
                message: MessageId(message.id.0),
                // A slow phone may show a button that is older than the message.
                shows: edition_shown(message).unwrap_or(version.edition),
            }
        }
        Some(CustomId::Game(version, _)) if version.surface == Surface::Text => {
            InteractionKind::TextPress
        }
        Some(CustomId::Game(version, _)) if version.surface == Surface::Private => {
            InteractionKind::PrivatePress
        }
        _ => InteractionKind::SidePress,
    }
}

/// Every widget of a board names its edition.
fn edition_shown(board: &wire::PressedMessage) -> Option<Edition> {
    let row = board.components.as_ref()?.last()?;
    let widget = row.components.as_ref()?.first()?;
    match CustomId::parse(widget.custom_id.as_ref()?)? {
        CustomId::Game(version, _) => Some(version.edition),
        _ => None,
    }
}
