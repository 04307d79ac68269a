//! Answers what was typed in a channel.
//! All can see a reply there, so it soon removes itself.

use std::time::Duration;

use super::Delivery;
use super::plan::Trigger;
use crate::discord::api::{Nonce, Priority};
use crate::discord::handlers::Reply;
use crate::discord::input::ChatMessage;
use crate::discord::input::allowances::CHAT_REFUSAL;
use crate::discord::input::permissions::Typing;
use crate::discord::messages::board;
use crate::discord::messages::{Message, problems};
use crate::game::Phase;
use crate::lock::lock;
use crate::log::note_if_failed;
use crate::service::{Caller, Problem, Target, View};
use crate::words::Language;

const REFUSAL_STAYS: Duration = Duration::from_secs(8);
/// How long a reply stays in chat if it has to be read, or pressed.
const ANSWER_STAYS: Duration = Duration::from_secs(120);

impl Delivery {
    pub async fn answer_chat(
        &self,
        lang: Language,
        caller: &Caller,
        chat: ChatMessage,
        reply: Reply,
    ) {
        let refusal = match reply {
            // The game was begun before the bot came to this channel.
            Reply::Board(view) if view.place.is_outside() => {
                self.onlookers.note(&view);
                let board = board::board(Language::of_game(&view), &view, Typing::Command);
                let posted = self
                    .api
                    .post(chat.channel.id, &board, Nonce::fresh(), Priority::Needed)
                    .await;
                return note_if_failed("show a move from chat", posted);
            }
            Reply::Board(view) => {
                // Where not even a board of plain text gets through, neither would a word on why.
                note_if_failed(
                    "show a move from chat",
                    self.show(*view, Trigger::Chat, None).await,
                );
                return;
            }
            Reply::Public(answer) => {
                if self.may_reply(caller) {
                    self.reply(chat, answer, ANSWER_STAYS).await;
                }
                return;
            }
            Reply::BadInput(bad) if chat.is_addressed => problems::bad_input(lang, &bad),
            Reply::Problem(Problem::Repeated) => return,
            Reply::Problem(Problem::Stale(view)) => {
                note_if_failed(
                    "show the true board",
                    self.show((*view).clone(), Trigger::Advice, None).await,
                );
                if !chat.is_addressed && !view.is_jumper(caller.person.user) {
                    return;
                }
                problems::problem(lang, &Problem::Stale(view), caller.person.user)
            }
            Reply::Problem(problem)
                if chat.is_addressed || self.is_to_move(caller, &problem).await =>
            {
                problems::problem(lang, &problem, caller.person.user)
            }
            _ => return,
        };
        if self.may_reply(caller) {
            let stays = if refusal.rows.is_empty() {
                REFUSAL_STAYS
            } else {
                ANSWER_STAYS
            };
            self.reply(chat, refusal, stays).await;
        }
    }

    /// Whether the caller is the mover, or their helper, in the game that a problem is about.
    /// What anyone else writes in passing needs no answer.
    async fn is_to_move(&self, caller: &Caller, problem: &Problem) -> bool {
        let is_theirs =
            |view: &View| view.is_jumper(caller.person.user) && view.phase != Phase::Finished;
        match problem {
            Problem::Storage(_) => {
                let view = self.service.view(caller, Target::Channel).await;
                view.as_ref().is_ok_and(is_theirs)
            }
            other => other.view().is_some_and(is_theirs),
        }
    }

    fn may_reply(&self, caller: &Caller) -> bool {
        let mut throttle = lock(&self.throttle);
        throttle.allows(caller.person.user, CHAT_REFUSAL, self.clock.instant())
    }

    async fn reply(&self, to: ChatMessage, message: Message, stays: Duration) {
        let channel = to.channel.id;
        let remove_at = self.clock.instant() + stays;
        let reply = Message {
            reply_to: Some(to.id),
            ..message
        };
        let posted = self
            .api
            .post(channel, &reply, Nonce::fresh(), Priority::Optional)
            .await;
        if let Ok(posted) = self.handle_failure(to.channel, "reply", posted).await {
            self.stopping
                .run_until_cancelled(self.clock.sleep_until(remove_at))
                .await;
            note_if_failed("remove a reply", self.api.delete(channel, posted).await);
        }
    }
}
