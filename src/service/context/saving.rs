//! Storing a game, with all that each change to it brings along.

use jiff::SignedDuration;

use super::Context;
use crate::game::{Challenge, Game, Idle, Setup};
use crate::ids::{GameId, UserId};
use crate::place::Place;
use crate::service::{Caller, Occasion, StorageResult, View};
use crate::store::{self, GameRow, Subject, Trace};

pub const REDRAW_TRIED_FOR: SignedDuration = SignedDuration::from_mins(10);

const REDRAWS_SHARED_FOR: SignedDuration = SignedDuration::from_secs(1);

impl Context<'_> {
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

    /// The private board that a person has begun for a challenge, or else a new one.
    /// A solved one is replaced too, but for a daily, of which a person has one for a date.
    pub fn begun_or_new(&self, owner: UserId, challenge: Challenge) -> store::Result<GameRow> {
        let mut begun = self.private_game(owner, challenge)?;
        if let Some(solved) = begun.take_if(|row| row.game.is_solved() && challenge.daily.is_none())
        {
            self.close(solved)?;
        }
        begun.map_or_else(|| self.create_private(owner, challenge), Ok)
    }

    /// Stores a new private board.
    /// Nobody watches a board that is new, and it has no turns to tell of.
    fn create_private(&self, owner: UserId, challenge: Challenge) -> store::Result<GameRow> {
        let place = Place::Private(owner);
        let game = Game::new(Setup::new(place, challenge), self.owner(owner)?, self.now);
        self.db.create_game(place, game)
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
        if self.caller.is_some_and(|caller| caller.way_in.is_browser())
            && row.game.kind().can_be_posted_to()
        {
            self.redraw_soon(row.id)?;
        }
        let view = View::load(self, row, occasion)?;
        self.saved.borrow_mut().push(view.clone());
        Ok(view)
    }

    pub fn redraw_later(&self, game: GameId) -> StorageResult<()> {
        let until = self.now + REDRAW_TRIED_FOR;
        self.db.add_notice(Subject::Redraw(game), self.now, until)
    }

    /// Leaves a notice to redraw a game's board in a moment.
    /// Changes that come within a moment of each other share one redraw, which spares the channel's rate limit.
    pub fn redraw_soon(&self, game: GameId) -> StorageResult<()> {
        let due_at = self.now + REDRAWS_SHARED_FOR;
        if self.db.has_redraw_due(game, due_at)? {
            return Ok(());
        }
        self.db
            .add_notice(Subject::Redraw(game), due_at, due_at + REDRAW_TRIED_FOR)
    }

    /// Notes that the caller has had a part in this game, if it is a shared daily.
    /// Whoever has had a part in a shared daily plays their own with that knowledge.
    pub fn note_together(&self, caller: &Caller, row: &GameRow) -> store::Result<()> {
        match row
            .game
            .setup
            .daily
            .filter(|_| !row.game.kind().is_private())
        {
            Some(daily) => self
                .db
                .add_trace(caller.person.user, daily.date, Trace::Together),
            None => Ok(()),
        }
    }
}
