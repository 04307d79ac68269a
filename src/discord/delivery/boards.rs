//! Gets a view onto the channel's one live board, by whichever route still works.

use std::sync::atomic::Ordering::Relaxed;

use serenity::all::Permissions;

use crate::discord::Bot;
use crate::discord::api::client::{Failure, Result};
use crate::discord::delivery::interaction::Responder;
use crate::discord::delivery::queue::Turn;
use crate::discord::messages;
use crate::discord::messages::message::Message;
use crate::game::Phase;
use crate::service::{MessageId, Place, View};

#[derive(Clone, Copy)]
pub enum Placement<'a> {
    /// As the response to a press on this message.
    Pressed(&'a Responder<'a>, MessageId),
    InPlace,
    /// At the bottom of the channel, as a response if there is something to respond to.
    Anew(Option<&'a Responder<'a>>),
}

impl Bot {
    /// Draws the board, and where Discord is unavailable leaves a notice to try again.
    pub async fn show(
        &self,
        view: View,
        placement: Placement<'_>,
        allowed: Option<Permissions>,
    ) -> Result<()> {
        let game = view.game;
        let shown = self.draw(view, placement, allowed).await;
        if let Err(Failure::Unavailable(_)) = shown {
            note(
                "leave a notice to redraw",
                self.service.redraw_later(game).await,
            );
        }
        shown
    }

    pub async fn draw(
        &self,
        view: View,
        placement: Placement<'_>,
        allowed: Option<Permissions>,
    ) -> Result<()> {
        let mut turn = self.lanes.turn(view).await;
        let (game, place, before) = (turn.view.game, turn.view.place, turn.message());
        let can_see = allowed.is_none_or(|allowed| {
            allowed.intersects(Permissions::VIEW_CHANNEL | Permissions::ADMINISTRATOR)
        });
        let hears_plain_chat =
            place.server.is_none() || (can_see && self.hears_plain_chat.load(Relaxed));
        let board = || messages::board(&turn.view, hears_plain_chat);

        let mut leftovers = Vec::new();
        let written = match placement {
            Placement::Pressed(responder, pressed) if Some(pressed) < before => {
                // An earlier board that could not be removed at the time.
                leftovers.push(pressed);
                responder.defer().await;
                self.edit_or_post(&turn, before, &board()).await
            }
            Placement::Pressed(responder, pressed)
                if turn.is_shown() && Some(pressed) == before =>
            {
                responder.defer().await;
                return Ok(());
            }
            Placement::Pressed(responder, pressed) => {
                let board = board();
                match responder.update(&board).await {
                    Ok(()) => Ok(pressed),
                    Err(_) => self.edit_or_post(&turn, Some(pressed), &board).await,
                }
            }
            Placement::InPlace if turn.is_shown() => return Ok(()),
            Placement::InPlace => self.edit_or_post(&turn, before, &board()).await,
            Placement::Anew(Some(responder)) => responder.publicly(place.channel, &board()).await,
            Placement::Anew(None) => {
                self.rest
                    .post(place.channel, &board(), self.rest.nonce())
                    .await
            }
        };
        let live = self.heed(place, "draw a board", written).await?;

        turn.shown_in(live);
        if Some(live) != before {
            note(
                "store where a board is",
                self.service.board_posted(game, live).await,
            );
            leftovers.extend(before);
        }
        drop(turn);
        for message in leftovers {
            // A board that stays does no harm: a press on it is refused or brings the live one up to date.
            let _ = self.rest.delete(place.channel, message).await;
        }
        Ok(())
    }

    async fn edit_or_post(
        &self,
        turn: &Turn<'_>,
        message: Option<MessageId>,
        board: &Message,
    ) -> Result<MessageId> {
        let channel = turn.view.place.channel;
        let edited = match message {
            Some(message) => self
                .rest
                .edit(channel, message, board)
                .await
                .map(|()| message),
            None => Err(Failure::MessageGone),
        };
        match edited {
            Err(Failure::MessageGone | Failure::Archived) if turn.view.phase != Phase::Closed => {
                self.rest.post(channel, board, self.rest.nonce()).await
            }
            settled => settled,
        }
    }

    /// Logs a failed write to a channel, and closes the game there if the channel is gone.
    pub async fn heed<T>(&self, place: Place, doing: &str, result: Result<T>) -> Result<T> {
        match &result {
            Ok(_) => {}
            Err(Failure::Forbidden) => {
                tracing::warn!(channel = %place.channel, "could not {doing}: the bot needs {}", messages::ALL_PERMISSIONS);
            }
            Err(failure) => {
                tracing::warn!(channel = %place.channel, "could not {doing}: {failure}")
            }
        }
        if let Err(Failure::ChannelGone) = result {
            note("close a game", self.service.channel_gone(place).await);
        }
        result
    }
}

/// For a failure that nobody is waiting to hear of.
pub fn note<E: std::fmt::Display>(doing: &str, result: std::result::Result<(), E>) {
    if let Err(error) = result {
        tracing::warn!("could not {doing}: {error}");
    }
}
