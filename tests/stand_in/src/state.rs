//! What the stand-in remembers.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::gateway::Session;
use super::labels::jump_in_words;
use super::rates::Rates;
use super::{BOT, ChannelKind, OTHER_SERVER, SERVER};

pub struct State {
    pub address: String,
    pub has_content_intent: bool,
    pub shards: usize,
    pub servers: Vec<u64>,
    /// It is `en-US` unless a server is a Community.
    pub server_locale: &'static str,
    pub app_permissions: u64,
    pub file_limit: usize,
    pub states_file_limit: bool,
    /// The close code with which the next Identify is met.
    pub refuse_identify: Option<u16>,
    /// A Resume gets no answer, though heartbeats do.
    pub hangs_resumes: bool,
    /// While it is not, the bot cannot connect.
    pub is_gateway_open: bool,
    /// Where the bot is told to connect, if that is not to the stand-in directly.
    pub gateway_url: Option<String>,
    pub answers_heartbeats: bool,
    pub heartbeat_millis: u64,
    pub heartbeats: u32,
    /// How many more sessions may be started today.
    pub identifies_left: u32,
    /// Of the portal's own Add App link.
    pub install_scopes: Vec<&'static str>,
    /// Off under load, where it would only measure the stand-in's memory.
    pub keeps_history: bool,

    /// The time that the stand-in shares with the bot, unless both go by the real one.
    pub manual_time: Option<Instant>,
    /// How far the bot's calendar is ahead of the real one.
    pub calendar_ahead: Duration,
    /// Keeps requests that met [`Effect::Hold`] waiting.
    pub is_holding: bool,

    pub rates: Rates,
    pub refuses_uploads: bool,
    /// The app has an Entry Point command, which an overwrite has to keep.
    pub has_entry_point: bool,

    pub allows_user_installs: bool,
    /// The channels that the bot is not in, each with the person who has installed the app.
    pub outside: HashMap<u64, u64>,
    /// Every answer in those is made private.
    pub forces_private: bool,
    pub commands: Value,
    pub registrations: u32,
    pub sessions: BTreeMap<usize, Session>,
    pub identifies: u32,
    pub resumes: u32,
    pub messages: BTreeMap<u64, Message>,
    /// The boards in each channel, oldest first.
    pub boards: HashMap<u64, Vec<u64>>,
    pub interactions: HashMap<u64, Pending>,
    /// Those that the bot has opened.
    pub threads: Vec<u64>,
    /// Of those in which there has been an interaction.
    pub channel_kinds: HashMap<u64, ChannelKind>,
    pub nonces: HashMap<String, u64>,
    pub faults: Vec<Fault>,
    /// Each as `METHOD /path`.
    pub requests: Vec<String>,
    pub request_count: u64,
    pub breaches: Vec<String>,
    last_id: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub components: Vec<Value>,
    pub files: Vec<File>,
    pub is_private: bool,
    /// A deferred response that has not been filled in.
    pub is_placeholder: bool,
    pub pinged: Vec<u64>,
    pub pinged_roles: Vec<u64>,
    pub reply_to: Option<u64>,
    /// The interaction that it answers.
    pub answers: Option<u64>,
}

#[derive(Clone, Default)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt_text: String,
    pub bytes: axum::body::Bytes,
}

pub struct Pending {
    pub channel: u64,
    pub kind: u64,
    pub sent: Instant,
    /// The pressed message, or the one that the response made.
    pub original: Option<u64>,
    /// The type of the first response, and how long it took.
    pub response: Option<(u64, Duration)>,
    pub choices: Vec<String>,
    pub follow_ups: u32,
    /// A fault was injected, so a missing or repeated response is not the bot's doing.
    pub is_excused: bool,
}

/// Meets the next `times` requests that start with `method` and hold `path`.
pub struct Fault {
    pub method: &'static str,
    pub path: String,
    pub times: u32,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// An HTTP status and one of Discord's error codes.
    Error(u16, u32),
    RateLimit(f64),
    /// A 429 with no JSON, as Cloudflare sends. It holds for every channel.
    GlobalLimit(Duration),
    Hang,
    /// The request is carried out once `is_holding` is cleared.
    Hold,
    /// The request is carried out, and answered with a 502.
    LostAnswer,
}

impl Default for State {
    fn default() -> Self {
        Self {
            address: String::new(),
            has_content_intent: false,
            shards: 1,
            servers: vec![SERVER, OTHER_SERVER],
            server_locale: "en-US",
            app_permissions: 309_237_763_072,
            file_limit: 10 << 20,
            states_file_limit: true,
            refuse_identify: None,
            hangs_resumes: false,
            is_gateway_open: true,
            gateway_url: None,
            answers_heartbeats: true,
            heartbeat_millis: 41_250,
            heartbeats: 0,
            identifies_left: 1000,
            install_scopes: vec!["applications.commands", "bot"],
            keeps_history: true,
            // An installed copy cannot be given a manual time.
            calendar_ahead: Duration::ZERO,
            manual_time: std::env::var_os("ONEPEG_UNDER_TEST")
                .is_none()
                .then(Instant::now),
            is_holding: true,
            rates: Rates::default(),
            refuses_uploads: false,
            has_entry_point: false,
            allows_user_installs: false,
            outside: HashMap::new(),
            forces_private: false,
            commands: Value::Null,
            registrations: 0,
            sessions: BTreeMap::new(),
            identifies: 0,
            resumes: 0,
            messages: BTreeMap::new(),
            boards: HashMap::new(),
            interactions: HashMap::new(),
            channel_kinds: HashMap::new(),
            nonces: HashMap::new(),
            threads: Vec::new(),
            faults: Vec::new(),
            requests: Vec::new(),
            request_count: 0,
            breaches: Vec::new(),
            last_id: 1_500_000_000_000_000_000,
        }
    }
}

