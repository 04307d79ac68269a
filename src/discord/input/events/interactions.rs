//! Commands and presses: who made them, and what is needed to answer.

use serenity::all::{
    self as model, ActionRowComponent, ButtonKind, ChannelType, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, Member, Message, Permissions,
};

use super::{channel, is_private};
use crate::discord::input::call::person;
use crate::discord::input::commands::options::Options;
use crate::discord::input::custom_id::{CustomId, Surface};
use crate::discord::input::permissions::{self, ChannelKind, NoThread};
use crate::discord::input::{
    ApplicationId, Arrival, AttachmentId, BadInput, Call, Interaction, InteractionKind, Source,
    commands, presses,
};
use crate::discord::limits;
use crate::ids::ChannelId;
use crate::ids::{Edition, EventId, MessageId};
use crate::place::Channel;
use crate::place::Place;
use crate::service::{Caller, Consent, Languages, Locale, Role, WayIn};

/// Reads the caller and the interaction from the fields that commands and presses share.
/// Serenity has a type for each, and no trait for both.
macro_rules! read_shared {
    ($event:expr, $kind:expr, $arrival:expr) => {{
        let event = $event;
        let place = place(event.guild_id, event.channel_id, &event.authorizing_integration_owners);
        let member: Option<&Member> = event.member.as_ref().map(std::borrow::Borrow::borrow);
        // Outside, a name is stored for every such channel at once, and a nickname stays in its server.
        let nickname = member.filter(|_| !place.is_outside()).and_then(|member| member.nick.as_deref());
        let caller = Caller {
            role: role(member),
            event: Some(EventId(event.id.get())),
            languages: Languages {
                own: Locale::new(&event.locale),
                server: event.guild_locale.as_deref().and_then(Locale::new),
            },
            ..Caller::new(
                person(&event.user, nickname),
                place,
                WayIn::Bot,
            )
        };
        let channel_kind = match place {
            Place::Outside(_) => ChannelKind::Other,
            _ => channel_kind(event.channel.as_ref()),
        };
        let allowed = place.server().and(event.app_permissions);
        let interaction = Interaction {
            id: EventId(event.id.get()),
            application: ApplicationId(event.application_id.get()),
            token: event.token.clone(),
            channel: Channel {
                server: place.server(),
                id: ChannelId(event.channel_id.get()),
            },
            is_outside: place.is_outside(),
            kind: $kind,
            game: None,
            lacking: allowed.map(|allowed| permissions::lacking(allowed, channel_kind)),
            channel_kind,
            why_no_thread: allowed.map_or(Some(NoThread::NotThatKind), |allowed| {
                permissions::why_no_thread(allowed, channel_kind)
            }),
            is_on_public_message: false,
            attachments: Vec::new(),
            arrival: $arrival,
        };
        (caller, interaction)
    }};
}

/// Reads an interaction as a call, or gives `None` for a kind that the bot never offers.
pub fn read(interaction: model::Interaction, arrival: Arrival) -> Option<Call> {
    match &interaction {
        model::Interaction::Command(command) => {
            Some(read_command(command, InteractionKind::Command, arrival))
        }
        model::Interaction::Autocomplete(command) => Some(read_command(
            command,
            InteractionKind::Autocomplete,
            arrival,
        )),
        model::Interaction::Component(press) => Some(read_press(press, arrival)),
        _ => None,
    }
}

fn read_command(command: &CommandInteraction, kind: InteractionKind, arrival: Arrival) -> Call {
    let (caller, interaction) = read_shared!(command, kind, arrival);
    let options = Options::of(command);
    let request = match kind {
        InteractionKind::Autocomplete => commands::read_unfinished(&options),
        _ => commands::read(
            &options,
            &caller.person,
            limits::file_bytes(command.attachment_size_limit),
        ),
    };
    Call {
        caller,
        request,
        source: Source::Interaction(interaction),
    }
}

fn read_press(press: &ComponentInteraction, arrival: Arrival) -> Call {
    let message = &press.message;
    let custom_id = CustomId::parse(&press.data.custom_id);
    let (mut caller, mut interaction) =
        read_shared!(press, kind_of_press(custom_id, message), arrival);
    caller.consent = custom_id.map_or(Consent::NotAsked, CustomId::consent);
    caller.pressed = Some(MessageId(message.id.get()));
    if let Some(CustomId::Game(version, _)) = custom_id {
        interaction.game = Some(version.game);
    }
    interaction.is_on_public_message = !is_private(message);
    interaction.attachments = message
        .attachments
        .iter()
        .map(|file| AttachmentId(file.id.get()))
        .collect();
    let value = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.first().map(ToString::to_string)
        }
        _ => None,
    };
    let request = custom_id
        .ok_or(BadInput::UnknownButton)
        .and_then(|custom_id| presses::read(custom_id, &value.unwrap_or_default()));
    Call {
        caller,
        request,
        source: Source::Interaction(interaction),
    }
}

/// Where an interaction is. If only a person's own install has allowed it, the bot is not in its channel.
fn place(
    guild: Option<model::GuildId>,
    id: model::ChannelId,
    owners: &model::AuthorizingIntegrationOwners,
) -> Place {
    use model::AuthorizingIntegrationOwner::UserInstall;
    match owners.0[..] {
        [UserInstall(_)] => Place::Outside(ChannelId(id.get())),
        _ => Place::Channel(channel(guild, id)),
    }
}

fn role(member: Option<&Member>) -> Role {
    let allowed = member
        .and_then(|member| member.permissions)
        .unwrap_or_default();
    let may = |permission| allowed.intersects(permission | Permissions::ADMINISTRATOR);
    match (
        may(Permissions::MANAGE_MESSAGES),
        may(Permissions::MANAGE_GUILD),
    ) {
        (true, true) => Role::Administrator,
        (true, false) => Role::Moderator,
        (false, true) => Role::Manager,
        (false, false) => Role::Member,
    }
}

fn channel_kind(channel: Option<&model::PartialChannel>) -> ChannelKind {
    match channel.map(|channel| channel.kind) {
        None | Some(ChannelType::Text) => ChannelKind::Text,
        Some(ChannelType::News) => ChannelKind::Announcements,
        Some(ChannelType::NewsThread | ChannelType::PublicThread) => ChannelKind::PublicThread,
        Some(ChannelType::PrivateThread) => ChannelKind::PrivateThread,
        Some(_) => ChannelKind::Other,
    }
}

fn kind_of_press(custom_id: Option<CustomId>, message: &Message) -> InteractionKind {
    match custom_id {
        Some(CustomId::Game(version, _)) if version.surface == Surface::Board => {
            InteractionKind::BoardPress {
                message: MessageId(message.id.get()),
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

/// The edition that a board's message shows. Every widget of a board names it.
fn edition_shown(board: &Message) -> Option<Edition> {
    let written = match board.components.last()?.components.first()? {
        ActionRowComponent::Button(model::Button {
            data: ButtonKind::NonLink { custom_id, .. },
            ..
        }) => custom_id,
        ActionRowComponent::SelectMenu(menu) => menu.custom_id.as_ref()?,
        _ => return None,
    };
    match CustomId::parse(written)? {
        CustomId::Game(version, _) => Some(version.edition),
        _ => None,
    }
}
