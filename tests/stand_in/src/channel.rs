//! One channel, as the people in it use it.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::state::Pending;
use super::{BOT, Discord, Message, Person, State, events};

#[derive(Clone)]
pub struct Channel {
    pub discord: Arc<Discord>,
    /// `None` for a direct message.
    pub server: Option<u64>,
    pub id: u64,
    pub kind: ChannelKind,
}

/// With Discord's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Text = 0,
    Voice = 2,
    GroupDm = 3,
    Announcements = 5,
    Thread = 11,
    PrivateThread = 12,
}

pub struct Interaction {
    pub id: u64,
    channel: Channel,
    event: Value,
}

impl Channel {
    /// Uses a slash command, written as in Discord: `/peg start board:english`.
    pub fn run(&self, person: Person, line: &str) -> Interaction {
        let data = events::command(&self.discord.lock().commands, line, false);
        self.check_offered(person, &data["name"]);
        self.interact(person, 2, data, None)
    }

    /// Holds that Discord would show this person the command here.
    fn check_offered(&self, person: Person, name: &Value) {
        let state = self.discord.lock();
        let Some(&installer) = state.outside.get(&self.id) else {
            return;
        };
        let command = state
            .commands
            .as_array()
            .unwrap()
            .iter()
            .find(|command| command["name"] == *name)
            .unwrap();
        let has = |list: &str, item: u8| command[list].as_array().unwrap().contains(&item.into());
        assert_eq!(person.id, installer, "only the installer sees the commands");
        assert!(
            has("integration_types", 1) && has("contexts", self.context()),
            "{name} is not offered here"
        );
    }

    fn context(&self) -> u8 {
        match (self.server, self.kind) {
            (Some(_), _) => 0,
            (None, ChannelKind::GroupDm) => 2,
            (None, _) => 1,
        }
    }

    pub fn suggestions(&self, person: Person, line: &str) -> Vec<String> {
        let data = events::command(&self.discord.lock().commands, line, true);
        let interaction = self.interact(person, 4, data, None);
        interaction.response();
        self.discord.lock().interactions[&interaction.id]
            .choices
            .clone()
    }

    /// Presses a button of a message, or picks an option, by its label.
    /// The message may be an old copy.
    #[track_caller]
    pub fn press_on(&self, message: &Message, person: Person, label: &str) -> Interaction {
        let control = message
            .control(label)
            .unwrap_or_else(|| panic!("no {label:?} in {:?}", message.labels()));
        self.interact(person, 3, control, Some(message))
    }

    /// The same on the live board, once that offers it.
    #[track_caller]
    pub fn press(&self, person: Person, label: &str) -> Interaction {
        self.press_on(
            &self.board_where(label, |board| board.control(label).is_some()),
            person,
            label,
        )
    }

    /// Presses a jump, and waits until the board shows it.
    #[track_caller]
    pub fn jump(&self, person: Person, jump: &str) -> Message {
        self.press(person, jump);
        self.shows(&format!("Last jump: {jump} into"))
    }

    /// Runs a command, and waits until the board that it posts is the live one.
    #[track_caller]
    pub fn change(&self, person: Person, line: &str) -> Message {
        let interaction = self.run(person, line);
        let refusal = |state: &State| {
            interaction
                .messages(state, true)
                .pop()
                .map(|message| panic!("{line}: {}", message.content))
        };
        self.discord.wait_for(line, |state| {
            refusal(state).or(self
                .live_board(state)
                .filter(|board| board.id > interaction.id)
                .cloned())
        })
    }

    /// Writes in the channel, and returns the event.
    pub fn say(&self, person: Person, text: &str) -> Value {
        self.discord.change(|state| {
            let may_read = state.sessions[&state.shard_of(self.server)].reads_content;
            let is_readable = may_read || self.server.is_none() || text.contains(&BOT.to_string());
            let mut event = events::message(
                state.new_id(),
                self.id,
                person.user(),
                if is_readable { text } else { "" },
            );
            event["guild_id"] = self.server.map(|id| id.to_string()).into();
            state.dispatch(self.server, "MESSAGE_CREATE", &event);
            event
        })
    }

    pub fn mention(&self, person: Person, text: &str) -> Value {
        self.say(person, &format!("<@{BOT}> {text}"))
    }

