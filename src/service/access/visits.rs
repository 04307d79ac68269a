//! Who a browser is, and which game it is shown.

use std::collections::BTreeMap;

use super::links::PASS_LASTS;
use super::secret::random;
use crate::game::{Challenge, Game, PlayerId, Setup};
use crate::ids::{Edition, GameId, TableId, UserId};
use crate::place::Place;
use crate::puzzle::{Board, Position, Puzzle};
use crate::service::context::Context;
use crate::service::{
    Caller, Destination, Footing, GuestName, Person, Problem, Result, Secret, Service, Target,
    View, WayIn,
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
}

pub struct Visit {
    pub caller: Caller,
    pub view: View,
    pub footing: Footing,
    /// Whether anything is stored about the visitor.
    pub is_known: bool,
}

impl View {
    /// Whether the game is stored. If not, the visitor has yet to act on their new board.
    pub fn is_stored(&self) -> bool {
        self.game != UNSTORED
    }
}

impl Service {
    /// Admits a browser that has just connected, and spends its link from Discord.
    pub async fn arrive(&self, ticket: Ticket) -> Result<Visit> {
        self.commit(move |context| {
            if let Some(browser) = ticket.browser.map(Secret::hash) {
                context.db.note_visit(browser, context.now)?;
                if let Destination::Discord(Some(link)) = ticket.destination {
                    context.db.spend_link(
                        link.hash(),
                        browser,
                        context.now,
                        context.now + PASS_LASTS,
                    )?;
                }
            }
            context.admit(ticket)
        })
        .await
    }

    /// Checks the ticket afresh, and stores nothing.
    pub async fn admit(&self, ticket: Ticket) -> Result<Visit> {
        self.read(move |context| context.admit(ticket)).await
    }

    /// Stores the guest, and their new board if that is where they are.
    pub async fn take_part(&self, ticket: Ticket) -> Result<Visit> {
        self.commit(move |context| {
            let browser = ticket.browser.ok_or(Problem::ShutOut)?;
            context
                .db
                .add_guest(browser.hash(), new_guest(), context.now)?;
            let mut visit = context.admit(ticket)?;
            if !visit.view.is_stored() {
                context
                    .db
                    .set_own_table(visit.caller.person.user, visit.caller.place.table())?;
                let host = context.enrol(&visit.caller, visit.caller.place)?;
                visit.view = context.create(
                    &visit.caller,
                    context.first_game(visit.caller.place, host.player),
                )?;
            }
            Ok(visit)
        })
        .await
    }

    /// Stores the caller's name, and shows it to their table.
    pub async fn rename(&self, caller: &Caller, target: Target, name: GuestName) -> Result<View> {
        caller.check_guest()?;
        self.commit_for(caller, move |context, caller| {
            let caller = &context.named(caller, target, name)?;
            context.enrol(caller, caller.place)?;
            let row = context.checked_game(caller, target, Game::check_team)?;
            Ok(context.touch(row)?)
        })
        .await
    }
}

impl Context<'_> {
    fn admit(
        &self,
        Ticket {
            browser,
            destination,
        }: Ticket,
    ) -> Result<Visit> {
        let pass = |link| match browser {
            Some(browser) => self.visit_by_pass(browser, link),
            None => Ok(None),
        };
        let known = browser.map_or(Ok(None), |browser| self.db.guest(browser.hash()))?;
        // Until they take part, a visitor goes by an id that is stored nowhere.
        let guest = known.unwrap_or_else(new_guest);
        let visit = match destination {
            Destination::Discord(link) => pass(link)?.ok_or(Problem::ShutOut),
            Destination::Table(table, invite) => self.visit_table(guest, table, invite),
            Destination::Own => match self.visit_or_begin(guest, self.db.own_table(guest)?)? {
                // Their friends have that table now.
                Visit {
                    footing: Footing::Unseated,
                    ..
                } => self.visit_or_begin(guest, None),
                visit => Ok(visit),
            },
            Destination::Latest => match pass(None)? {
                Some(visit) => Ok(visit),
                None => self.visit_or_begin(guest, self.db.latest_table(guest)?),
            },
        }?;
        Ok(Visit {
            is_known: visit.is_known || known.is_some(),
            ..visit
        })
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

    fn visit_table(&self, guest: UserId, table: TableId, invite: Option<Secret>) -> Result<Visit> {
        let caller = guest_at(guest, table);
        let view = self.view(self.open_game(caller.place)?.ok_or(Problem::ShutOut)?)?;
        let is_invited =
            || invite.map_or(Ok(false), |link| self.db.has_invite(view.game, link.hash()));
        let is_team = view.rights(guest).is_team();
        let footing = if !is_team && self.db.is_absentee(view.game, guest)? {
            Footing::Unseated
        } else if !is_team && !is_invited()? {
            return Err(Problem::ShutOut);
        } else if self.db.own_table(guest)? == Some(table) {
            Footing::AtHome
        } else {
            Footing::Visiting
        };
        Ok(Visit {
            caller,
            view,
            footing,
            is_known: false,
        })
    }

    /// Admits a guest to this table, or gives them a new board if they have no seat there.
    fn visit_or_begin(&self, guest: UserId, table: Option<TableId>) -> Result<Visit> {
        match table.map(|table| self.visit_table(guest, table, None)) {
            None | Some(Err(Problem::ShutOut)) => {}
            Some(visit) => return visit,
        }
        let caller = guest_at(guest, TableId(u64::from_be_bytes(random())));
        let host = PlayerRow {
            id: PlayerId(1),
            user: guest,
            name: String::new(),
        };
        let row = GameRow {
            id: UNSTORED,
            place: caller.place,
            message: None,
            edition: Edition(0),
            game: self.first_game(caller.place, host.id),
            players: BTreeMap::from([(host.id, host)]),
        };
        Ok(Visit {
            caller,
            view: self.view(row)?,
            footing: Footing::AtHome,
            is_known: false,
        })
    }

    /// A guest's first game. It is untimed, because a break is for sharing a channel.
    fn first_game(&self, place: Place, host: PlayerId) -> Game {
        let triangle = Puzzle::new(Position::usual_start(Board::default()));
        Game::new(
            Setup::new(place, Challenge::standard(triangle)),
            host,
            self.now,
        )
    }
}

/// A guest as a caller at this table. Their name is empty, which leaves the stored one as it is.
fn guest_at(user: UserId, table: TableId) -> Caller {
    let name = String::new();
    Caller::new(Person { user, name }, Place::Table(table), WayIn::Guest)
}

fn new_guest() -> UserId {
    UserId::guest(u64::from_be_bytes(random()))
}
