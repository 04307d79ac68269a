//! What each request does.
//! A handler calls `service` and returns a value, and never talks to Discord.

mod admin;
mod coach;
mod play;
pub mod presence;
mod records;

use super::input::{BadInput, Parsed, Request};
use super::messages::{Message, Suggestion};
use crate::game::Action;
use crate::log::warn_if_failed;
use crate::service::{Caller, Languages, Person, Problem, Service, Started, Target, View};
use crate::words::Language;

pub enum Reply {
    Started(Box<Started>),
    /// The same team goes on to another puzzle.
    Continued(Box<Started>),
    Board(Box<View>),
    /// A board in words, which takes the place of the text board that was pressed. Otherwise it is sent privately.
    TextBoard(Message),
    /// A thread is to be opened, with a game like this one.
    NewTable(Box<View>),
    /// A message that takes the place of the one whose button asked for it. For a command it is sent privately.
    Page(Message),
    Private(Message),
    Public(Message),
    Shared {
        public: Option<Message>,
        private: Message,
    },
    /// A page, and then perhaps a message for the channel.
    Announced {
        page: Message,
        public: Option<Message>,
    },
    /// Private messages that may take long to upload.
    Files(Vec<Message>),
    Suggestions(Vec<Suggestion>),
    BadInput(BadInput),
    Problem(Problem),
}

/// One caller's request, being handled.
pub struct Handler<'a> {
    pub service: &'a Service,
    pub caller: &'a Caller,
    pub lang: Language,
    pub is_on_text_board: bool,
    /// Where players can report a problem.
    pub contact: Option<&'a str>,
    /// The page's origin, if there is one that players can reach.
    pub public_url: Option<&'a str>,
}

impl Handler<'_> {
    pub async fn handle(&self, request: Parsed) -> Reply {
        // Play and the coach note the caller with their change, and must keep their place in the
        // queue.
        if let Ok(Request::Records(_) | Request::Admin(_)) = request {
            warn_if_failed("note a caller", self.service.note_caller(self.caller).await);
        }
        let handled = match request {
            Ok(Request::Play(request)) => self.play(request).await,
            Ok(Request::Coach(request)) => self.coach(request).await,
            Ok(Request::Records(request)) => self.records(request).await,
            Ok(Request::Admin(request)) => self.admin(request).await,
            Err(bad) => return Reply::BadInput(bad),
        };
        match handled.inspect_err(Problem::log) {
            // The help takes the place of the question.
            Ok(Reply::Private(message)) if self.caller.has_agreed() => Reply::Page(message),
            other => other.unwrap_or_else(Reply::Problem),
        }
    }
}

/// Acts on a game, which needs no language.
pub async fn act(
    service: &Service,
    caller: &Caller,
    target: Target,
    action: Action<Person>,
) -> Reply {
    let acted = service.act(caller, target, action).await;
    acted
        .inspect_err(Problem::log)
        .map_or_else(Reply::Problem, Reply::board)
}

/// The language of an answer to the caller alone, or in chat.
pub async fn own_language(service: &Service, caller: &Caller) -> Language {
    if let Some(own) = &caller.languages.own {
        return Language::of(Some(own));
    }
    match service.last_language(caller.person.user).await {
        Some(known) => Language::of(Some(&known)),
        None => public_language(service, caller).await,
    }
}

/// The language of a public message which is about no game.
/// In a direct message, the caller is all the public there is.
pub async fn public_language(service: &Service, caller: &Caller) -> Language {
    let stored = service.server_language(caller.place.server()).await;
    let Languages { own, server } = &caller.languages;
    let chosen = server.as_ref().filter(|server| !server.may_be_unchosen());
    Language::of(stored.as_ref().or(chosen).or(own.as_ref()))
}

impl Reply {
    fn board(view: View) -> Self {
        Self::Board(Box::new(view))
    }
}
