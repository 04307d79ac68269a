//! One visit to the database: what every request does there, and the ways to get there.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use jiff::Timestamp;

use super::pool::Pool;
use super::{
    Caller, Occasion, Person, Problem, Result, Service, Settings, StorageError, Target, View,
};
use crate::game::{Actor, Game, Idle, PlayerId, Refusal};
use crate::ids::{GameId, ServerId};
use crate::metrics::METRICS;
use crate::place::Place;
use crate::store::{self, Db, GameRow, Reader, Sighting};

pub(super) struct Context<'a> {
    pub db: &'a Db,
    pub now: Timestamp,
    /// A private board has no server and keeps no name, so it is read with the caller's.
    pub caller: Option<&'a Caller>,
    /// The games that were saved, of which the watchers hear after the commit.
    saved: RefCell<Vec<View>>,
    /// Likewise, they are counted after the commit.
    pub jumps_made: Cell<usize>,
}

impl<'a> Context<'a> {
    fn new(db: &'a Db, now: Timestamp, caller: Option<&'a Caller>) -> Self {
        Self {
            db,
            now,
            caller,
            saved: RefCell::default(),
            jumps_made: Cell::default(),
        }
    }

    /// For reading, once it is known who asks.
    pub fn on_behalf_of(&self, caller: &'a Caller) -> Self {
        Self::new(self.db, self.now, Some(caller))
    }

    pub fn settings(&self, server: Option<ServerId>) -> store::Result<Settings> {
        Settings::load(self.db, server)
    }

    /// The server by whose calendar a game is read.
    pub fn server_for(&self, row: &GameRow) -> Option<ServerId> {
        match row.place {
            Place::Private(_) => self.caller?.place.server(),
            place => place.server(),
        }
    }

    /// Who a person is in this place's server. Adds them, or brings their name up to date.
    pub fn player(&self, place: Place, person: &Person) -> store::Result<PlayerId> {
        let Some(table) = place.table() else {
            return self.db.enrol(place.server(), person.user, &person.name);
        };
        // A guest has a name at each table, since another may have it at the next.
        if !person.name.is_empty() {
            self.db.set_table_name(table, person.user, &person.name)?;
        }
        self.db.enrol(None, person.user, "")
    }

    /// The caller, who becomes a player of that place's server if the request goes through.
    pub fn enrol(&self, caller: &Caller, place: Place) -> store::Result<Actor> {
        if place.owner().is_some() {
            return self.actor(caller, place);
        }
        Ok(Actor {
            player: self.player(place, &caller.person)?,
            is_moderator: caller.is_moderator,
            is_marked: false,
        })
    }

    /// The caller, with nothing stored about them.
    pub fn actor(&self, caller: &Caller, place: Place) -> store::Result<Actor> {
        let player = self.db.find_player(place.server(), caller.person.user)?;
        Ok(Actor {
            player: player.unwrap_or(PlayerId::NOBODY),
            is_moderator: caller.is_moderator,
            is_marked: false,
        })
    }

    pub fn open_game(&self, place: Place) -> store::Result<Option<GameRow>> {
        self.db
            .open_game_in(place)?
            .map_or(Ok(None), |id| self.db.game(id))
    }

    /// The game that the caller means, and where it is.
    pub fn find(&self, caller: &Caller, target: Target) -> Result<(GameId, Place)> {
        let here = caller.place;
        let id = match target {
            Target::Channel => self.db.open_game_in(here)?,
            Target::Watching => match self.db.open_game_in(here)? {
                None => self.game_last_played(caller)?,
                open => open,
            },
            Target::Latest => self.game_last_played(caller)?,
            Target::Game(id) | Target::Revision(id, _) => Some(id),
            Target::Jumping | Target::Playing => self.game_being_played(caller, target)?,
            Target::Following(id)
                if self.db.place_of(id)? == Some(Place::Private(caller.person.user)) =>
            {
                Some(id)
            }
            Target::Following(_) => match self.db.open_game_in(here)? {
                None => self.db.last_closed_game_in(here)?,
                open => open,
            },
        };
        let id = id.ok_or(Problem::NoGame)?;
        // After a restore from backup, an old button's id may belong to someone else's game.
        let is_within_reach =
            |place: &Place| *place == here || *place == Place::Private(caller.person.user);
        let place = self.db.place_of(id)?.filter(is_within_reach);
        Ok((id, place.ok_or(Problem::NoGame)?))
    }

    pub fn game(&self, caller: &Caller, target: Target) -> Result<GameRow> {
        self.game_as_meant(self.find(caller, target)?.0, target)
    }

    pub fn game_as_meant(&self, id: GameId, target: Target) -> Result<GameRow> {
        let row = self.db.game(id)?.ok_or(Problem::NoGame)?;
        match target {
            Target::Revision(_, meant) if meant != row.game.revision => Err(if row.game.closed {
                self.refuse(Refusal::Closed, row)
            } else {
                self.problem(Problem::Stale, row)
            }),
            _ => Ok(row),
        }
    }

