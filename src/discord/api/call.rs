//! One request to Discord: its route, its body, and how it may be timed and retried.

use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Serialize;

use crate::discord::messages::File;
use crate::ids::ChannelId;

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

/// One request to Discord, which may take several attempts.
pub(super) struct HttpCall<'a> {
    pub route: Route,
    pub method: Method,
    pub path: String,
    pub json: Option<String>,
    pub file: Option<&'a File>,
    /// Whether the call posts a reply to a message, for which Discord asks for another permission.
    pub is_reply: bool,
    pub priority: Priority,
    /// The moment after which no attempt but the first begins.
    pub deadline: Option<Instant>,
    /// How long an attempt may take, besides the time for its upload.
    pub time_limit: Duration,
    /// Whether it does no harm if Discord carries the call out twice.
    pub is_repeatable: bool,
}

/// What Discord counts a call against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Route {
    Application,
    /// An answer to an interaction, which needs no bot token and is exempt from the global rate.
    Interaction(ChannelId),
    Post(ChannelId),
    Edit(ChannelId),
    Delete(ChannelId),
    OpenThread(ChannelId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The call waits for its turn within Discord's limits.
    Needed,
    /// The call is skipped rather than keep a board waiting.
    Optional,
}

impl HttpCall<'_> {
    pub fn new(route: Route, method: Method, path: impl Into<String>) -> Self {
        Self {
            route,
            method,
            path: path.into(),
            json: None,
            file: None,
            is_reply: false,
            priority: Priority::Needed,
            deadline: None,
            time_limit: USUAL_TIME_LIMIT,
            is_repeatable: true,
        }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self {
            json: Some(serde_json::to_string(body).expect("a body has only strings for keys")),
            ..self
        }
    }

    pub fn is_interaction(&self) -> bool {
        matches!(self.route, Route::Interaction(_))
    }
}
