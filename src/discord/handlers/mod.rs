//! What each request does. Handlers return a value, and never talk to Discord.

use crate::discord::input::request::Ask;
use crate::discord::limits;
use crate::discord::messages;
use crate::discord::messages::message::Message;
use crate::game::Consent;
use crate::puzzle::Puzzle;

use crate::service::{
    self, Caller, Key, Scope, Service, SolveTable, Started, Target, View, time_zones_like,
};
use crate::words::Language;

pub enum Reply {
    Started(Box<Started>),
    Board(Box<View>),
    /// Takes the place of the message whose button asked for it. For a command it is private.
    Page(Message),
    Private(Message),
    Public(Message),
    /// Private messages that may take long to upload.
    Files(Vec<Message>),
    Suggestions(Vec<String>),
}

pub async fn handle(service: &Service, caller: &Caller, ask: Ask) -> service::Result<Reply> {
    let board = |view| Reply::Board(Box::new(view));
    Ok(match ask {
        Ask::Start(puzzle, options) => {
            Reply::Started(Box::new(service.start(caller, puzzle, options).await?))
        }
        Ask::Daily => Reply::Started(Box::new(service.start_daily(caller).await?)),
        Ask::Act(target, action) => board(service.act(caller, target, action).await?),
        Ask::PickUp(target, peg) => board(service.pick_up(caller, target, peg).await?),
        Ask::Board => board(service.view(caller, Target::Channel).await?),
        Ask::TextBoard => Reply::Private(messages::board_in_words(
            &service.view(caller, Target::Channel).await?,
        )),
        Ask::Log(target, page) => {
            Reply::Page(messages::log(&service.view(caller, target).await?, page))
        }

        Ask::Hint(target, stage) => board(service.hint(caller, target, stage).await?),
        Ask::Solve => {
            let SolveTable {
                analysis: table,
                winning_lines,
            } = service.solve(caller).await?;
            Reply::Private(messages::solve(&table, winning_lines.as_deref()))
        }
        Ask::Key => {
            let Key { view, jumps: key } = service.key(caller).await?;
            Reply::Private(messages::key(&view, &key))
        }
        Ask::FollowKey(target) => Reply::Public(key_step(service, caller, target, 0).await?),
        Ask::KeyStep(target, step) => Reply::Page(key_step(service, caller, target, step).await?),
        Ask::Review(target) => {
            let review = service.review(caller, target).await?;
            Reply::Public(service.offload(move || messages::review(&review)).await?)
        }
        Ask::Kit(puzzle, paper) => {
            let route = service.kit(caller, puzzle).await?;
            Reply::Private(
                service
                    .offload(move || messages::players_kit(&Language::english().kit(&route, paper)))
                    .await?,
            )
        }
        Ask::KitKey(start, paper) => {
            let route = service.kit_key(caller, Puzzle::new(start)).await?;
            Reply::Private(
                service
                    .offload(move || {
                        messages::kit_key(&Language::english().host_key(&route, paper))
                    })
                    .await?,
            )
        }

        Ask::Stats(person) => Reply::Private(messages::stats(
            &person,
            &service.stats(caller, person.user).await?,
        )),
        Ask::Leaderboard(board, period, page) => {
            let leaderboard = service.leaderboard(caller, Scope { board, period }).await?;
            Reply::Page(messages::leaderboard(
                &leaderboard,
                page,
                caller.person.user,
            ))
        }
        Ask::Forget(Consent::NotAsked) => Reply::Private(messages::ask_to_forget()),
        Ask::Forget(Consent::Given) => Reply::Page(
            service
                .forget(caller)
                .await
                .map(|()| messages::forgotten())?,
        ),
        Ask::Help(topic) => Reply::Private(messages::help(topic)),

        Ask::Settings(change) => Reply::Private(messages::settings(
            &service.change_settings(caller, change).await?,
        )),
        Ask::ProposeReset => {
            Reply::Private(messages::ask_to_reset(service.next_season(caller).await?))
        }
        Ask::BeginSeason(season) => Reply::Page(
            service
                .begin_season(caller, season)
                .await
                .map(|()| messages::season_begun(season))?,
        ),
        Ask::ProposeUnranking(person) => Reply::Private(
            caller
                .managed_server()
                .map(|_| messages::ask_to_unrank(&person))?,
        ),
        Ask::SetRanking(user, ranked) => Reply::Page(
            service
                .set_ranking(caller, user, ranked)
                .await
                .map(|()| messages::ranked(ranked))?,
        ),
        Ask::Export(largest_file) => Reply::Files(messages::export(
            service.export(caller, largest_file).await?,
        )),

        Ask::SuggestJumps(typed) => Reply::Suggestions(messages::jump_suggestions(
            service.view(caller, Target::Channel).await?.position,
            &typed,
        )),
        Ask::SuggestTimeZones(typed) => Reply::Suggestions(
            service
                .offload(move || time_zones_like(&typed, limits::CHOICES))
                .await?,
        ),
    })
}

async fn key_step(
    service: &Service,
    caller: &Caller,
    target: Target,
    step: usize,
) -> service::Result<Message> {
    let Key { view, jumps: key } = service.follow_key(caller, target).await?;
    Ok(messages::key_step(&view, &key, step))
}
