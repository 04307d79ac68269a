//! A message on its way to Discord.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateActionRow, CreateButton, MessageFlags};

use crate::discord::limits;
use crate::service::{MessageId, UserId};

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// In an edit, `None` leaves the text and the file as they are.
    pub content: Option<String>,
    pub rows: Vec<CreateActionRow>,
    pub file: Option<File>,
    /// The one person whom it may ping.
    pub ping: Option<UserId>,
    pub reply_to: Option<MessageId>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Caller,
    /// An edit, which cannot change it.
    Unchanged,
}

impl Message {
    pub fn text(content: impl Into<String>) -> Self {
        Self {
            content: Some(content.into()),
            ..Self::default()
        }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::text(lines.into_iter().collect::<Vec<_>>().join("\n"))
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend(
            buttons
                .chunks(limits::BUTTONS_A_ROW)
                .map(|row| CreateActionRow::Buttons(row.to_vec())),
        );
        self
    }

    pub fn file(
        self,
        name: impl Into<String>,
        bytes: Vec<u8>,
        alt_text: impl Into<String>,
    ) -> Self {
        Self {
            file: Some(File {
                name: name.into(),
                bytes,
                alt_text: alt_text.into(),
            }),
            ..self
        }
    }

    /// Every message passes through here, so none goes out without `allowed_mentions`.
    pub fn payload(&self, audience: Audience) -> Payload<'_> {
        let attachment = |file: &File| json!({ "id": 0, "filename": file.name, "description": clipped(&file.alt_text, limits::ALT_TEXT_CHARACTERS) });
        let pinged: Vec<String> = self.ping.iter().map(UserId::to_string).collect();
        Payload {
            content: self
                .content
                .as_deref()
                .map(|content| clipped(content, limits::CONTENT_CHARACTERS)),
            attachments: self
                .content
                .as_ref()
                .map(|_| self.file.iter().map(attachment).collect()),
            components: &self.rows,
            allowed_mentions: json!({ "parse": [], "users": pinged, "replied_user": false }),
            message_reference: self
                .reply_to
                .map(|id| json!({ "message_id": id.to_string(), "fail_if_not_exists": false })),
            flags: (audience == Audience::Caller).then_some(MessageFlags::EPHEMERAL),
        }
    }
}

#[derive(Serialize)]
pub struct Payload<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Value>,
    components: &'a [CreateActionRow],
    allowed_mentions: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_reference: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

/// The texts are written to fit. If one ever does not, a cut message is better than none.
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
            Message::text("é".repeat(length))
                .payload(Audience::Channel)
                .content
                .unwrap()
        };
        assert_eq!(sent(2000), "é".repeat(2000));
        assert_eq!(sent(2001), "é".repeat(1999) + "…");
    }
}
