//! Takes each request to its handler, and the handler's value back to whoever asked.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::Permissions;

use crate::discord::Bot;
use crate::discord::api::client::{self, Failure};
use crate::discord::delivery::boards::{Placement, note};
use crate::discord::delivery::interaction::{Kind, Responder};
use crate::discord::handlers::{Reply, handle};
use crate::discord::input::events::{Heard, Origin, Source};
use crate::discord::input::request::{BadInput, Parsed};
use crate::discord::input::throttle::{self, Rate, Throttle};
use crate::discord::messages;
use crate::discord::messages::message::Message;
use crate::game::Phase;
use crate::service::{Caller, EventId, MessageId, Problem, Started, Target, View};

const CHAT_REFUSAL_STAYS: Duration = Duration::from_secs(8);
const EVENTS_REMEMBERED: usize = 8192;

/// Lets requests in. The database makes a change happen once, and this makes its answer happen once.
#[derive(Default)]
pub struct Door {
    seen: HashSet<EventId>,
    oldest_first: VecDeque<EventId>,
    throttle: Arc<Mutex<Throttle>>,
}

impl Door {
    /// Each request is a task, and they reach the database in the order in which they came through here.
    pub fn admit(&mut self, bot: &Arc<Bot>, caller: Caller, ask: Parsed, source: Source) {
        if caller.event.is_some_and(|event| !self.is_new(event)) {
            return;
        }
        let (throttle, user) = (Arc::clone(&self.throttle), caller.person.user);
        let allows = move |rate: Rate| {
            throttle
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .allows(user, rate, Instant::now())
        };
        let is_heavy = ask.as_ref().is_ok_and(|ask| ask.is_heavy());
        let is_allowed =
            allows(throttle::ANY_REQUEST) && (!is_heavy || allows(throttle::HEAVY_REQUEST));
        let ask = if is_allowed {
            ask
        } else {
            Err(BadInput::TooFast)
        };

        let (tasks, bot) = (&bot.tasks, Arc::clone(bot));
        tasks.spawn(async move {
            match source {
                Source::Chat(message, heard) => {
                    let refusal = bot.answer_chat(&caller, ask, heard).await;
                    if let Some(refusal) = refusal.filter(|_| allows(throttle::CHAT_REFUSAL)) {
                        bot.reply_briefly(&caller, message, refusal).await;
                    }
                }
                Source::Interaction(ticket, origin, allowed) => {
                    let (kind, responder) = (ticket.kind, Responder::new(&bot.rest, ticket));
                    let exchange = Exchange {
                        bot: &bot,
                        caller: &caller,
                        responder: &responder,
                        kind,
                        origin,
                        allowed,
                    };
                    responder
                        .in_time(async {
                            note("answer an interaction", exchange.answer(ask).await)
                        })
                        .await;
                }
            }
        });
    }

    fn is_new(&mut self, event: EventId) -> bool {
        if !self.seen.insert(event) {
            return false;
        }
        self.oldest_first.push_back(event);
        if self.oldest_first.len() > EVENTS_REMEMBERED {
            self.oldest_first
                .pop_front()
                .map(|oldest| self.seen.remove(&oldest));
        }
        true
    }
}

/// One interaction, being answered.
struct Exchange<'a> {
    bot: &'a Bot,
    caller: &'a Caller,
    responder: &'a Responder<'a>,
    kind: Kind,
    origin: Origin,
    allowed: Option<Permissions>,
}