impl State {
    pub fn now(&self) -> Instant {
        self.manual_time.unwrap_or_else(Instant::now)
    }

    /// Ids hold the time at which they were made.
    pub(super) fn advance_ids(&mut self, by: Duration) {
        self.last_id += (by.as_millis() as u64) << 22;
    }

    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub fn inject(
        &mut self,
        method: &'static str,
        path: impl ToString,
        times: u32,
        effect: Effect,
    ) {
        self.faults.push(Fault {
            method,
            path: path.to_string(),
            times,
            effect,
        });
    }

    pub fn requests_to(&self, path: impl ToString) -> usize {
        self.requests
            .iter()
            .filter(|request| request.contains(&path.to_string()))
            .count()
    }

    pub(super) fn note_board(&mut self, message: &Message) {
        let is_board_widget = |widget: &Value| {
            widget["custom_id"]
                .as_str()
                .is_some_and(|id| id.starts_with("1:b:"))
        };
        let is_board = message.widgets().any(is_board_widget)
            || message.content.contains("This game has ended");
        if is_board && !message.is_private {
            let boards = self.boards.entry(message.channel).or_default();
            if !boards.contains(&message.id) {
                boards.push(message.id);
            }
        }
    }

    pub fn remove_message(&mut self, id: u64) -> Option<Message> {
        let message = self.messages.remove(&id)?;
        self.boards
            .entry(message.channel)
            .or_default()
            .retain(|&board| board != id);
        Some(message)
    }

    pub fn excuse_all(&mut self) {
        self.interactions
            .values_mut()
            .for_each(|pending| pending.is_excused = true);
    }

    pub fn is_all_answered(&self) -> bool {
        let is_thinking = |pending: &Pending| {
            pending
                .original
                .and_then(|id| self.messages.get(&id))
                .is_some_and(|message| message.is_placeholder)
        };
        self.interactions.values().all(|pending| {
            pending.is_excused || (pending.response.is_some() && !is_thinking(pending))
        })
    }

    pub fn describe(&self) -> String {
        let latest = self.messages.values().rev().take(8).rev();
        let messages: String = latest
            .map(|message| {
                format!(
                    "--- {} {:?}\n{}\n",
                    message.id,
                    message.labels(),
                    message.content
                )
            })
            .collect();
        format!(
            "{messages}breaches: {:?}\nrequests: {:#?}",
            self.breaches,
            &self.requests[self.requests.len().saturating_sub(12)..]
        )
    }
}

impl Message {
    fn widgets(&self) -> impl Iterator<Item = &Value> {
        self.components
            .iter()
            .flat_map(|row| row["components"].as_array().into_iter().flatten())
    }

    /// The labels of its buttons, and the placeholders of its menus.
    pub fn labels(&self) -> Vec<&str> {
        self.widgets()
            .filter_map(|widget| widget["label"].as_str().or(widget["placeholder"].as_str()))
            .collect()
    }

    /// What Discord sends for the enabled button or the menu's option that has this label.
    pub fn control(&self, label: &str) -> Option<Value> {
        let has_it = |widget: &Value| {
            let own = widget["label"].as_str().unwrap_or_default();
            own == label
                || (label.contains(" over ")
                    && jump_in_words(own).is_some_and(|jump| jump == label))
        };
        let control = |widget: &Value| {
            let id = &widget["custom_id"];
            let Some(options) = widget["options"].as_array() else {
                return has_it(widget).then(|| json!({ "component_type": 2, "custom_id": id }));
            };
            let option = options.iter().find(|option| has_it(option))?;
            Some(json!({ "component_type": 3, "custom_id": id, "values": [option["value"]] }))
        };
        self.widgets()
            .filter(|widget| widget["disabled"] != true)
            .find_map(control)
    }

    /// The jumps on offer, as buttons or in a menu, in words.
    pub fn jumps(&self) -> Vec<String> {
        let options = self
            .widgets()
            .flat_map(|widget| widget["options"].as_array().into_iter().flatten());
        self.widgets()
            .chain(options)
            .filter_map(|widget| widget["label"].as_str())
            .filter_map(jump_in_words)
            .collect()
    }

    pub fn alt_text(&self) -> &str {
        self.files.first().map_or("", |file| &file.alt_text)
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(
            self.content.contains(text),
            "{text:?} is not in:\n{}",
            self.content
        );
        self
    }

    pub fn json(&self) -> Value {
        let author = json!({ "id": BOT.to_string(), "username": "onepeg", "bot": true });
        let mut json = super::events::message(self.id, self.channel, author, &self.content);
        json["flags"] = (u64::from(self.is_private) << 6).into();
        json["components"] = self.components.clone().into();
        let attachment = |file: &File| json!({ "id": file.id.to_string(), "filename": file.name, "size": file.bytes.len(), "url": "", "proxy_url": "" });
        json["attachments"] = self.files.iter().map(attachment).collect();
        json
    }
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}
