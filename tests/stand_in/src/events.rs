//! People, and the JSON of what they do.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub id: u64,
    pub name: &'static str,
    pub permissions: u64,
    pub has_decoration: bool,
    pub locale: &'static str,
}

pub const ANA: Person = Person::new(1, "Ana");
pub const BEN: Person = Person::new(2, "Ben");
pub const CY: Person = Person::new(3, "Cy");
pub const DEE: Person = Person::new(4, "Dee");
pub const EVE: Person = Person::new(5, "Eve");
/// Has Manage Server and Manage Messages.
pub const MANAGER: Person = Person {
    permissions: 1 << 5 | 1 << 13,
    ..Person::new(6, "Max")
};

impl Person {
    pub const fn new(number: u64, name: &'static str) -> Self {
        Self {
            id: 800_000_000_000_000_000 + number,
            name,
            permissions: 0,
            has_decoration: false,
            locale: "en-GB",
        }
    }

    pub const fn speaking(self, locale: &'static str) -> Self {
        Self { locale, ..self }
    }

    pub fn user(self) -> Value {
        json!({
            "id": self.id.to_string(), "username": "someone", "global_name": self.name,
            // Discord allows this null, which a strict parser trips over.
            "avatar_decoration_data": self.has_decoration.then(|| json!({ "asset": "a", "sku_id": null })),
        })
    }

    pub fn member(self) -> Value {
        json!({ "user": self.user(), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": self.permissions.to_string() })
    }
}

fn role(id: &str, is_mentionable: bool) -> Value {
    json!({
        "id": id, "name": "Puzzlers", "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false,
        "mentionable": is_mentionable, "permissions": "0", "position": 1,
    })
}

pub fn server(id: &Value) -> Value {
    json!({
        "id": id, "name": "A server", "owner_id": MANAGER.id.to_string(), "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
        "joined_at": "2026-01-04T12:00:00Z", "large": false, "member_count": 6,
        "roles": [], "emojis": [], "features": [], "stickers": [], "voice_states": [], "members": [], "channels": [],
        "threads": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

pub fn message(id: u64, channel: u64, author: Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author, "content": content,
        "timestamp": "2027-01-04T12:00:00Z", "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        "attachments": [], "embeds": [], "pinned": false, "type": 0,
    })
}

/// Reads `/peg start board:english empty:5` as Discord's client would, against what the bot
/// registered.
pub fn command(registered: &Value, line: &str, is_unfinished: bool) -> Value {
    let find = |among: &Value, name: &str| {
        among
            .as_array()
            .into_iter()
            .flatten()
            .find(|known| known["name"] == name)
            .cloned()
    };
    let mut words = line.trim_start_matches('/').split(' ').peekable();
    let name = words.next().unwrap();
    let command = find(registered, name).unwrap_or_else(|| panic!("/{name} is not registered"));
    let subcommand = words
        .next_if(|word| !word.contains(':'))
        .map(|word| find(&command["options"], word).expect(word));
    let known = &subcommand.as_ref().unwrap_or(&command)["options"];

    let mut given: Vec<(Value, String)> = Vec::new();
    for word in words {
        match word
            .split_once(':')
            .and_then(|(name, text)| Some((find(known, name)?, text.to_owned())))
        {
            Some(option) => given.push(option),
            None => given.last_mut().expect(word).1 += &format!(" {word}"),
        }
    }
    let (mut users, mut roles) = (json!({}), json!({}));
    let mut options = Vec::new();
    for (option, text) in given {
        let value = match option["type"].as_u64().unwrap() {
            4 | 5 => text.parse().unwrap(),
            6 => {
                let person = [ANA, BEN, CY, DEE, EVE, MANAGER]
                    .into_iter()
                    .find(|person| person.name == text)
                    .unwrap();
                users[person.id.to_string()] = person.user();
                person.id.to_string().into()
            }
            // A role is written as its id, with `!` after it if only a few may mention it.
            8 => {
                let id = text.trim_end_matches('!');
                roles[id] = role(id, id == text);
                id.into()
            }
            _ => Value::from(text),
        };
        options
            .push(json!({ "name": option["name"], "type": option["type"], "value": value, "focused": is_unfinished }));
    }
    if let Some(subcommand) = subcommand {
        options = vec![json!({ "name": subcommand["name"], "type": 1, "options": options })];
    }
    json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": { "users": users, "roles": roles } })
}
