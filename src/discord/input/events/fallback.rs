//! The one fallback for an event that serenity cannot parse.
//!
//! Its models are strict about much that the bot never reads, such as an avatar's decoration.
//! So the event is cut down to the fields that matter, and parsed once more.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ChannelId, Event, GuildId, Permissions, UnknownEvent};

use super::ServerFacts;
use super::{Presence, channel};
use crate::ids::ServerId;
use crate::service::Locale;

/// The fields that the bot reads, and those that serenity's models require, at whatever depth.
const NEEDED: &str = "id type flags guild_id channel_id application_id webhook_id token version locale guild_locale \
    entitlements attachment_size_limit app_permissions permissions channel data name options value focused resolved \
    users members custom_id component_type values user author username global_name bot member nick roles deaf mute \
    message content timestamp tts mention_everyone mentions mention_roles embeds pinned attachments filename size url \
    proxy_url components style label v guilds unavailable session_id resume_gateway_url application \
    authorizing_integration_owners system_channel_id joined_at preferred_locale";
/// Lists that must be there, and of which the bot reads nothing.
const EMPTIED: [&str; 4] = ["entitlements", "mentions", "mention_roles", "embeds"];

pub enum Recovered {
    Event(Box<Event>),
    /// A change of a server or a channel, read by its ids alone. Serenity's models of those require far too much.
    Presence(Presence),
}

#[derive(Deserialize)]
struct ServerIds {
    id: GuildId,
    unavailable: Option<bool>,
    system_channel_id: Option<ChannelId>,
    joined_at: Option<String>,
    preferred_locale: Option<String>,
}

#[derive(Deserialize)]
struct ChannelIds {
    id: ChannelId,
    guild_id: Option<GuildId>,
}

/// Parses an unknown event once more. Gives `None` for one that the bot does not read, or that is beyond help.
pub fn recover(UnknownEvent { kind, value, .. }: UnknownEvent) -> Option<Recovered> {
    parse(&kind, value).unwrap_or_else(|error| {
        // What it quotes could be a token or chat.
        let reason = error.to_string();
        let reason = reason.split('"').next().unwrap_or_default();
        tracing::warn!("dropped a {kind} event that could not be parsed: {reason}");
        None
    })
}

fn parse(kind: &str, mut data: Value) -> serde_json::Result<Option<Recovered>> {
    prune(&mut data);
    let event = match kind {
        "INTERACTION_CREATE" => Event::InteractionCreate(Deserialize::deserialize(data)?),
        "MESSAGE_CREATE" => Event::MessageCreate(Deserialize::deserialize(data)?),
        "READY" => Event::Ready(Deserialize::deserialize(data)?),
        _ => return Ok(presence(kind, data)?.map(Recovered::Presence)),
    };
    Ok(Some(Recovered::Event(Box::new(event))))
}

fn presence(kind: &str, data: Value) -> serde_json::Result<Option<Presence>> {
    Ok(match kind {
        "GUILD_CREATE" => {
            let ServerIds {
                id,
                system_channel_id,
                joined_at,
                preferred_locale,
                ..
            } = ServerIds::deserialize(data)?;
            let facts = joined_at
                .and_then(|time| time.parse().ok())
                .map(|joined_at| ServerFacts {
                    system_channel: system_channel_id.map(|id| crate::ids::ChannelId(id.get())),
                    joined_at,
                    language: preferred_locale.as_deref().and_then(Locale::new),
                    roles: Vec::new(),
                    is_new: false,
                });
            Some(Presence::ServerPresent(
                ServerId(id.get()),
                facts.map(Box::new),
            ))
        }
        "GUILD_DELETE" => {
            let ServerIds {
                id, unavailable, ..
            } = ServerIds::deserialize(data)?;
            (unavailable != Some(true)).then_some(Presence::ServerRemoved(ServerId(id.get())))
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let ChannelIds { id, guild_id } = ChannelIds::deserialize(data)?;
            Some(Presence::ChannelGone(channel(guild_id, id)))
        }
        _ => None,
    })
}

fn prune(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(prune),
        Value::Object(fields) => {
            fields.retain(|name, field| is_needed(name) && !field.is_null());
            for (name, field) in fields {
                match name.as_str() {
                    "permissions" | "app_permissions" => *field = json!(known_permissions(field)),
                    // Among an option's resolved values it is a map, of which serenity requires much.
                    "roles" if field.is_object() => *field = json!({}),
                    list if EMPTIED.contains(&list) => *field = json!([]),
                    _ => prune(field),
                }
            }
        }
        _ => {}
    }
}

/// Whether a field is kept. One that is named by an id is, since it holds one of an option's resolved values.
fn is_needed(name: &str) -> bool {
    NEEDED.split_whitespace().any(|needed| needed == name) || name.parse::<u64>().is_ok()
}

/// Reads the first 64 bits of permissions. They may outgrow those, and the bot asks about none of the later ones.
fn known_permissions(field: &Value) -> Option<Permissions> {
    let bits: u128 = field.as_str()?.parse().ok()?;
    Some(Permissions::from_bits_truncate(bits as u64))
}
