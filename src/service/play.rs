//! Starting games and acting on them.

use jiff::civil::Date;

use super::request::Request;
use super::{Caller, Occasion, Problem, Result, Service, Target, View};
use crate::game::{Action, Change, DailyLabel, Event, Game, Minutes, Seats, Setup};
use crate::puzzle::{Board, Figure, Hole, Position, Puzzle};
use crate::solver::daily::Daily;
use crate::store::{Assistance, Person, Saved, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleChoice {
    /// As it was asked for. The server's settings fill in the rest.
    Chosen {
        board: Option<Board>,
        empty: Option<i64>,
        figure: Option<Figure>,
    },
    Given(Position, Option<DailyLabel>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub limit: Option<Minutes>,
    pub seats: Option<Seats>,
    pub host_only: bool,
}

pub struct Started {
    pub view: View,
    pub replaced: Option<View>,
}

impl PuzzleChoice {
    pub(super) fn resolve(self, settings: &Settings) -> Result<(Position, Option<DailyLabel>)> {
        match self {
            Self::Given(start, daily) => Ok((start, daily)),
            Self::Chosen {
                board: None | Some(Figure::BOARD),
                empty: None,
                figure: Some(figure),
            } => Ok((figure.position(), None)),
            Self::Chosen {
                figure: Some(_), ..
            } => Err(Problem::FigureWithOtherStart),
            Self::Chosen {
                board,
                empty,
                figure: None,
            } => {
                let board = board.unwrap_or(settings.board);
                let hole = |number| board.hole(number).ok_or(Problem::NoSuchHole(board, number));
                Ok((
                    Position::start(board, empty.map_or(Ok(board.usual_empty()), hole)?),
                    None,
                ))
            }
        }
    }
}

impl Service {
    pub async fn start(
        &self,
        caller: &Caller,
        puzzle: PuzzleChoice,
        options: GameOptions,
    ) -> Result<Started> {
        self.change(caller, move |request| {
            let Request {
                db,
                now,
                caller: Caller { place, .. },
            } = *request;
            let (actor, settings) = (request.enrol()?, db.settings(place.server)?);
            let (start, daily) = puzzle.resolve(&settings)?;
            let replaced = match db.open_game_in(place.channel)? {
                Some(old) if old.game.may_replace(actor, now) => {
                    let closed = old.game.close(now);
                    Some(request.view(db.save_game(old, closed)?, None)?)
                }
                Some(old) => return Err(request.problem(Problem::GameInTheWay, old)),
                None => None,
            };
            let (limit, seats) = (
                options.limit.unwrap_or(settings.limit),
                options.seats.unwrap_or(Seats::MOST),
            );
            let game = Game::new(
                Setup {
                    puzzle: Puzzle::new(start),
                    daily,
                    limit,
                    seats,
                    host_only: options.host_only,
                },
                actor.player,
                now,
            );
            Ok(Started {
                view: request.view(db.create_game(place, game)?, None)?,
                replaced,
            })
        })
        .await
    }

    pub async fn start_daily(&self, caller: &Caller) -> Result<Started> {
        let today = |request: &Request| {
            Ok(request
                .db
                .settings(request.caller.place.server)?
                .date_at(request.now))
        };
        let (start, label) = self.daily(self.look(caller, today).await?).await?;
        self.start(
            caller,
            PuzzleChoice::Given(start, Some(label)),
            GameOptions::default(),
        )
        .await
    }

    pub async fn daily(&self, date: Date) -> Result<(Position, DailyLabel)> {
        self.offload(move || {
            let daily = Daily::of(date);
            (
                daily.start,
                DailyLabel {
                    date,
                    one_in: daily.one_in(),
                },
            )
        })
        .await
    }

    pub async fn view(&self, caller: &Caller, target: Target) -> Result<View> {
        self.look(caller, move |request| {
            request.view(request.game(target)?, None)
        })
        .await
    }

    /// With no peg, puts down the one that is picked up. Nothing is stored.
    pub async fn pick_up(
        &self,
        caller: &Caller,
        target: Target,
        peg: Option<Hole>,
    ) -> Result<View> {
        self.look(caller, move |request| {
            let saved = request.game(target)?;
            let occasion = peg.map_or(Occasion::PutDown, Occasion::PickedUp);
            match saved
                .game
                .at(request.now)
                .check_pick_up(request.actor()?, peg)
            {
                Ok(()) => Ok(View {
                    occasion,
                    ..request.view(saved, None)?
                }),
                Err(refusal) => Err(request.refuse(refusal, saved)),
            }
        })
        .await
    }

    pub async fn act(
        &self,
        caller: &Caller,
        target: Target,
        action: Action<Person>,
    ) -> Result<View> {
        self.change(caller, move |request| request.act(target, action))
            .await
    }
}

impl Request<'_> {
    pub(super) fn act(&self, target: Target, action: Action<Person>) -> Result<View> {
        let actor = self.enrol()?;
        let action =
            action.name_others(|person| self.db.player(self.caller.place.server, &person))?;
        let before = self.game(target)?;
        let Change { game, event } = match before.game.act(actor, &action, self.now) {
            Ok(change) => change,
            Err(refusal) => return Err(self.refuse(refusal, before)),
        };
        let saved = self.db.save_game(before, game)?;
        if matches!(event, Event::Jumped | Event::Redone) && saved.game.position().is_finished() {
            self.db
                .log_result(&saved, self.is_assisted(&saved)?, self.now)?;
        }
        self.view(saved, Some(event))
    }

    fn is_assisted(&self, Saved { game, people, .. }: &Saved) -> Result<Assistance> {
        let mut assisted = game.attempt.was_helped;
        for person in game
            .attempt
            .jumpers
            .iter()
            .filter_map(|jumper| people.get(jumper))
        {
            assisted |= self
                .db
                .is_marked(person.user, game.setup.puzzle.start, self.now)?;
        }
        Ok(if assisted {
            Assistance::Assisted
        } else {
            Assistance::Unassisted
        })
    }
}