    /// The latest board, once no earlier one has buttons.
    pub fn live_board<'a>(&self, state: &'a State) -> Option<&'a Message> {
        let (latest, earlier) = state.boards.get(&self.id)?.split_last()?;
        // Where the bot is not, nothing can take an earlier board away.
        let earlier = if state.outside.contains_key(&self.id) {
            &[]
        } else {
            earlier
        };
        earlier
            .iter()
            .all(|id| state.messages[id].components.is_empty())
            .then(|| &state.messages[latest])
    }

    #[track_caller]
    pub fn board(&self) -> Message {
        self.shows("")
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> Message {
        self.board_where(text, |board| board.content.contains(text))
    }

    #[track_caller]
    pub fn board_where(&self, what: &str, is_it: impl Fn(&Message) -> bool) -> Message {
        self.discord
            .wait_for(&format!("a board with {what:?}"), |state| {
                self.live_board(state).filter(|board| is_it(board)).cloned()
            })
    }

    pub fn public_messages(&self, state: &State) -> Vec<Message> {
        state
            .messages
            .values()
            .filter(|message| message.channel == self.id && !message.is_private)
            .cloned()
            .collect()
    }

    /// The latest message for all to see that holds this text, once there is one.
    #[track_caller]
    pub fn reads(&self, text: &str) -> Message {
        self.discord.wait_for(text, |state| {
            self.public_messages(state)
                .into_iter()
                .rfind(|message| message.content.contains(text))
        })
    }

    pub fn interact(
        &self,
        person: Person,
        kind: u64,
        data: Value,
        pressed: Option<&Message>,
    ) -> Interaction {
        self.discord.change(|state| {
            let id = state.new_id();
            state.channel_kinds.insert(self.id, self.kind);
            let mut event = json!({
                "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data,
                "channel_id": self.id.to_string(), "token": format!("secret-{id}"), "version": 1, "locale": person.locale,
                "guild_locale": self.server.map(|_| state.server_locale),
                "channel": { "id": self.id.to_string(), "type": self.kind as u8 },
                "entitlements": [], "app_permissions": state.app_permissions.to_string(),
                "attachment_size_limit": if state.states_file_limit { state.file_limit } else { 0 },
            });
            match self.server {
                Some(server) => (event["guild_id"], event["member"]) = (server.to_string().into(), person.member()),
                None => event["user"] = person.user(),
            }
            event["context"] = self.context().into();
            event["authorizing_integration_owners"] = match state.outside.get(&self.id) {
                Some(installer) => json!({ "1": installer.to_string() }),
                None => json!({ "0": self.server.unwrap_or_default().to_string() }),
            };
            if let Some(pressed) = pressed {
                event["message"] = state.messages.get(&pressed.id).unwrap_or(pressed).json();
            }
            let original = pressed.map(|message| message.id);
            let pending = Pending { channel: self.id, kind, sent: state.now(), original, response: None, choices: Vec::new(), is_excused: false, follow_ups: 0 };
            state.interactions.insert(id, pending);
            state.dispatch(self.server, "INTERACTION_CREATE", &event);
            Interaction { id, channel: self.clone(), event }
        })
    }
}

impl Interaction {
    /// The type of the first response, and how long it took.
    #[track_caller]
    pub fn response(&self) -> (u64, Duration) {
        self.channel
            .discord
            .wait_for("a response", |state| state.interactions[&self.id].response)
    }

    pub fn messages(&self, state: &State, is_private: bool) -> Vec<Message> {
        let later = state.messages.range(self.id..).map(|(_, message)| message);
        later
            .filter(|message| {
                message.answers == Some(self.id)
                    && message.is_private == is_private
                    && !message.is_placeholder
            })
            .cloned()
            .collect()
    }

    /// The private answer.
    #[track_caller]
    pub fn private(&self) -> Message {
        self.channel
            .discord
            .wait_for("a private answer", |state| self.messages(state, true).pop())
    }

    /// The pressed message, once it holds this text.
    #[track_caller]
    pub fn updated(&self, text: &str) -> Message {
        self.response();
        let pressed = |state: &State| {
            state
                .messages
                .get(&state.interactions[&self.id].original?)
                .cloned()
        };
        self.channel.discord.wait_for(text, |state| {
            pressed(state).filter(|message| message.content.contains(text))
        })
    }

    /// A second tap, made before this one was answered and arriving only now.
    pub fn late_twin(&self) -> Interaction {
        self.channel.discord.change(|state| {
            let id = state.new_id();
            let mut event = self.event.clone();
            event["id"] = id.to_string().into();
            event["token"] = format!("secret-{id}").into();
            let twin = Pending {
                sent: state.now(),
                response: None,
                choices: Vec::new(),
                ..state.interactions[&self.id]
            };
            state.interactions.insert(id, twin);
            state.dispatch(self.channel.server, "INTERACTION_CREATE", &event);
            Interaction {
                id,
                channel: self.channel.clone(),
                event,
            }
        })
    }

    /// Has the gateway deliver it again.
    pub fn repeat(&self) {
        self.channel
            .discord
            .change(|state| state.dispatch(self.channel.server, "INTERACTION_CREATE", &self.event));
    }
}
