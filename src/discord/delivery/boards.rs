//! Carries out the plan for a channel's one live board.

use super::Delivery;
use super::plan::{BoardState, Plan, Trigger, plan};
use crate::discord::api::{Failure, Nonce, Priority, Responder, Result};
use crate::discord::input::Interaction;
use crate::discord::input::permissions::{ChannelKind, Permission, Typing};
use crate::discord::messages::{Message, board};
use crate::game::Event;
use crate::ids::{ChannelId, MessageId};
use crate::log::{note_if_failed, warn_if_failed};
use crate::place::Channel;
use crate::service::View;
use crate::words::Language;

/// One write of a board.
struct Write<'a> {
    channel: ChannelId,
    board: Message,
    state: BoardState,
    trigger: Trigger,
    /// The interaction that the board may be the answer to.
    responder: Option<&'a Responder<'a>>,
}

impl Write<'_> {
    fn priority(&self) -> Priority {
        if self.trigger == Trigger::Advice {
            Priority::Optional
        } else {
            Priority::Needed
        }
    }
}

impl Delivery {
    /// Draws the board, and where Discord is unavailable leaves a notice to try again.
    pub(super) async fn show(
        &self,
        view: View,
        trigger: Trigger,
        responder: Option<&Responder<'_>>,
    ) -> Result<()> {
        let (game, can_be_redrawn) = (view.game, view.kind.can_be_posted_to());
        let is_advice = view.event().is_some_and(Event::is_advice);
        let trigger = match trigger {
            Trigger::Command | Trigger::Chat | Trigger::Indirect if is_advice => Trigger::Advice,
            other => other,
        };
        let shown = self.draw(view, trigger, responder).await;
        let (noted, shown) = match shown {
            Err(Failure::Skipped) => (self.service.redraw_soon(game).await, Ok(())),
            Err(Failure::Unavailable(_)) if can_be_redrawn => {
                (self.service.redraw_later(game).await, shown)
            }
            _ => return shown,
        };
        warn_if_failed("leave a notice to redraw", noted);
        shown
    }

    pub(super) async fn draw(
        &self,
        view: View,
        trigger: Trigger,
        responder: Option<&Responder<'_>>,
    ) -> Result<()> {
        // A private board has no channel, so nothing here can show it to one.
        let Some(channel) = view.place.channel() else {
            return match responder.filter(|_| view.place.is_outside()) {
                Some(responder) => self.answer_with_board(view, trigger, responder).await,
                None => Ok(()),
            };
        };
        // A refusal must not wait behind other writes only to find that there is nothing to do.
        if matches!(trigger, Trigger::RefusedPress(_))
            && plan(self.queues.state(&view), trigger) == Plan::Keep
        {
            return Ok(());
        }

        let mut lock = self.queues.lock_board(view).await;
        let mut state = lock.state();
        state.is_buried = state
            .live
            .is_some_and(|live| self.chatter.has_buried(channel.id, live));
        let plan = plan(state, trigger);
        if plan == Plan::Keep {
            return Ok(());
        }
        let interaction = responder.map(|responder| &responder.interaction);
        let board = board::board(
            Language::of_game(&lock.view),
            &lock.view,
            self.typing(channel, interaction),
        );
        let write = Write {
            channel: channel.id,
            board,
            state,
            trigger,
            responder,
        };
        self.onlookers.note(&lock.view);
        let written = self.write(&write, plan).await;
        let Some(live) = self
            .handle_failure(channel, "draw a board", written)
            .await?
        else {
            return Ok(());
        };

        lock.drawn_in(live);
        let mut leftovers = Vec::new();
        if Some(live) != state.live {
            warn_if_failed(
                "store where a board is",
                self.service.board_posted(lock.view.game, live).await,
            );
            leftovers.extend(state.live);
        }
        if let Plan::Edit { leftover, .. } = plan {
            leftovers.extend(leftover);
        }
        drop(lock);
        for message in leftovers {
            // If this fails, the next press on that board tries again.
            note_if_failed(
                "remove an old board",
                self.api.delete(channel.id, message).await,
            );
        }
        Ok(())
    }

    /// Draws the board of a channel that the bot is not in. It has no channel's id, so it can use no channel's route.
    async fn answer_with_board(
        &self,
        view: View,
        trigger: Trigger,
        responder: &Responder<'_>,
    ) -> Result<()> {
        let lock = self.queues.lock_board(view).await;
        let board = || {
            self.onlookers.note(&lock.view);
            board::board(Language::of_game(&lock.view), &lock.view, Typing::Command)
        };
        match plan(lock.state(), trigger) {
            Plan::Respond(_) => responder.update(&board()).await,
            Plan::Post => responder.publicly(&board()).await.map(drop),
            Plan::Keep | Plan::Edit { .. } => Ok(()),
        }
    }

    /// Carries out a plan, and returns the message that now holds the board.
    async fn write(&self, write: &Write<'_>, plan: Plan) -> Result<Option<MessageId>> {
        let Write {
            board,
            responder,
            trigger,
            ..
        } = write;
        match (plan, responder) {
            (Plan::Keep, _) => Ok(None),
            (Plan::Post, Some(responder)) if *trigger == Trigger::Command => {
                responder.publicly(board).await.map(Some)
            }
            (Plan::Post, Some(responder)) if let Trigger::Press(pressed) = *trigger => {
                match self.post(write).await {
                    // A buried board that is right is better than none.
                    Err(_) => responder.update(board).await.map(|()| Some(pressed)),
                    posted => posted,
                }
            }
            (Plan::Post, _) => self.post(write).await,
            (Plan::Respond(pressed), Some(responder)) if responder.update(board).await.is_ok() => {
                Ok(Some(pressed))
            }
            (Plan::Respond(live) | Plan::Edit { live, .. }, _) => self.edit(write, live).await,
        }
    }

    async fn post(&self, write: &Write<'_>) -> Result<Option<MessageId>> {
        self.api
            .post(
                write.channel,
                &write.board,
                Nonce::fresh(),
                write.priority(),
            )
            .await
            .map(Some)
    }

    async fn edit(&self, write: &Write<'_>, message: MessageId) -> Result<Option<MessageId>> {
        let next = match self
            .api
            .edit(write.channel, message, &write.board, write.priority())
            .await
        {
            Ok(()) => return Ok(Some(message)),
            Err(Failure::MessageGone | Failure::EditsUsedUp) => Trigger::NotEditable,
            Err(Failure::Archived) => write.trigger.archived(),
            Err(failure) => return Err(failure),
        };
        match plan(write.state, next) {
            Plan::Post => self.post(write).await,
            _ => Ok(None),
        }
    }

    fn typing(&self, channel: Channel, interaction: Option<&Interaction>) -> Typing {
        let is_deaf = |interaction: &Interaction| {
            let mut lacking = interaction.lacking.iter().flatten();
            lacking.any(|&permission| permission == Permission::View)
                || self.may_be_outside_thread(interaction)
        };
        match channel.server {
            None => Typing::PlainChat,
            Some(_) if interaction.is_some_and(is_deaf) => Typing::Command,
            Some(_) => self.health.typing(),
        }
    }

    /// Whether an interaction is in a private thread that the bot may not have joined.
    /// Discord does not say whether the bot is a member. Hearing a message there shows that it is.
    pub(super) fn may_be_outside_thread(&self, interaction: &Interaction) -> bool {
        interaction.channel_kind == ChannelKind::PrivateThread
            && !self.chatter.has_heard(interaction.channel.id)
    }
}
