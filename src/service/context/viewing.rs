//! A stored game becomes a view.

use jiff::Timestamp;
use std::cmp::Reverse;

use super::{Context, streaks};
use crate::game::{Game, Phase, PlayerId, Refusal};
use crate::ids::ServerId;
use crate::place::Place;
use crate::puzzle::{Level, Stars};
use crate::service::view::Suggestion;
use crate::service::view::{Streak, Turn};
use crate::service::{Finish, Occasion, Person, PrivateBoard, Problem, Settings, Target, View};
use crate::store::{self, DailySolver, Db, Entry, GameRow, Season};

impl Context<'_> {
    pub fn view(&self, row: GameRow) -> store::Result<View> {
        View::load(self, row, Occasion::Asked)
    }

    pub fn refuse(&self, refusal: Refusal, row: GameRow) -> Problem {
        self.problem(|view| Problem::Refused(refusal, view), row)
    }

    pub fn problem(&self, about: impl FnOnce(Box<View>) -> Problem, row: GameRow) -> Problem {
        match self.view(row) {
            Ok(view) => about(Box::new(view)),
            Err(error) => error.into(),
        }
    }

    /// The server by whose calendar a game is read.
    pub(super) fn server_for(&self, row: &GameRow) -> Option<ServerId> {
        match row.place {
            Place::Private(_) => self.caller?.place.server(),
            place => place.server(),
        }
    }

    pub(super) fn private_board(&self, row: &GameRow) -> store::Result<Option<PrivateBoard>> {
        let (Some(scorecard), Some(owner)) = (row.game.scorecard, row.place.owner()) else {
            return Ok(None);
        };
        let server = self.server_for(row);
        let mut entry = self
            .db
            .entries_of(row.id)?
            .into_iter()
            .find(|entry| entry.server == server);
        let is_open = entry.map_or(Ok(false), |entry| self.is_in_time(entry))?;
        // Once entries have closed, all but the solve that was entered is practice.
        entry.take_if(|entry| {
            !(is_open || (entry.best == scorecard.best && scorecard.stars().is_solved()))
        });
        let streak = |entry: Entry| self.streak(entry.player, server);
        let is_typing_public = match self.caller.filter(|_| row.game.attempt.played.is_empty()) {
            Some(caller) => self.shared_game_of(caller, Target::Jumping)?.is_some(),
            None => false,
        };
        Ok(Some(PrivateBoard {
            scorecard,
            is_typing_public,
            can_improve: is_open && scorecard.stars() < Stars::MOST,
            is_practice: entry.is_none() && row.game.setup.daily.is_some(),
            is_in_server: server.is_some(),
            streak: entry
                .filter(|_| scorecard.best.is_some())
                .map(streak)
                .transpose()?,
            wants_text: self.db.preferences(owner)?.wants_text,
        }))
    }

    pub fn is_in_time(&self, entry: Entry) -> store::Result<bool> {
        Ok(self.now <= self.settings(entry.server)?.entries_close(entry.date))
    }
}

impl View {
    pub(in crate::service) fn load(
        context: &Context,
        mut row: GameRow,
        occasion: Occasion,
    ) -> store::Result<Self> {
        let Context { db, now, .. } = *context;
        row.game = row.game.at(now);

        let finish = Finish::load(db, &row, now)?;
        let private = context.private_board(&row)?;
        let settings = row
            .game
            .setup
            .daily
            .map(|_| context.settings(context.server_for(&row)))
            .transpose()?;
        if let Some(caller) = context.caller.filter(|_| row.game.kind().is_private()) {
            for owner in row.players.values_mut() {
                owner.name.clone_from(&caller.person.name);
            }
        }
        let language = match row.place.chat() {
            Some(channel) => db.public_language(channel.server, Some(row.id))?,
            None => None,
        };
        let phase = row.game.phase();
        let position = row.game.position();
        let Game {
            setup,
            ref table,
            ref attempt,
            clock,
            revision,
            ..
        } = row.game;
        let turn = table.mover().map(|mover| Turn {
            mover,
            helper: table.helper(),
            jumps_left: table.jumps_left,
        });
        let hint = attempt.hint.filter(|_| phase == Phase::InPlay);
        let people = row
            .players
            .into_values()
            .map(|player| (player.id, Person::of(player)));
        Ok(Self {
            game: row.id,
            place: row.place,
            kind: setup.kind,
            message: row.message,
            revision,
            edition: row.edition,
            occasion,
            puzzle: setup.puzzle,
            daily: setup.daily,
            language,
            origin: setup.origin,
            par: setup
                .pars
                .at(position)
                .filter(|_| setup.level().is_none_or(Level::speaks_of_par)),
            next_daily_at: settings
                .as_ref()
                .map(|settings| settings.next_daily_at(now)),
            is_open_daily: settings
                .as_ref()
                .zip(setup.daily)
                .is_some_and(|(settings, daily)| {
                    now <= settings.entries_close_everywhere(daily.date)
                }),
            is_sealed: !setup.kind.is_private()
                && settings
                    .zip(setup.daily)
                    .is_some_and(|(settings, daily)| now <= settings.entries_close(daily.date)),
            private,
            limit: setup.limit,
            seats: setup.seats,
            hints_off: setup.hints_off,
            attempt: attempt.number,
            phase,
            clock,
            position,
            plays: attempt.played.clone(),

            hint: hint.filter(|hint| !hint.is_private),
            suggestions: suggestions(&row.game),
            picked_up: attempt.picked_up.filter(|_| phase == Phase::InPlay),
            finish,
            host: table.host,
            seated: table.seated().collect(),
            turn,
            people: people.collect(),
            rules: row.game,
        })
    }
}

fn suggestions(game: &Game) -> Vec<Suggestion> {
    if game.attempt.suggestions.is_empty() || game.phase() != Phase::InPlay {
        return Vec::new();
    }
    let mut all: Vec<Suggestion> = Vec::new();
    for (&player, &jump) in &game.attempt.suggestions {
        match all.iter_mut().find(|known| known.jump == jump) {
            Some(known) => known.by.push(player),
            None => all.push(Suggestion {
                jump,
                by: vec![player],
            }),
        }
    }
    all.sort_by_key(|suggestion| Reverse(suggestion.by.len()));
    all
}

impl Finish {
    fn load(db: &Db, row: &GameRow, now: Timestamp) -> store::Result<Option<Self>> {
        if !row.game.position().is_finished() {
            return Ok(None);
        }
        let attempt = &row.game.attempt;
        let credited: Vec<PlayerId> = attempt.credited().into_iter().collect();
        let mut finish = Self {
            stars: row.game.stars(),
            is_solved: row.game.is_solved(),
            moves: row.game.moves(),
            assisted: credited
                .iter()
                .copied()
                .filter(|&player| attempt.is_assisted(player))
                .collect(),
            credited,
            streaks: Vec::new(),
            server_streak: None,
        };
        if finish.is_solved && row.game.setup.daily.is_some() && !row.game.kind().is_private() {
            let today = Settings::load(db, row.place.server())?.date_at(now);
            for &player in &finish.credited {
                let days =
                    streaks::current(db, DailySolver::Player(player, Season::default()), today)?;
                finish.streaks.push(Streak { player, days });
            }
            if let Some(server) = row.place.server() {
                finish.server_streak =
                    Some(streaks::current(db, DailySolver::Server(server), today)?);
            }
        }
        Ok(Some(finish))
    }
}
