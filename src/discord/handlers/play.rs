//! Handles requests to start, play and show a game.

use super::{Handler, Reply};
use crate::discord::input::custom_id::CustomId;
use crate::discord::input::{BadInput, PlayRequest};
use crate::discord::messages::board;
use crate::discord::messages::welcome::Readers;
use crate::discord::messages::{
    help, more, picker, problems, questions, reading, sending, text_board,
};
use crate::game::Phase;
use crate::game::{Action, Refusal};
use crate::service::{BadPuzzle, Day, Problem, Result, Target, View};

impl Handler<'_> {
    pub(super) async fn play(&self, request: PlayRequest) -> Result<Reply> {
        let Self {
            service,
            caller,
            lang,
            ..
        } = *self;
        Ok(match request {
            PlayRequest::Start(choice, options) => {
                match service.start(caller, choice, options).await {
                    Err(Problem::BadPuzzle(bad @ BadPuzzle::Unsolvable { puzzle, .. }))
                        if !puzzle.start.is_finished() =>
                    {
                        Reply::Private(problems::unsolvable(
                            lang,
                            &bad,
                            CustomId::PlayAnyway(puzzle, options),
                        ))
                    }
                    started => Reply::Started(Box::new(started?)),
                }
            }
            PlayRequest::Daily => match service.start_daily(caller).await {
                Err(Problem::DailyIsPrivate) => {
                    Reply::board(service.open_daily(caller, Day::Today).await?)
                }
                // The game takes the place of the question.
                started if caller.has_agreed() => Reply::Continued(Box::new(started?)),
                started => Reply::Started(Box::new(started?)),
            },
            PlayRequest::OpenDaily(day) => Reply::board(service.open_daily(caller, day).await?),
            PlayRequest::OpenLevel(level) => Reply::board(service.open_level(caller, level).await?),
            PlayRequest::OpenCourse => {
                let level = service.next_of_course(caller).await?;
                Reply::board(service.open_level(caller, level).await?)
            }
            PlayRequest::Act(target, action) => super::act(service, caller, target, action).await,
            PlayRequest::PickUp(target, peg) => {
                match (service.act(caller, target, Action::PickUp(peg)).await, peg) {
                    // The channel's board is the mover's to pick up from.
                    (Err(Problem::Refused(Refusal::NotYourTurn(_), view)), Some(peg)) => {
                        Reply::Private(board::landings_to_suggest(lang, *view, peg))
                    }
                    (handled, _) => Reply::board(handled?),
                }
            }
            PlayRequest::Board(target) => Reply::board(self.board_to_show(target).await?),
            PlayRequest::TextBoard(target) => {
                Reply::TextBoard(text_board(lang, &self.board_to_show(target).await?))
            }
            PlayRequest::More(target) => {
                let offers = service.offers(caller, target).await?;
                Reply::Private(more::more(lang, &offers, self.public_url.is_some()))
            }
            PlayRequest::OpenInBrowser(target) => match self.public_url {
                Some(origin) => Reply::Private(more::browser_link(
                    lang,
                    origin,
                    service.pass(caller, target).await?,
                )),
                None => Reply::BadInput(BadInput::NoPage),
            },
            PlayRequest::SendPuzzle(target) => {
                let view = service.view(caller, target).await?;
                Reply::Private(sending::puzzle(lang, &view, self.public_url))
            }
            PlayRequest::SendSolution(target) => {
                let view = service.solution_to_send(caller, target).await?;
                Reply::Private(sending::solution(lang, &view, self.public_url))
            }
            PlayRequest::NextPuzzle(target) => match service.next_puzzle(caller, target).await? {
                next if next.view.kind.is_private() => Reply::board(next.view),
                next => Reply::Continued(Box::new(next)),
            },
            PlayRequest::Picker(target, step) => Reply::Page(picker::picker(
                lang,
                &service.choosing(caller, target).await?,
                step,
            )),
            PlayRequest::ChangePuzzle(target, choice) => Reply::Continued(Box::new(
                service.change_puzzle(caller, target, choice).await?,
            )),
            PlayRequest::NewTable(target) => {
                Reply::NewTable(Box::new(service.table_model(caller, target).await?))
            }
            PlayRequest::Log { target, page } => {
                let view = service.log(caller, target).await?;
                Reply::Page(reading::log(lang, &view, page))
            }
            PlayRequest::Help(topic) => {
                let readers = match caller.managed_server() {
                    Ok(_) => Readers::PlayersAndManagers,
                    Err(_) => Readers::Players,
                };
                Reply::Page(help::help(lang, topic, self.contact, readers))
            }
            PlayRequest::Cancel => Reply::Page(questions::cancelled(lang)),
            PlayRequest::HelpAloud => Reply::Public(help::in_brief(lang)),
            PlayRequest::SuggestJumps(typed) => {
                let view = service.view(caller, Target::Jumping).await?;
                Reply::Suggestions(reading::jump_suggestions(lang, view.position, &typed))
            }
        })
    }

    /// The view of the board that was asked for. A command does not bring back a game that has ended.
    async fn board_to_show(&self, target: Target) -> Result<View> {
        let view = self.service.view(self.caller, target).await?;
        if target == Target::Watching && view.phase == Phase::Closed {
            return Err(Problem::NoGame);
        }
        Ok(view)
    }
}
