//! What each wish of a page does.

use std::num::NonZeroUsize;

use super::arrival::is_slow;
use super::client::Client;
use super::failure::Failure;
use super::protocol::{Message, Request, Wish};
use crate::game::{Action, HintStage, PlayerId, Refusal};
use crate::puzzle::{JumpEnds, Puzzle};
use crate::service::{
    Caller, Destination, GuestName, Inviting, ParChoice, Person, Problem, PuzzleChoice, Sharing,
    Target, View, WayIn,
};
use crate::web::Web;
use crate::web::address::{Address, BadAddress};
use crate::web::limits::{HELP, NEW_PUZZLE, NEW_TABLE, SLOW_PUZZLE};
use crate::web::reach::Reach;
use crate::web::view::answers;
use crate::web::view::editing::{Judgement, Links};
use crate::web::view::sending::Sending;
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
        if request.game != self.view.game && !request.wish.needs_no_game() {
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
            Wish::Course if self.is_guests_own() => {
                Ok(go(Address::Level(service.next_of_course(caller).await?)))
            }
            Wish::Course => {
                choose(PuzzleChoice::level(service.next_of_course(caller).await?)).await
            }
            Wish::NextPuzzle if self.is_guests_own() => Ok(go(Address::of(
                service.challenge_after(caller, self.view).await?,
            ))),
            Wish::NextPuzzle => done(service.next_puzzle(caller, as_shown).await),
            Wish::Choose { path } => choose(self.choice_at(&path).await?).await,
            Wish::Random { board, grade } => choose(PuzzleChoice::random(board, grade)).await,
            Wish::FindRandom { board, grade } => {
                let found = service
                    .random_challenge(caller.person.user, board, grade)
                    .await?;
                Ok(go(Address::of(found)))
            }
            Wish::Locate { puzzle } => Ok(Message::Links(Links::new(
                lang,
                &self.reach(),
                puzzle.puzzle().map_err(Problem::from)?,
            ))),
            Wish::Judge { puzzle } => self.judge(puzzle.puzzle().map_err(Problem::from)?).await,
            Wish::SendPuzzle => Ok(self.link_to(&Address::Puzzle(self.view.puzzle))),
            Wish::SendSolution => {
                let solved = service.solution_to_send(caller, same_game).await?;
                Ok(self.link_to(&Address::Line(solved.puzzle, solved.jumps().collect())))
            }
            Wish::Share => self.share(same_game).await,
            Wish::Invite if self.is_guests_own() => self.open_table().await,
            Wish::Invite => self.invite(Inviting::AsBefore).await,
            Wish::NewLink => self.invite(Inviting::Afresh).await,
        }
    }

    /// Whether the game is a guest's private board. It is never replaced: the page goes to another address instead.
    fn is_guests_own(&self) -> bool {
        self.caller.place.owner().is_some()
    }

    async fn choice_at(&self, path: &str) -> Result<PuzzleChoice, Failure> {
        Ok(
            match Address::read(path, None).map_err(Failure::NoPuzzle)? {
                Address::Daily(None) => self.web.service.guests_daily(self.caller).await?,
                Address::Level(level) => PuzzleChoice::level(level),
                Address::Puzzle(puzzle) => PuzzleChoice::Exact(puzzle),
                _ => return Err(Failure::NoPuzzle(BadAddress::Unknown)),
            },
        )
    }

    async fn judge(&self, puzzle: Puzzle) -> Result<Message, Failure> {
        let outcome = match self
            .web
            .service
            .judge(self.caller.person.user, puzzle)
            .await
        {
            Err(Problem::BadPuzzle(bad)) => Err(bad),
            other => Ok(other?),
        };
        Ok(Message::Judgement(Judgement::new(
            self.client.lang,
            puzzle,
            outcome,
        )))
    }

    fn reach(&self) -> Reach {
        self.web.site.reach(&self.client.origin, self.client.peer)
    }

    fn link_to(&self, address: &Address) -> Message {
        Message::Sending(Sending::puzzle(self.client.lang, &self.reach(), address))
    }

    async fn share(&self, target: Target) -> Result<Message, Failure> {
        let (lang, view) = (
            self.client.lang,
            self.web.service.view(self.caller, target).await?,
        );
        let line = lang
            .score_line(&view)
            .ok_or_else(|| Problem::Refused(Refusal::NotFinished, Box::new(view)))?;
        Ok(Message::Sending(Sending::score(lang, &self.reach(), line)))
    }

    async fn open_table(&self) -> Result<Message, Failure> {
        if !self.web.limits.allow(self.client.sender(), NEW_TABLE) {
            return Err(Failure::TooManyTables);
        }
        let table = self
            .web
            .service
            .open_table_for(self.caller, self.view.challenge())
            .await?;
        Ok(Message::Go {
            path: table.link(""),
        })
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
        let destination = Destination::Table(table, Some(secret));
        Ok(Message::Invite(Sending::invite(
            self.client.lang,
            &self.reach(),
            destination,
        )))
    }

    fn check_rate(&self, wish: &Wish) -> Result<(), Failure> {
        let allowance = match wish {
            Wish::Hint { .. } | Wish::Solve | Wish::Review | Wish::ShowPar | Wish::Judge { .. } => {
                HELP
            }
            Wish::Choose { path }
                if Address::read(path, None).is_ok_and(|address| is_slow(self.web, &address)) =>
            {
                SLOW_PUZZLE
            }
            Wish::NextPuzzle
                if self.view.next_level().is_none() && !self.view.puzzle.start.is_classic() =>
            {
                SLOW_PUZZLE
            }
            Wish::NextPuzzle | Wish::Course | Wish::Choose { .. } => NEW_PUZZLE,
            Wish::Random { .. } | Wish::FindRandom { .. } => SLOW_PUZZLE,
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

fn go(address: Address) -> Message {
    Message::Go {
        path: address.to_string(),
    }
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
