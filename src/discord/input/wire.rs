//! Discord's events, as far as the bot needs them.
//!
//! All else is skipped unread, so a new or odd field, such as in an avatar's decoration, loses
//! nothing.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{MessageFlags, Permissions};

use super::permissions::ChannelKind;
use crate::discord::limits;
use crate::ids::UserId;
use crate::service::Person;

/// An id or a set of permissions, which Discord writes as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number(pub u64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = Self::of(&Value::deserialize(deserializer)?);
        number.ok_or_else(|| serde::de::Error::custom("expected an id"))
    }
}

impl Number {
    pub fn of(value: &Value) -> Option<Self> {
        // Permissions may outgrow 64 bits, and the bot asks about none of the later ones.
        let written = value.as_str().and_then(|text| text.parse::<u128>().ok());
        written
            .map(|number| number as u64)
            .or(value.as_u64())
            .map(Self)
    }

    pub(super) fn permissions(self) -> Permissions {
        Permissions::from_bits_truncate(self.0)
    }
}

/// Anything of which only the id matters.
#[derive(Deserialize)]
pub struct Identified {
    pub id: Number,
}

#[derive(Deserialize)]
pub struct Ready {
    pub application: Identified,
    pub guilds: Vec<Identified>,
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: Number,
    pub unavailable: Option<bool>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Number,
    pub guild_id: Option<Number>,
    #[serde(rename = "type")]
    pub kind: Option<u32>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: Number,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    nick: Option<String>,
    pub permissions: Option<Number>,
}

#[derive(Deserialize)]
pub struct ChatMessage {
    pub id: Number,
    pub channel_id: Number,
    pub guild_id: Option<Number>,
    #[serde(rename = "type")]
    pub kind: u32,
    pub author: User,
    pub member: Option<Member>,
    pub webhook_id: Option<Number>,
    pub content: Option<String>,
    flags: Option<u64>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: Number,
    pub application_id: Number,
    #[serde(rename = "type")]
    pub kind: u32,
    pub token: String,
    pub data: Option<Data>,
    pub guild_id: Option<Number>,
    pub channel_id: Option<Number>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Number>,
    pub attachment_size_limit: Option<u64>,
    pub message: Option<PressedMessage>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
}

/// Of a command, or of a press.
#[derive(Deserialize)]
pub struct Data {
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u32,
    pub value: Option<Value>,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<Number, User>>,
    pub members: Option<HashMap<Number, Member>>,
}

#[derive(Deserialize)]
pub struct PressedMessage {
    pub id: Number,
    pub components: Option<Vec<Component>>,
    pub attachments: Option<Vec<Identified>>,
    flags: Option<u64>,
}

#[derive(Deserialize)]
pub struct Component {
    pub custom_id: Option<String>,
    pub components: Option<Vec<Component>>,
}

impl ChatMessage {
    /// One of the bot's own private answers.
    pub fn is_private(&self) -> bool {
        is_ephemeral(self.flags)
    }
}

impl PressedMessage {
    pub fn is_private(&self) -> bool {
        is_ephemeral(self.flags)
    }
}

fn is_ephemeral(flags: Option<u64>) -> bool {
    flags.unwrap_or_default() & MessageFlags::EPHEMERAL.bits() != 0
}

impl User {
    pub fn is_bot(&self) -> bool {
        self.bot == Some(true)
    }

    /// Under the name that the channel sees.
    pub fn person(&self, member: Option<&Member>) -> Person {
        let nickname = member.and_then(|member| member.nick.as_deref());
        let name = nickname
            .or(self.global_name.as_deref())
            .or(self.username.as_deref());
        let printable = name.unwrap_or_default().chars().filter(|c| !c.is_control());
        Person {
            user: UserId(self.id.0),
            name: printable.take(limits::NAME_CHARACTERS).collect(),
        }
    }
}

impl Channel {
    pub fn kind(&self) -> ChannelKind {
        match self.kind {
            None | Some(0) => ChannelKind::Text,
            Some(5) => ChannelKind::Announcements,
            Some(10 | 11) => ChannelKind::PublicThread,
            Some(12) => ChannelKind::PrivateThread,
            Some(_) => ChannelKind::Other,
        }
    }
}

pub fn channel(guild: Option<Number>, id: Number) -> crate::place::Channel {
    crate::place::Channel {
        server: guild.map(|id| crate::ids::ServerId(id.0)),
        id: crate::ids::ChannelId(id.0),
    }
}
