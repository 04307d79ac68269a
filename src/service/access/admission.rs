//! Who a browser is, and which game it is shown. Nothing here stores anything.

use std::collections::BTreeMap;

use super::secret::random;
use crate::game::{Challenge, Game, PlayerId, Setup};
use crate::ids::{Edition, GameId, TableId, UserId};
use crate::place::Place;
use crate::puzzle::{Board, Position, Puzzle};
use crate::service::context::Context;
use crate::service::{
    Caller, Destination, Footing, Person, Problem, Result, Secret, Target, UtcOffset, View, WayIn,
};
use crate::store::{GameRow, PlayerRow};

/// The id of a visitor's new board, which no stored game has.
const UNSTORED: GameId = GameId(0);

/// All that a browser brings with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The secret in the browser's cookie. It has none until its visitor first acts.
    pub browser: Option<Secret>,
    pub destination: Destination,
    pub utc_offset: UtcOffset,
}

pub struct Visit {
    pub caller: Caller,
    pub view: View,
    pub footing: Footing,
    /// Whether anything is stored about the visitor.
    pub is_known: bool,
}

/// A guest who is being admitted.
#[derive(Clone, Copy)]
struct Guest {
    /// Until they take part, they go by an id that is stored nowhere.
    user: UserId,
    is_known: bool,
    utc_offset: UtcOffset,
}

impl View {
    /// Whether the game is stored. If not, the visitor has yet to act on their new board.
    pub fn is_stored(&self) -> bool {
        self.game != UNSTORED
    }
}

impl Context<'_> {
    pub(super) fn admit(
        &self,
        Ticket {
            browser,
            destination,
            utc_offset,
        }: Ticket,
    ) -> Result<Visit> {
        let pass = |link| browser.map_or(Ok(None), |browser| self.visit_by_pass(browser, link));
        let known = browser.map_or(Ok(None), |browser| self.db.guest(browser.hash()))?;
        let guest = Guest {
            user: known.unwrap_or_else(new_guest),
            is_known: known.is_some(),
            utc_offset,
        };
        match destination {
            Destination::Discord(link) => pass(link)?.ok_or(Problem::ShutOut),
            Destination::Table(table, invite) => self.visit_table(guest, table, invite),
            Destination::Private(challenge, shown) => self.visit_private(guest, challenge, shown),
            Destination::Own => match self.visit_or_begin(guest, self.db.own_table(guest.user)?)? {
                // Their friends have that table too, or have it now.
                visit if visit.footing == Footing::Unseated || visit.view.is_shared() => {
                    self.visit_or_begin(guest, None)
                }
                visit => Ok(visit),
            },
            Destination::Latest => pass(None)?.map_or_else(|| self.visit_latest(guest), Ok),
        }
    }

    fn visit_by_pass(&self, browser: Secret, link: Option<Secret>) -> Result<Option<Visit>> {
        let Some(pass) = self
            .db
            .pass(browser.hash(), link.map(Secret::hash), self.now)?
        else {
            return Ok(None);
        };
        let person = Person {
            user: pass.user,
            name: pass.name,
        };
        let caller = Caller::new(person, pass.place, WayIn::Pass);
        let row = self.game(&caller, Target::Game(pass.game))?;
        let view = self.on_behalf_of(&caller).view(row)?;
        Ok(Some(Visit {
            caller,
            view,
            footing: Footing::Visiting,
            is_known: true,
        }))
    }

    fn visit_latest(&self, guest: Guest) -> Result<Visit> {
        let latest = self.db.latest_free_game(guest.user)?;
        match latest.map_or(Ok(None), |id| self.db.game(id))? {
            Some(row) if row.game.kind().is_private() => self.visit_own(guest, row),
            row => self.visit_or_begin(guest, row.and_then(|row| row.place.table())),
        }
    }

    fn visit_table(&self, guest: Guest, table: TableId, invite: Option<Secret>) -> Result<Visit> {
        let caller = guest.at(Place::Table(table));
        let view = self.view(self.open_game(caller.place)?.ok_or(Problem::ShutOut)?)?;
        let is_invited =
            || invite.map_or(Ok(false), |link| self.db.has_invite(view.game, link.hash()));
        let is_team = view.rights(guest.user).is_team();
        let footing = if !is_team && self.db.is_absentee(view.game, guest.user)? {
            Footing::Unseated
        } else if !is_team && !is_invited()? {
            return Err(Problem::ShutOut);
        } else if self.db.own_table(guest.user)? != Some(table) {
            Footing::Visiting
        } else if view.is_shared() || self.db.has_any_invite(view.game)? {
            Footing::AtHome
        } else {
            Footing::Alone
        };
        Ok(Visit {
            caller,
            view,
            footing,
            is_known: guest.is_known,
        })
    }

    /// Admits a guest to this table, or gives them a new triangle if they have no seat there.
    fn visit_or_begin(&self, guest: Guest, table: Option<TableId>) -> Result<Visit> {
        match table.map(|table| self.visit_table(guest, table, None)) {
            None | Some(Err(Problem::ShutOut)) => {}
            Some(visit) => return visit,
        }
        let triangle = Challenge::standard(Puzzle::new(Position::usual_start(Board::default())));
        self.visit_own(
            guest,
            self.unstored(guest, Place::Table(new_table()), triangle),
        )
    }

    fn visit_private(
        &self,
        guest: Guest,
        challenge: Challenge,
        shown: Option<GameId>,
    ) -> Result<Visit> {
        let is_kept = |row: &GameRow| {
            !row.game.is_solved() || challenge.daily.is_some() || shown == Some(row.id)
        };
        if let Some(row) = self.private_game(guest.user, challenge)?.filter(is_kept) {
            return self.visit_own(guest, row);
        }
        let mut visit = self.visit_own(
            guest,
            self.unstored(guest, Place::Private(guest.user), challenge),
        )?;
        if let Some((own, daily)) = visit.view.private.as_mut().zip(challenge.daily) {
            // It has no entry yet, so what counts is whether it will get one.
            own.is_practice = !self
                .on_behalf_of(&visit.caller)
                .takes_guests_entry(daily.date)?;
        }
        Ok(visit)
    }

    /// Admits a guest to a game that nobody else can see.
    fn visit_own(&self, guest: Guest, row: GameRow) -> Result<Visit> {
        let caller = guest.at(row.place);
        Ok(Visit {
            view: self.on_behalf_of(&caller).view(row)?,
            caller,
            footing: Footing::Alone,
            is_known: guest.is_known,
        })
    }

    /// A guest's new game. It is untimed, because a break is for sharing a channel.
    fn unstored(&self, guest: Guest, place: Place, challenge: Challenge) -> GameRow {
        let host = PlayerRow {
            id: PlayerId(1),
            user: guest.user,
            name: String::new(),
        };
        GameRow {
            id: UNSTORED,
            place,
            message: None,
            edition: Edition(0),
            game: Game::new(Setup::new(place, challenge), host.id, self.now),
            players: BTreeMap::from([(host.id, host)]),
        }
    }
}

impl Guest {
    /// The guest as a caller in this place. Their name is empty, which leaves the stored one as it is.
    fn at(self, place: Place) -> Caller {
        let person = Person {
            user: self.user,
            name: String::new(),
        };
        Caller {
            utc_offset: self.utc_offset,
            ..Caller::new(person, place, WayIn::Guest)
        }
    }
}

pub fn new_guest() -> UserId {
    UserId::guest(u64::from_be_bytes(random()))
}

pub(super) fn new_table() -> TableId {
    TableId(u64::from_be_bytes(random()))
}