    /// The same, provided that `check` allows the caller something in it.
    pub fn checked_game(
        &self,
        caller: &Caller,
        target: Target,
        check: impl FnOnce(&Game, Actor) -> std::result::Result<(), Refusal>,
    ) -> Result<GameRow> {
        let row = self.game(caller, target)?;
        match check(&row.game.at(self.now), self.actor(caller, row.place)?) {
            Ok(()) => Ok(row),
            Err(refusal) => Err(self.refuse(refusal, row)),
        }
    }

    pub fn create(&self, caller: &Caller, game: Game) -> store::Result<View> {
        let row = self.db.create_game(caller.place, game)?;
        // A browser does not say which language its visitor has in Discord.
        let known = self.db.last_language(caller.person.user)?;
        self.db
            .set_game_language(row.id, caller.languages.own.as_ref().or(known.as_ref()))?;
        self.note_together(caller, &row)?;
        self.note_turn(&row)?;
        self.publish(row, Occasion::Asked)
    }

    pub fn save(&self, row: GameRow, game: Game, occasion: Occasion) -> store::Result<View> {
        let waiting = |game: &Game| (game.awaited(), game.idle == Idle::Pinged);
        let before = waiting(&row.game);
        let row = self.db.save_game(row, game)?;
        if waiting(&row.game) != before {
            self.note_turn(&row)?;
        }
        self.publish(row, occasion)
    }

    /// Tells the watchers of a change beside the game, such as a name.
    pub fn touch(&self, row: GameRow) -> store::Result<View> {
        let same = row.game.clone();
        self.save(row, same, Occasion::Asked)
    }

    pub fn close(&self, row: GameRow) -> store::Result<View> {
        let closed = row.game.close(self.now);
        self.save(row, closed, Occasion::Asked)
    }

    fn publish(&self, row: GameRow, occasion: Occasion) -> store::Result<View> {
        if self.caller.is_some_and(|caller| caller.is_in_browser) && row.place.channel().is_some() {
            self.redraw_soon(row.id)?;
        }
        let view = View::load(self, row, occasion)?;
        self.saved.borrow_mut().push(view.clone());
        Ok(view)
    }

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
}

impl Service {
    /// Runs `work` in a transaction, which an error rolls back. Then tells the watchers.
    pub(super) async fn commit<T, E>(
        &self,
        work: impl FnOnce(&Context) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<StorageError> + Send + 'static,
    {
        self.commit_for(None, work).await
    }

    async fn commit_for<T, E>(
        &self,
        caller: Option<Caller>,
        work: impl FnOnce(&Context) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<StorageError> + Send + 'static,
    {
        let now = self.now();
        let is_from_browser = caller.as_ref().is_some_and(|caller| caller.is_in_browser);
        let write = move |db: &Db| {
            let context = Context::new(db, now, caller.as_ref());
            context.note_leap()?;
            work(&context).map(|value| (value, context.saved.take(), context.jumps_made.get()))
        };
        let watchers = Arc::clone(&self.watchers);
        let tell = move |(value, saved, jumps): (T, Vec<View>, usize)| {
            METRICS.jumps.inc_by(jumps as u64);
            saved
                .into_iter()
                .for_each(|view| watchers.tell(view, is_from_browser));
            value
        };
        self.store.write(write, tell).await
    }

    /// A commit for a caller, made at most once for their event.
    pub(super) async fn change<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Context, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        self.commit_for(Some(caller.clone()), move |context| {
            if let Some(event) = caller.event
                && context.db.note_event(event, context.now)? == Sighting::Repeat
            {
                return Err(Problem::Repeated);
            }
            let done = work(context, &caller)?;
            // Afterwards, since the work may have made them a player.
            context.note_languages(&caller)?;
            Ok(done)
        })
        .await
    }

    /// A quick read, which sees every change that was asked for before it.
    pub(super) async fn look<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Context, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        let now = self.now();
        self.store
            .read(move |db| work(&Context::new(db, now, Some(&caller)), &caller))
            .await
    }

    /// The same, before it is known who asks.
    pub(super) async fn look_up<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Context) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.now();
        self.store
            .read(move |db| work(&Context::new(db, now, None)))
            .await
    }

    /// A read that is too slow to hold up the writer, so it runs in a pool on a snapshot.
    pub(super) async fn report<T: Send + 'static>(
        &self,
        pool: &Pool<Reader>,
        work: impl FnOnce(&Context) -> store::Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.now();
        let read = move |db: &Db| work(&Context::new(db, now, None));
        pool.run(|reader| Ok(reader.snapshot(read)?)).await
    }
}