impl Exchange<'_> {
    async fn answer(&self, ask: Parsed) -> client::Result<()> {
        let (responder, is_autocomplete) = (self.responder, self.kind == Kind::Autocomplete);
        let reply = match ask {
            Ok(ask) => handle(&self.bot.service, self.caller, ask).await,
            Err(bad) => Ok(Reply::Private(messages::bad_input(&bad))),
        };
        match reply {
            Ok(Reply::Suggestions(choices)) => responder.suggest(&choices).await,
            _ if is_autocomplete => responder.suggest(&[]).await,
            Ok(Reply::Started(started)) => self.started(*started).await,
            Ok(Reply::Board(view)) => self.board(*view).await,
            Ok(Reply::Page(page)) if self.origin == Origin::Aside => responder.update(&page).await,
            Ok(Reply::Page(message) | Reply::Private(message)) => {
                responder.privately(&message).await
            }
            Ok(Reply::Public(message)) => {
                let posted = responder
                    .publicly(self.caller.place.channel, &message)
                    .await
                    .map(drop);
                self.explain(self.bot.heed(self.caller.place, "post", posted).await)
                    .await
            }
            Ok(Reply::Files(messages)) => {
                responder.defer().await;
                for message in messages {
                    responder.privately(&message).await?;
                }
                Ok(())
            }
            Err(Problem::Repeated) => Ok(()),
            Err(problem) => self.refuse(problem).await,
        }
    }

    async fn started(&self, Started { view, replaced }: Started) -> client::Result<()> {
        let close_old = async {
            if let Some(old) = replaced.filter(|old| old.message.is_some()) {
                let _ = self.bot.show(old, Placement::InPlace, None).await;
            }
        };
        let (shown, ()) = tokio::join!(
            self.bot
                .show(view, Placement::Anew(Some(self.responder)), self.allowed),
            close_old
        );
        // Responses work where the bot itself may not post, but pings and typed moves will not.
        let lacks_some = self
            .caller
            .place
            .server
            .and(self.allowed)
            .is_some_and(|allowed| !messages::lacking(allowed).is_empty());
        self.explain(if lacks_some {
            shown.and(Err(Failure::Forbidden))
        } else {
            shown
        })
        .await
    }

    async fn board(&self, view: View) -> client::Result<()> {
        let (bot, responder) = (self.bot, self.responder);
        let shown = match self.origin {
            Origin::Command => {
                bot.show(view, Placement::Anew(Some(responder)), self.allowed)
                    .await
            }
            Origin::Board(pressed, _) => {
                bot.show(view, Placement::Pressed(responder, pressed), self.allowed)
                    .await
            }
            Origin::Aside => {
                let settled = messages::aside_settled(&view);
                let (shown, updated) = tokio::join!(
                    bot.show(view, Placement::InPlace, self.allowed),
                    responder.update(&settled)
                );
                note("update a message", updated);
                shown
            }
        };
        self.explain(shown).await
    }

    async fn refuse(&self, problem: Problem) -> client::Result<()> {
        log(&problem);
        // After a crash, a failed request or a restore, the pressed board is not what the database has.
        if let (Origin::Board(pressed, showing), Some(view)) = (self.origin, problem.view())
            && (showing, Some(pressed)) != (view.edition, view.message)
            && !self.bot.lanes.has_just_drawn(view, pressed)
        {
            let _ = self
                .bot
                .show(
                    view.clone(),
                    Placement::Pressed(self.responder, pressed),
                    self.allowed,
                )
                .await;
        }
        self.responder.privately(&messages::problem(&problem)).await
    }

    /// Tells the caller why the channel was not shown what they asked for.
    async fn explain(&self, shown: client::Result<()>) -> client::Result<()> {
        match shown {
            Ok(()) | Err(Failure::ChannelGone) => Ok(()),
            Err(failure) => {
                self.responder
                    .privately(&messages::not_shown(&failure, self.allowed))
                    .await
            }
        }
    }
}

impl Bot {
    /// Plays a typed move, or returns what to say against it.
    async fn answer_chat(&self, caller: &Caller, ask: Parsed, heard: Heard) -> Option<Message> {
        let is_addressed = heard == Heard::Addressed;
        let problem = match ask {
            Ok(ask) => match handle(&self.service, caller, ask).await {
                Ok(Reply::Board(view)) => {
                    let failure = self.show(*view, Placement::Anew(None), None).await.err();
                    // Plain text may get through where a picture does not.
                    return failure
                        .filter(|failure| *failure == Failure::Forbidden)
                        .map(|failure| messages::not_shown(&failure, None));
                }
                Ok(_) | Err(Problem::Repeated) => return None,
                Err(problem) => problem,
            },
            Err(bad) => return is_addressed.then(|| messages::bad_input(&bad)),
        };
        log(&problem);
        let is_movers =
            |view: &View| view.is_jumper(caller.person.user) && view.phase != Phase::Finished;
        let was_meant = is_addressed
            || match &problem {
                Problem::Storage(_) => self
                    .service
                    .view(caller, Target::Channel)
                    .await
                    .is_ok_and(|view| is_movers(&view)),
                other => other.view().is_some_and(is_movers),
            };
        was_meant.then(|| messages::problem(&problem))
    }

    async fn reply_briefly(&self, caller: &Caller, to: MessageId, message: Message) {
        let (channel, message) = (
            caller.place.channel,
            Message {
                reply_to: Some(to),
                ..message
            },
        );
        let mut posted = self.rest.post(channel, &message, self.rest.nonce()).await;
        if posted == Err(Failure::Forbidden) {
            // Only a reply needs Read Message History.
            posted = self
                .rest
                .post(
                    channel,
                    &Message {
                        reply_to: None,
                        ..message
                    },
                    self.rest.nonce(),
                )
                .await;
        }
        if let Ok(reply) = self.heed(caller.place, "reply", posted).await {
            let _ = tokio::time::timeout(CHAT_REFUSAL_STAYS, self.stopping.cancelled()).await;
            let _ = self.rest.delete(channel, reply).await;
        }
    }
}

/// Most problems are a player's own. These are the host's.
fn log(problem: &Problem) {
    match problem {
        Problem::Storage(error) => tracing::error!("the database refused a request: {error}"),
        Problem::Busy => tracing::warn!("turned a request away: the queue for slow work is full"),
        _ => {}
    }
}
