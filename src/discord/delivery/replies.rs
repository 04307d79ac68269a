//! Takes a handler's reply back to the interaction that asked for it.

use super::plan::{Shown, Trigger};
use super::{Delivery, unsent};
use crate::discord::api::{self, Failure, Responder, Result};
use crate::discord::handlers::Reply;
use crate::discord::input::permissions::{ChannelKind, Permission, Typing};
use crate::discord::input::{Interaction, InteractionKind};
use crate::discord::messages::problems::Unsent;
use crate::discord::messages::{Message, board, daily, picker, problems, text_board};
use crate::game::Event;
use crate::log::{note_if_failed, warn_if_failed};
use crate::service::Target;
use crate::service::{Caller, Problem, Started, View};
use crate::words::Language;

/// One interaction, being answered.
struct Answer<'a> {
    delivery: &'a Delivery,
    responder: Responder<'a>,
    caller: &'a Caller,
    lang: Language,
}

impl Delivery {
    /// Waits for `reply` and sends it. If that takes too long, the interaction is deferred meanwhile.
    pub async fn answer_interaction(
        &self,
        lang: Language,
        caller: &Caller,
        interaction: Interaction,
        reply: impl Future<Output = Reply>,
    ) {
        if interaction.lacking.as_ref().is_some_and(Vec::is_empty) {
            self.api.forget_refusals(interaction.channel.id);
        }
        let answer = Answer {
            delivery: self,
            responder: Responder::new(&self.api, interaction),
            caller,
            lang,
        };
        let send = async { answer.send(reply.await).await };
        let defer = async {
            self.clock.sleep_until(answer.responder.defer_at()).await;
            answer.responder.defer().await;
            std::future::pending().await
        };
        let sent = tokio::select! {
            biased;
            sent = send => sent,
            never = defer => never,
        };
        warn_if_failed("answer an interaction", sent);
    }
}

