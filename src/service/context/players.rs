//! Who a caller is in a server, at a table and in a game.

use super::{Context, ServerId};
use crate::game::{Actor, PlayerId};
use crate::ids::UserId;
use crate::place::Place;
use crate::service::{Caller, Person, Problem, Result, StorageResult, WayIn};
use crate::store;

impl Context<'_> {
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
        let player = match place {
            Place::Private(owner) => self.owner(owner)?,
            _ => self.player(place, &caller.person)?,
        };
        Ok(Actor {
            player,
            is_moderator: caller.role.moderates(),
            is_marked: false,
        })
    }

    /// Who someone is outside every server. No name is stored, since a nickname stays in its server.
    pub fn owner(&self, user: UserId) -> store::Result<PlayerId> {
        match self.db.find_player(None, user)? {
            Some(player) => Ok(player),
            None => self.db.enrol(None, user, ""),
        }
    }

    pub fn note_languages(&self, caller: &Caller) -> StorageResult<()> {
        if let Some(own) = &caller.languages.own {
            self.db.note_language(caller.person.user, own)?;
        }
        match caller.place.server().zip(caller.languages.server.as_ref()) {
            Some((server, language)) => self.db.note_server_language(server, language),
            None => Ok(()),
        }
    }
}

impl Caller {
    pub(in crate::service) fn check_guest(&self) -> Result<()> {
        (self.way_in == WayIn::Guest)
            .then_some(())
            .ok_or(Problem::OnlyForGuests)
    }

    pub fn server(&self) -> Result<ServerId> {
        self.place.server().ok_or(Problem::ServerOnly)
    }

    pub fn managed_server(&self) -> Result<ServerId> {
        let server = self.server()?;
        self.role
            .manages()
            .then_some(server)
            .ok_or(Problem::NotManager)
    }
}
