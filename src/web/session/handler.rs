//! What each wish of a page does.

use std::num::NonZeroUsize;

use super::client::Client;
use super::failure::Failure;
use super::names;
use super::protocol::{Message, Request, Wish};
use crate::game::{Action, Consent, HintStage, Phase, Refusal};
use crate::puzzle::{Hole, JumpEnds, Named, Position};
use crate::service::{
    Caller, Day, Description, Destination, Inviting, Person, Problem, PuzzleChoice, Sharing,
    Target, View,
};
use crate::solver::random::Grade;
use crate::web::Web;
use crate::web::limits::{HELP, NEW_PUZZLE, SLOW_PUZZLE};
use crate::web::view::answers;
use crate::web::view::invitation::Invitation;

/// One request, being handled.
pub struct Handler<'a> {
    pub web: &'a Web,
    pub client: &'a Client,
    pub caller: &'a Caller,
    /// The latest that the visitor has been admitted to.
    pub view: &'a View,
}

impl Handler<'_> {
    pub async fn handle(&self, request: Request) -> Result<Message, Failure> {
        let Self { web, view, .. } = *self;
        let Request {
            game,
            revision,
            confirmed,
            wish,
        } = request;
        // This also keeps a pass to its one game.
        if game != view.game {
            return Err(Problem::Stale(Box::new(view.clone())).into());
        }
        self.check_rate(&wish)?;
        let (service, lang) = (&web.service, self.client.lang);
        let as_shown = Target::Revision(game, revision);
        let same_game = Target::Game(game);
        let consent = if confirmed {
            Consent::Given
        } else {
            Consent::NotAsked
        };
        let mut caller = self.caller.clone();
        caller.confirms_help |= confirmed;
        let choose = |asked| self.choose(as_shown, consent, PuzzleChoice::Described(asked));
        let number = |hole: Hole| i64::from(hole.number());
        let (target, action) = match wish {
            Wish::Jump { from, to } => (as_shown, Action::Jump(JumpEnds { from, to })),
            Wish::Undo => (as_shown, Action::Undo(NonZeroUsize::MIN)),
            Wish::Redo => (as_shown, Action::Redo(NonZeroUsize::MIN)),
            Wish::Rewind { keep } => (as_shown, Action::Rewind(keep)),
            Wish::Restart => (as_shown, Action::Restart(consent)),
            Wish::KeepExploring => (as_shown, Action::KeepExploring),
            Wish::Skip => (as_shown, Action::Skip),
            Wish::StillThinking => (as_shown, Action::StillThinking),
            Wish::Leave
                if !confirmed
                    && view.place.table().is_some()
                    && view.rights(caller.person.user).is_team() =>
            {
                return Err(Failure::ConfirmLeaving);
            }
            Wish::Leave => (same_game, Action::Leave),
            Wish::Join { name } => {
                if caller.person.user.is_guest() {
                    caller.person.name = names::free_at(view, caller.person.user, name.as_deref())?;
                }
                (same_game, Action::Join)
            }
            Wish::Remove { player } => {
                let person = view
                    .person(player)
                    .ok_or_else(|| self.refuse(Refusal::TargetNotInGame))?;
                if !confirmed && view.rights(caller.person.user).is_host() {
                    return Err(Failure::ConfirmRemoval(person.clone()));
                }
                (same_game, Action::<Person>::Remove(person.clone()))
            }
            Wish::Rename { name } => {
                self.check_guest()?;
                caller.person.name = names::free_at(view, caller.person.user, Some(&name))?;
                return done(service.rename(&caller, same_game).await);
            }
            Wish::Hint { shows_jump } => {
                let stage = shows_jump.map(|shows_jump| {
                    if shows_jump {
                        HintStage::Jump
                    } else {
                        HintStage::Peg
                    }
                });
                return done(service.hint(&caller, as_shown, stage, Sharing::Usual).await);
            }
            Wish::Solve => {
                return Ok(Message::Solution(answers::solution(
                    lang,
                    &service.solve(&caller, as_shown, Sharing::Usual).await?,
                    caller.person.user,
                )));
            }
            Wish::Review => {
                let review = service.review(&caller, as_shown, Sharing::Usual, move |review| {
                    Message::Review(answers::review(lang, review))
                });
                return Ok(review.await?);
            }
            Wish::NextPuzzle => {
                self.check_choice(consent)?;
                return done(service.next_puzzle(&caller, as_shown).await);
            }
            Wish::Choose {
                board,
                start,
                finish,
            } => {
                let start = Position::named_start(board, &start).ok_or(Failure::NoSuchStart)?;
                return choose(Description {
                    finish: finish.map(number),
                    ..Description::of_start(start)
                })
                .await;
            }
            Wish::SetPegs {
                board,
                pegs,
                finish,
            } => {
                let pegs = pegs.iter().map(|peg| format!("{peg}, ")).collect();
                return choose(Description {
                    board: Some(board),
                    pegs: Some(pegs),
                    finish: finish.map(number),
                    ..Description::USUAL
                })
                .await;
            }
            Wish::Random { board, grade } => {
                let grade = Grade::named(&grade).ok_or(Failure::NoSuchStart)?;
                return choose(Description {
                    board: Some(board),
                    random: Some(grade),
                    ..Description::USUAL
                })
                .await;
            }
            Wish::Level { level } => {
                return choose(Description {
                    level: Some(level),
                    ..Description::USUAL
                })
                .await;
            }
            Wish::Daily => {
                self.check_guest()?;
                let daily = service
                    .daily(service.date_of(&caller, Day::Today).await?)
                    .await?;
                return self
                    .choose(as_shown, consent, PuzzleChoice::Given(daily.challenge()))
                    .await;
            }
            Wish::Invite => return self.invite(Inviting::AsBefore).await,
            Wish::NewLink => return self.invite(Inviting::Afresh).await,
        };
        done(service.act(&caller, target, action).await)
    }

    async fn choose(
        &self,
        target: Target,
        consent: Consent,
        choice: PuzzleChoice,
    ) -> Result<Message, Failure> {
        self.check_choice(consent)?;
        done(
            self.web
                .service
                .change_puzzle(self.caller, target, choice)
                .await,
        )
    }

    async fn invite(&self, inviting: Inviting) -> Result<Message, Failure> {
        let table = self.view.place.table().ok_or(Failure::OnlyForGuests)?;
        let browser = self.client.browser.ok_or(Failure::NoCookie)?;
        let secret = self
            .web
            .service
            .invite(self.caller, browser, inviting)
            .await?;
        let reach = self.web.site.reach(&self.client.origin, self.client.peer);
        let destination = Destination::Table(table, Some(secret));
        Ok(Message::Invite(Invitation::new(
            self.client.lang,
            destination,
            reach,
        )))
    }

    fn check_rate(&self, wish: &Wish) -> Result<(), Failure> {
        let allowance = match wish {
            Wish::Hint { .. } | Wish::Solve | Wish::Review => HELP,
            Wish::NextPuzzle | Wish::Choose { .. } | Wish::Level { .. } | Wish::Daily => NEW_PUZZLE,
            Wish::SetPegs { .. } | Wish::Random { .. } => SLOW_PUZZLE,
            _ => return Ok(()),
        };
        self.web
            .limits
            .allow(self.client.sender(), allowance)
            .then_some(())
            .ok_or(Failure::TooFast)
    }

    fn check_guest(&self) -> Result<(), Failure> {
        self.caller
            .person
            .user
            .is_guest()
            .then_some(())
            .ok_or(Failure::OnlyForGuests)
    }

    /// Another puzzle throws away the jumps of one that is in play.
    fn check_choice(&self, consent: Consent) -> Result<(), Failure> {
        let would_lose_jumps = self.view.phase == Phase::InPlay && !self.view.plays.is_empty();
        let may_choose = self.view.rights(self.caller.person.user).allow_choice();
        if would_lose_jumps && may_choose && consent == Consent::NotAsked {
            return Err(self.refuse(Refusal::ConfirmEnd));
        }
        Ok(())
    }

    fn refuse(&self, refusal: Refusal) -> Failure {
        Problem::Refused(refusal, Box::new(self.view.clone())).into()
    }
}

/// What it has led to reaches the page through the hub.
fn done<T>(outcome: Result<T, Problem>) -> Result<Message, Failure> {
    outcome?;
    Ok(Message::Done)
}
