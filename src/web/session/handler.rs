//! What each wish of a page does.

use std::num::NonZeroUsize;

use super::choices;
use super::client::Client;
use super::failure::Failure;
use super::protocol::{Message, Request, Wish};
use crate::game::{Action, HintStage, PlayerId, Refusal};
use crate::puzzle::JumpEnds;
use crate::service::{
    Caller, Destination, GuestName, Inviting, ParChoice, Person, Problem, PuzzleChoice, Sharing,
    Target, View, WayIn,
};
use crate::web::Web;
use crate::web::limits::{HELP, NEW_PUZZLE, SLOW_PUZZLE};
use crate::web::view::answers;
use crate::web::view::invitation::Invitation;
use crate::words::{Language, tr};

/// One request, being handled.
pub struct Handler<'a> {
    pub web: &'a Web,
    pub client: &'a Client,
    pub caller: &'a Caller,
    /// The latest view that the visitor has been admitted to.
    pub view: &'a View,
}

impl Handler<'_> {
    pub async fn handle(&self, request: Request) -> Result<Message, Failure> {
        // This also keeps a pass to its one game.
        if request.game != self.view.game {
            return Err(Problem::Stale(Box::new(self.view.clone())).into());
        }
        self.check_rate(&request.wish)?;
        let Self { caller, .. } = *self;
        let (service, lang) = (&self.web.service, self.client.lang);
        let as_shown = Target::Revision(request.game, request.revision);
        let same_game = Target::Game(request.game);
        let act = async |target, action| done(service.act(caller, target, action).await);
        let choose = async |choice| done(service.change_puzzle(caller, as_shown, choice).await);

        match request.wish {
            Wish::Jump { from, to } => act(as_shown, Action::Jump(JumpEnds { from, to })).await,
            Wish::Suggest { from, to } => {
                act(as_shown, Action::Suggest(Some(JumpEnds { from, to }))).await
            }
            Wish::Withdraw => act(as_shown, Action::Suggest(None)).await,
            Wish::Undo => act(as_shown, Action::Undo(NonZeroUsize::MIN)).await,
            Wish::Redo => act(as_shown, Action::Redo(NonZeroUsize::MIN)).await,
            Wish::Rewind { keep } => act(as_shown, Action::Rewind(keep)).await,
            Wish::Restart => act(as_shown, Action::Restart).await,
            Wish::KeepExploring => act(as_shown, Action::KeepExploring).await,
            Wish::Skip => done(service.skip(caller, as_shown).await),
            Wish::StillThinking => act(as_shown, Action::StillThinking).await,
            Wish::Leave => act(same_game, Action::Leave).await,
            Wish::Remove { player } => act(same_game, Action::Remove(self.person(player)?)).await,
            Wish::Join { .. } if caller.way_in == WayIn::Pass => act(same_game, Action::Join).await,
            Wish::Join { name } => done(
                service
                    .join_as(caller, same_game, guest_name(name.as_deref())?)
                    .await,
            ),
            Wish::Rename { name } => done(
                service
                    .rename(caller, same_game, guest_name(Some(&name))?)
                    .await,
            ),
            Wish::Hint { shows_jump } => done(
                service
                    .hint(caller, as_shown, shows_jump.map(stage), Sharing::Usual)
                    .await,
            ),
            Wish::Solve => {
                let solution = service.solve(caller, as_shown, Sharing::Usual).await?;
                Ok(Message::Solution(answers::solution(
                    lang,
                    &solution,
                    caller.person.user,
                )))
            }
            Wish::Review => {
                let present = move |review: &_| Message::Review(answers::review(lang, review));
                Ok(service
                    .review(caller, as_shown, Sharing::Usual, present)
                    .await?)
            }
            Wish::ShowPar => {
                let line = service
                    .par_line(caller, as_shown, ParChoice::AsItStands)
                    .await?;
                Ok(Message::Review(answers::par(lang, &line)))
            }
            Wish::Course => {
                choose(PuzzleChoice::level(service.next_of_course(caller).await?)).await
            }
            Wish::NextPuzzle => done(service.next_puzzle(caller, as_shown).await),
            Wish::Choose {
                board,
                start,
                finish,
            } => choose(choices::start(board, &start, finish)?).await,
            Wish::SetPegs {
                board,
                pegs,
                finish,
            } => choose(choices::pegs(board, &pegs, finish)).await,
            Wish::Random { board, grade } => choose(choices::random(board, &grade)?).await,
            Wish::Level { level } => choose(choices::level(level)).await,
            Wish::Daily => choose(service.guests_daily(caller).await?).await,
            Wish::Invite => self.invite(Inviting::AsBefore).await,
            Wish::NewLink => self.invite(Inviting::Afresh).await,
        }
    }

    fn person(&self, player: PlayerId) -> Result<Person, Problem> {
        let gone = || Problem::Refused(Refusal::TargetNotInGame, Box::new(self.view.clone()));
        self.view.person(player).cloned().ok_or_else(gone)
    }

    async fn invite(&self, inviting: Inviting) -> Result<Message, Failure> {
        let table = self.view.place.table().ok_or(Problem::OnlyForGuests)?;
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
            Wish::Hint { .. } | Wish::Solve | Wish::Review | Wish::ShowPar => HELP,
            Wish::NextPuzzle
            | Wish::Course
            | Wish::Choose { .. }
            | Wish::Level { .. }
            | Wish::Daily => NEW_PUZZLE,
            Wish::SetPegs { .. } | Wish::Random { .. } => SLOW_PUZZLE,
            _ => return Ok(()),
        };
        self.web
            .limits
            .allow(self.client.sender(), allowance)
            .then_some(())
            .ok_or(Failure::TooFast)
    }
}

/// Answers a success with a bare `Done`. What the request has led to reaches the page through the hub.
fn done<T>(outcome: Result<T, Problem>) -> Result<Message, Failure> {
    outcome?;
    Ok(Message::Done)
}

fn stage(shows_jump: bool) -> HintStage {
    if shows_jump {
        HintStage::Jump
    } else {
        HintStage::Peg
    }
}

pub fn guest_name(typed: Option<&str>) -> Result<GuestName, Problem> {
    let nameless = Language::all().map(|lang| tr!(lang, "nameless-player"));
    GuestName::new(typed, nameless.collect())
}