impl Answer<'_> {
    fn kind(&self) -> InteractionKind {
        self.responder.interaction.kind
    }

    async fn send(&self, reply: Reply) -> Result<()> {
        let responder = &self.responder;
        if let Reply::Page(_) | Reply::TextBoard(_) | Reply::Private(_) | Reply::BadInput(_) = reply
        {
            self.catch_up().await;
        }
        match reply {
            Reply::Suggestions(suggestions) => responder.suggest(&suggestions).await,
            _ if self.kind() == InteractionKind::Autocomplete => responder.suggest(&[]).await,
            Reply::Started(started) => self.started(*started).await,
            Reply::Continued(started) => self.continued(*started).await,
            Reply::NewTable(model) => {
                let opened = self.delivery.open_table(
                    self.lang,
                    self.caller,
                    &responder.interaction,
                    &model,
                );
                Box::pin(self.send(opened.await)).await
            }
            Reply::TextBoard(board) if self.kind() == InteractionKind::TextPress => {
                responder.update(&board).await
            }
            Reply::Board(view) if view.kind.is_private() => self.private_board(&view).await,
            Reply::Board(view) => self.board(*view).await,
            Reply::Page(page)
                if matches!(
                    self.kind(),
                    InteractionKind::SidePress | InteractionKind::PrivatePress
                ) =>
            {
                responder.update(&page).await
            }
            Reply::Page(message) | Reply::TextBoard(message) | Reply::Private(message) => {
                responder.privately(&message).await
            }
            Reply::Public(message) => self.public(&message).await,
            Reply::Shared { public, private } => {
                if let Some(message) = public {
                    self.public(&message).await?;
                }
                responder.privately(&private).await
            }
            Reply::Announced { page, public } => {
                warn_if_failed("update a message", responder.update(&page).await);
                match public {
                    Some(message) => self.public(&message).await,
                    None => Ok(()),
                }
            }
            Reply::Files(messages) => self.files(&messages).await,
            Reply::BadInput(bad) => {
                responder
                    .privately(&problems::bad_input(self.lang, &bad))
                    .await
            }
            Reply::Problem(Problem::Repeated) => Ok(()),
            Reply::Problem(problem) => self.refuse(&problem).await,
        }
    }

    async fn show(&self, view: View, trigger: Trigger) -> Result<()> {
        self.delivery
            .show(view, trigger, Some(&self.responder))
            .await
    }

    /// Brings a pressed board up to date, where a press is the only chance to.
    async fn catch_up(&self) {
        if let InteractionKind::BoardPress { message, shows } = self.kind()
            && self.responder.interaction.is_outside
            && let Some(game) = self.responder.interaction.game
            && let Ok(view) = self
                .delivery
                .service
                .view(self.caller, Target::Game(game))
                .await
        {
            let pressed = Shown {
                message,
                edition: shows,
            };
            note_if_failed(
                "bring a board up to date",
                self.show(view, Trigger::RefusedPress(pressed)).await,
            );
        }
    }

    async fn started(&self, Started { view, replaced }: Started) -> Result<()> {
        let close_old = async {
            if let Some(old) = replaced {
                note_if_failed(
                    "redraw a board that was replaced",
                    self.delivery.show(old, Trigger::Indirect, None).await,
                );
            }
        };
        let (game, is_shared) = (view.game, view.is_shared());
        let (shown, ()) = tokio::join!(self.show(view, Trigger::Command), close_old);
        if let (Err(Failure::KeptPrivate(board)), false) = (&shown, is_shared) {
            warn_if_failed("discard a game", self.delivery.service.discard(game).await);
            return self
                .responder
                .replace(*board, &problems::only_private_here(self.lang))
                .await;
        }
        if shown.is_err() {
            return self.explain(shown).await;
        }
        // Responses work where the bot itself may not post, but pings and typed moves will not.
        let warning = if self.lacks_bot() {
            let link = api::invite_link(self.responder.interaction.application);
            problems::not_invited(self.lang, &link)
        } else if !self.lacking().is_empty() {
            problems::unsent(self.lang, &Unsent::Forbidden(self.lacking()))
        } else if self
            .delivery
            .may_be_outside_thread(&self.responder.interaction)
        {
            problems::unsent(self.lang, &Unsent::PrivateThread)
        } else {
            return Ok(());
        };
        self.responder.privately(&warning).await
    }

    /// Shows the game that a team has gone on to.
    /// The pressed message is settled first, since the new board then follows by the same route.
    async fn continued(&self, mut started: Started) -> Result<()> {
        let settled = match self.kind() {
            InteractionKind::BoardPress { message, .. } => match started.replaced.take() {
                Some(old) => self.show(old, Trigger::Press(message)).await,
                None => Ok(()),
            },
            InteractionKind::TextPress => {
                self.responder
                    .update(&text_board(self.lang, &started.view))
                    .await
            }
            _ => {
                self.responder
                    .update(&picker::chosen(self.lang, &started.view))
                    .await
            }
        };
        warn_if_failed("update a message", settled);
        self.started(started).await
    }

    /// Whether this server has the commands alone, as the portal's Add App link installs them.
    fn lacks_bot(&self) -> bool {
        self.caller
            .place
            .server()
            .is_some_and(|server| !self.delivery.health.is_member_of(server))
    }

    async fn board(&self, view: View) -> Result<()> {
        let shown = match self.kind() {
            InteractionKind::BoardPress { message, .. } => {
                let shown = self.show(view, Trigger::Press(message)).await;
                // The press needs a response, also where the board was not it.
                self.responder.defer().await;
                shown
            }
            kind @ (InteractionKind::SidePress | InteractionKind::TextPress) => {
                let settled = match kind {
                    InteractionKind::TextPress => {
                        text_board(self.lang, &view.as_seen_by(self.caller.person.user))
                    }
                    _ if self.responder.interaction.is_on_public_message => {
                        board::side_message_settled(Language::of_game(&view), &view)
                    }
                    _ => board::side_message_settled(self.lang, &view),
                };
                // The pressed message comes first, since the board may have to follow by the same route.
                let (updated, shown) = tokio::join!(biased; self.responder.update(&settled), self.show(view, Trigger::Indirect));
                warn_if_failed("update a message", updated);
                shown
            }
            _ if view.event().is_some_and(Event::is_advice) && view.kind.can_be_posted_to() => {
                let told = self
                    .responder
                    .privately(&board::side_message_settled(self.lang, &view))
                    .await;
                warn_if_failed("confirm a suggestion", told);
                self.show(view, Trigger::Advice).await
            }
            _ => self.show(view, Trigger::Command).await,
        };
        self.explain(shown).await
    }

    /// Shows a private board to the caller. It takes the place only of a message that is known to be private.
    async fn private_board(&self, view: &View) -> Result<()> {
        let board = self.own_board(view);
        match self.kind() {
            InteractionKind::PrivatePress | InteractionKind::TextPress => {
                self.responder.update(&board).await
            }
            InteractionKind::Command if view.event().is_some() => {
                self.responder
                    .privately(&board.under(daily::played_on_own_board(self.lang)))
                    .await
            }
            _ => self.responder.privately(&board).await,
        }
    }

    /// The board as the caller alone is shown it.
    fn own_board(&self, view: &View) -> Message {
        match view.private {
            Some(own) if !own.wants_text && self.kind() != InteractionKind::TextPress => {
                board::board(self.lang, view, Typing::Command)
            }
            _ => text_board(self.lang, view),
        }
    }

    async fn public(&self, message: &Message) -> Result<()> {
        let posted = self.responder.publicly(message).await;
        let posted = self
            .delivery
            .handle_failure(self.responder.interaction.channel, "post", posted)
            .await;
        self.explain(posted.map(drop)).await
    }

    async fn files(&self, messages: &[Message]) -> Result<()> {
        self.responder.defer().await;
        for message in messages {
            self.responder.privately(message).await?;
        }
        Ok(())
    }

    async fn refuse(&self, problem: &Problem) -> Result<()> {
        if let InteractionKind::BoardPress { message, shows } = self.kind()
            && let Some(view) = problem.view()
        {
            let pressed = Shown {
                message,
                edition: shows,
            };
            note_if_failed(
                "redraw a board after a refusal",
                self.show(view.clone(), Trigger::RefusedPress(pressed))
                    .await,
            );
        }
        if let (InteractionKind::Command, Problem::Stale(view)) = (self.kind(), problem) {
            note_if_failed(
                "show the true board",
                self.show((**view).clone(), Trigger::Advice).await,
            );
        }
        let mut refusal = problems::problem(self.lang, problem, self.caller.person.user);
        if let (InteractionKind::TextPress | InteractionKind::PrivatePress, Problem::Stale(view)) =
            (self.kind(), problem)
        {
            // Nothing else can bring a private board up to date.
            return self
                .responder
                .update(
                    &self
                        .own_board(view)
                        .under(problems::brought_up_to_date(self.lang)),
                )
                .await;
        }
        if let Problem::Stale(_) = problem
            && !self.lacking().is_empty()
        {
            // A typed move may have gone unshown for want of it.
            refusal = refusal.and(problems::unsent(
                self.lang,
                &Unsent::Forbidden(self.lacking()),
            ));
        }
        self.responder.privately(&refusal).await
    }

    /// Tells the caller why the channel was not shown what they asked for.
    async fn explain(&self, shown: Result<()>) -> Result<()> {
        let why = match shown {
            Ok(()) | Err(Failure::ChannelGone) => return Ok(()),
            Err(Failure::Forbidden(_))
                if self.is_in_private_thread() && self.lacking().is_empty() =>
            {
                Unsent::PrivateThread
            }
            Err(failure) => unsent(&failure, self.lacking()),
        };
        self.responder
            .privately(&problems::unsent(self.lang, &why))
            .await
    }

    fn is_in_private_thread(&self) -> bool {
        self.responder.interaction.channel_kind == ChannelKind::PrivateThread
    }

    fn lacking(&self) -> Vec<Permission> {
        self.responder
            .interaction
            .lacking
            .clone()
            .unwrap_or_default()
    }
}
