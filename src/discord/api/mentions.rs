//! Makes the commands that a message names into ones that can be tapped.

use std::borrow::Cow;

use serde_json::Value;

use super::json::id_of;
use crate::discord::messages::Message;

#[derive(Default)]
pub(super) struct Mentions(Vec<Mention>);

struct Mention {
    /// The command as the catalogue writes it. People's own text cannot match, since its slashes are escaped.
    written: String,
    tappable: String,
}

impl Mentions {
    /// Reads the mentions from Discord's answer to the registration, which gives each command its id.
    pub fn of(registered: &Value) -> Self {
        const SUBCOMMAND: u64 = 1;
        let mut mentions = Vec::new();
        for command in registered.as_array().into_iter().flatten() {
            let (Some(name), Some(id)) = (command["name"].as_str(), id_of(command)) else {
                continue;
            };
            let options = command["options"].as_array().into_iter().flatten();
            let subcommands = options.filter(|option| option["type"] == SUBCOMMAND);
            let mut names: Vec<String> = subcommands
                .filter_map(|option| Some(format!("{name} {}", option["name"].as_str()?)))
                .collect();
            if names.is_empty() {
                names.push(name.into());
            }
            mentions.extend(names.iter().map(|name| Mention {
                written: format!("`/{name}`"),
                tappable: format!("</{name}:{id}>"),
            }));
        }
        Self(mentions)
    }

    pub fn apply<'a>(&self, message: &'a Message) -> Cow<'a, Message> {
        let mut message = Cow::Borrowed(message);
        if !message
            .content
            .as_ref()
            .is_some_and(|text| text.contains("`/"))
        {
            return message;
        }
        if let Some(text) = &mut message.to_mut().content {
            for Mention { written, tappable } in &self.0 {
                *text = text.replace(written, tappable);
            }
        }
        message
    }
}
