//! Handles requests for hints, solve tables, keys, reviews and kits.

use super::{Handler, Reply};
use crate::discord::input::CoachRequest;
use crate::discord::input::custom_id::CustomId;
use crate::discord::messages::{Message, coach, questions, text_board};
use crate::service::{
    Consent, ParChoice, PreferencesChange, Problem, Reach, Result, Review, Sharing, Target, View,
};
use crate::words::Language;

impl Handler<'_> {
    /// Handles a request for help or a kit. A message with a GIF or a PDF is slow to make, so that is offloaded.
    pub(super) async fn coach(&self, request: CoachRequest) -> Result<Reply> {
        let Self {
            service,
            caller,
            lang,
            ..
        } = *self;
        Ok(match request {
            CoachRequest::Hint(target, stage, sharing) => {
                let view = service.hint(caller, target, stage, sharing).await?;
                match view.hint {
                    Some(hint) if hint.is_private && self.reads_text().await? => {
                        Reply::TextBoard(text_board(lang, &view))
                    }
                    Some(hint) if hint.is_private => {
                        Reply::Private(coach::hint(lang, &view, hint, caller))
                    }
                    _ => Reply::board(view),
                }
            }
            CoachRequest::HintAloud => self.hint_aloud().await?,
            CoachRequest::Solve(target, sharing) => {
                let solution = service.solve(caller, target, sharing).await?;
                reaching(solution.reach, &solution.view, lang, |lang| {
                    coach::solve(lang, &solution, caller)
                })
            }
            CoachRequest::Key(target) => {
                Reply::Private(coach::key(lang, &service.key(caller, target).await?))
            }
            CoachRequest::FollowKey(target) => {
                let key = service.follow_key(caller, target).await?;
                Reply::Public(coach::key_step(Language::of_game(&key.view), &key, 0))
            }
            CoachRequest::KeyStep { target, step } => {
                let key = service.follow_key(caller, target).await?;
                Reply::Page(coach::key_step(Language::of_game(&key.view), &key, step))
            }
            CoachRequest::Review(target, sharing) => {
                let reader = caller.clone();
                let present = move |review: &Review| {
                    reaching(review.reach, &review.view, lang, |lang| {
                        coach::review(lang, review, &reader)
                    })
                };
                service.review(caller, target, sharing, present).await?
            }
            CoachRequest::Par(target) => {
                let line = service
                    .par_line(caller, target, ParChoice::AsItStands)
                    .await?;
                Reply::Private(coach::par_step(lang, &line, 0))
            }
            CoachRequest::ParStep {
                target,
                choice,
                step,
            } => {
                let line = service.par_line(caller, target, choice).await?;
                Reply::Page(coach::par_step(lang, &line, step))
            }
            CoachRequest::Kit(choice, paper) => {
                let printed = service.kit(caller, choice).await?;
                let message = service.offload(move || coach::kit(lang, printed, paper));
                Reply::Private(message.await?)
            }
            CoachRequest::KitKey(puzzle, paper) => {
                let message = service.kit_key(caller, puzzle, move |route| {
                    coach::kit_key(lang, route, paper)
                });
                Reply::Private(match message.await {
                    Err(Problem::Unconfirmed(_)) => {
                        questions::first_help(lang, CustomId::KitKey(puzzle, paper, Consent::Given))
                    }
                    other => other?,
                })
            }
        })
    }

    /// Gives a hint that was asked for in chat.
    /// Where the hint or its question would be private, all that chat can give is a button for it.
    async fn hint_aloud(&self) -> Result<Reply> {
        let view = self.service.view(self.caller, Target::Channel).await?;
        if !view.is_shared() {
            match self
                .service
                .hint(self.caller, view.target(), None, Sharing::Usual)
                .await
            {
                Ok(hinted) if !hinted.is_shared() => return Ok(Reply::board(hinted)),
                Ok(_) | Err(Problem::Unconfirmed(_)) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(Reply::Public(coach::offer_hint(self.lang, &view)))
    }

    async fn reads_text(&self) -> Result<bool> {
        let preferences = self
            .service
            .preferences(self.caller, PreferencesChange::default());
        Ok(self.is_on_text_board || preferences.await?.wants_text)
    }
}

fn reaching(
    reach: Reach,
    view: &View,
    own: Language,
    message: impl Fn(Language) -> Message,
) -> Reply {
    match reach {
        Reach::Caller | Reach::FreeToCaller => Reply::Private(message(own)),
        Reach::Table | Reach::Free => Reply::Public(message(Language::of_game(view))),
    }
}
