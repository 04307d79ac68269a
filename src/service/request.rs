//! What every request has in common: who asks, about which game, and what they get to see.

use jiff::Timestamp;

use super::{Problem, Result, Service, calendar};
use crate::game::{
    Actor, Event, EventId, Game, GameId, PlayerId, Refusal, Revision, ServerId, UserId,
};
use crate::puzzle::Hole;
use crate::store::{self, Db, Person, Place, Saved};

#[derive(Clone, Debug)]
pub struct Caller {
    pub person: Person,
    pub place: Place,
    /// May manage messages.
    pub is_moderator: bool,
    /// May manage the server.
    pub is_manager: bool,
    pub event: Option<EventId>,
}

impl Caller {
    pub fn server(&self) -> Result<ServerId> {
        self.place.server.ok_or(Problem::ServerOnly)
    }

    pub fn managed_server(&self) -> Result<ServerId> {
        self.server().and_then(|server| {
            if self.is_manager {
                Ok(server)
            } else {
                Err(Problem::NotManager)
            }
        })
    }
}

/// Which game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Whichever is open in the caller's channel.
    Channel,
    Game(GameId),
    /// This one, provided that it has not moved on.
    Revision(GameId, Revision),
}

/// All that a front end needs to show a game.
#[derive(Clone, Debug)]
pub struct View {
    pub saved: Saved,
    pub occasion: Occasion,
    pub finish: Finish,
}

/// Why a game is being shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Nothing has happened to it.
    Asked,
    Changed(Event),
    PickedUp(Hole),
    PutDown,
}

/// What a finished game has earned. Empty while it is in play.
#[derive(Clone, Debug, Default)]
pub struct Finish {
    pub assisted: bool,
    /// In days, for a solved daily.
    pub streaks: Vec<(PlayerId, u32)>,
    pub server_streak: Option<u32>,
}

impl View {
    pub(super) fn load(
        db: &Db,
        mut saved: Saved,
        event: Option<Event>,
        now: Timestamp,
    ) -> store::Result<Self> {
        saved.game = saved.game.at(now);
        let (position, mut finish) = (saved.game.position(), Finish::default());
        finish.assisted =
            position.is_finished() && db.last_assistance(saved.id)? == store::Assistance::Assisted;
        if saved.game.setup.daily.is_some() && saved.game.is_solved() {
            let today = db.settings(saved.place.server)?.date_at(now);
            for player in saved.game.attempt.credited() {
                finish.streaks.push((
                    player,
                    calendar::streak(&db.dailies_solved_by(player)?, today),
                ));
            }
            if let Some(server) = saved.place.server {
                finish.server_streak =
                    Some(calendar::streak(&db.dailies_solved_in(server)?, today));
            }
        }
        Ok(Self {
            saved,
            occasion: event.map_or(Occasion::Asked, Occasion::Changed),
            finish,
        })
    }

    pub fn event(&self) -> Option<&Event> {
        match &self.occasion {
            Occasion::Changed(event) => Some(event),
            _ => None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn target(&self) -> Target {
        Target::Revision(self.saved.id, self.game().revision)
    }

    /// `None` for someone who has been forgotten.
    pub fn person(&self, player: PlayerId) -> Option<&Person> {
        self.saved.people.get(&player)
    }

    /// Whether this person may make the next jump.
    pub fn is_jumper(&self, user: UserId) -> bool {
        self.saved
            .people
            .iter()
            .any(|(&player, person)| person.user == user && self.game().may_jump(player))
    }
}

/// A caller's turn with the database.
pub(super) struct Request<'a> {
    pub db: &'a Db,
    pub caller: Caller,
    pub now: Timestamp,
}

impl Request<'_> {
    /// The caller, who becomes a player of this server if the request goes through.
    pub fn enrol(&self) -> Result<Actor> {
        let player = self
            .db
            .player(self.caller.place.server, &self.caller.person)?;
        Ok(Actor {
            player,
            is_moderator: self.caller.is_moderator,
        })
    }

    /// The caller, with nothing stored about them.
    pub fn actor(&self) -> Result<Actor> {
        let player = self
            .db
            .find_player(self.caller.place.server, self.caller.person.user)?;
        Ok(Actor {
            player: player.unwrap_or(PlayerId::NOBODY),
            is_moderator: self.caller.is_moderator,
        })
    }

    pub fn game(&self, target: Target) -> Result<Saved> {
        let saved = match target {
            Target::Channel => self.db.open_game_in(self.caller.place.channel)?,
            Target::Game(id) | Target::Revision(id, _) => self.db.game(id)?,
        };
        // After a restore from backup, an old button's id may have been given to another channel's game.
        let saved = saved
            .filter(|saved| saved.place.channel == self.caller.place.channel)
            .ok_or(Problem::NoGame)?;
        match target {
            Target::Revision(..) if saved.game.closed => Err(self.refuse(Refusal::Closed, saved)),
            Target::Revision(_, meant) if meant != saved.game.revision => {
                Err(self.problem(Problem::Stale, saved))
            }
            _ => Ok(saved),
        }
    }

    pub fn view(&self, saved: Saved, event: Option<Event>) -> Result<View> {
        Ok(View::load(self.db, saved, event, self.now)?)
    }

    pub fn refuse(&self, refusal: Refusal, saved: Saved) -> Problem {
        self.problem(|view| Problem::Refused(refusal, view), saved)
    }

    pub fn problem(&self, about: impl FnOnce(Box<View>) -> Problem, saved: Saved) -> Problem {
        self.view(saved, None)
            .map_or_else(|failure| failure, |view| about(Box::new(view)))
    }
}

impl Service {
    /// Runs `work` in a transaction, at most once for the caller's event. A problem rolls it back.
    pub(super) async fn change<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Request) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (caller, now) = (caller.clone(), self.now());
        let once = move |db: &Db| match caller.event {
            Some(event) if !db.note_event(event, now)? => Err(Problem::Repeated),
            _ => work(&Request { db, caller, now }),
        };
        self.store.write(once).await
    }

    pub(super) async fn look<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Request) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (caller, now) = (caller.clone(), self.now());
        self.store
            .read(move |db| work(&Request { db, caller, now }))
            .await
    }

    /// The same on a snapshot, for what is too slow to hold up the writer.
    pub(super) async fn report<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Request) -> store::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (caller, now) = (caller.clone(), self.now());
        self.pool
            .run(move |worker| {
                Ok(worker
                    .reader
                    .snapshot(|db| work(&Request { db, caller, now }))?)
            })
            .await
    }
}
