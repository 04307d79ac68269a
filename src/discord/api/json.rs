//! The one place where a message becomes Discord's JSON.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::ChannelType;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, MessageFlags,
};

use super::{Failure, Result};
use crate::discord::input::AttachmentId;
use crate::discord::limits;
use crate::discord::messages::{Button, File, Menu, MenuOption, Message, Row, Style, Suggestion};
use crate::ids::RoleId;
use crate::ids::{MessageId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Caller,
    /// The message is an edit, which cannot change who sees it.
    Unchanged,
}

#[derive(Serialize)]
pub struct Payload {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Value>,
    components: Vec<CreateActionRow>,
    allowed_mentions: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_reference: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

/// The JSON of a message. Every message passes through here, so none goes out without `allowed_mentions`.
pub fn payload(message: &Message, audience: Audience) -> Payload {
    let content = message.content.as_deref();
    let pinged: Vec<String> = message.ping.iter().map(UserId::to_string).collect();
    let roles: Vec<String> = message.role_ping.iter().map(RoleId::to_string).collect();
    Payload {
        content: content.map(|content| clipped(content, limits::CONTENT_CHARACTERS)),
        attachments: content.map(|_| message.file.iter().map(attachment).collect()),
        components: message.rows.iter().map(row).collect(),
        allowed_mentions: json!({ "parse": [], "users": pinged, "roles": roles, "replied_user": false }),
        message_reference: message
            .reply_to
            .map(|id| json!({ "message_id": id.to_string(), "fail_if_not_exists": false })),
        flags: (audience == Audience::Caller).then_some(MessageFlags::EPHEMERAL),
    }
}

impl Payload {
    /// Keeps these files in an edit that leaves the text alone. Naming no files at all might delete them.
    pub fn keeping(mut self, files: &[AttachmentId]) -> Self {
        let kept = || {
            files
                .iter()
                .map(|id| json!({ "id": id.to_string() }))
                .collect()
        };
        self.attachments.get_or_insert_with(kept);
        self
    }
}

pub fn choices(suggestions: &[Suggestion]) -> Value {
    let choice =
        |Suggestion { label, value }: &Suggestion| json!({ "name": label, "value": value });
    json!({ "choices": suggestions.iter().map(choice).collect::<Value>() })
}

fn attachment(file: &File) -> Value {
    let description = clipped(&file.alt_text, limits::ALT_TEXT_CHARACTERS);
    json!({ "id": 0, "filename": file.name, "description": description })
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(choices) => CreateActionRow::SelectMenu(menu(choices)),
        Row::Channels {
            custom_id,
            placeholder,
        } => {
            let kind = CreateSelectMenuKind::Channel {
                channel_types: Some(vec![ChannelType::Text, ChannelType::News]),
                default_channels: None,
            };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(custom_id.to_string(), kind).placeholder(placeholder),
            )
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.custom_id.to_string())
        .label(&button.label)
        .style(style)
        .disabled(!button.is_enabled)
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let option = |option: &MenuOption| {
        let plain = CreateSelectMenuOption::new(&option.label, &option.value);
        if option.description.is_empty() {
            plain
        } else {
            plain.description(&option.description)
        }
    };
    let options = menu.options.iter().map(option).collect();
    CreateSelectMenu::new(
        menu.custom_id.to_string(),
        CreateSelectMenuKind::String { options },
    )
    .placeholder(&menu.placeholder)
}

/// Reads an object's id, which Discord writes as a string.
pub fn id_of(object: &Value) -> Option<u64> {
    object["id"].as_str()?.parse().ok()
}

pub fn message_id(message: &Value) -> Result<MessageId> {
    id_of(message)
        .map(MessageId)
        .ok_or(Failure::Unavailable("the answer names no message".into()))
}

/// The id of an answer that everyone was to see. Discord may have kept it private, where the bot is only a visitor.
pub fn public_message_id(message: &Value) -> Result<MessageId> {
    let id = message_id(message)?;
    let flags = MessageFlags::from_bits_truncate(message["flags"].as_u64().unwrap_or_default());
    if flags.contains(MessageFlags::EPHEMERAL) {
        Err(Failure::KeptPrivate(id))
    } else {
        Ok(id)
    }
}

/// Cuts a text to `most` characters. Texts are written to fit, but if one does not, a cut message is better than none.
fn clipped(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_is_whole_at_the_limit_and_cut_past_it() {
        let sent = |length| {
            payload(&Message::text("é".repeat(length)), Audience::Channel)
                .content
                .unwrap()
        };
        assert_eq!(sent(2000), "é".repeat(2000));
        assert_eq!(sent(2001), "é".repeat(1999) + "…");
    }
}
