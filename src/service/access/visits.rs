//! A browser's arrival, and what is stored once its visitor takes part.

use super::admission::{Ticket, Visit, new_guest, new_table};
use super::links::PASS_LASTS;
use crate::game::{Challenge, Game, Setup};
use crate::place::Place;
use crate::service::context::Context;
use crate::service::{
    Caller, Destination, GuestName, Problem, Result, Secret, Service, Target, View,
};
use crate::store;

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
            let visit = context.admit(ticket)?;
            let (caller, challenge) = (&visit.caller, visit.view.challenge());
            let view = match caller.place {
                _ if visit.view.is_stored() => return Ok(visit),
                Place::Private(owner) => {
                    let row = context.begun_or_new(owner, challenge)?;
                    if let Some(daily) = challenge.daily {
                        context.enter_guest(caller, daily.date, row.id)?;
                    }
                    context.touch(row)?;
                    return context.admit(ticket);
                }
                _ => context.open_own_table(caller, challenge)?,
            };
            Ok(Visit { view, ..visit })
        })
        .await
    }

    /// Opens a table for a guest, with the puzzle of their private board, which keeps its place.
    pub async fn open_table_for(
        &self,
        caller: &Caller,
        challenge: Challenge,
    ) -> Result<Destination> {
        caller.check_guest()?;
        self.commit_for(caller, move |context, caller| {
            context
                .db
                .find_player(None, caller.person.user)?
                .ok_or(Problem::NoGame)?;
            let table = new_table();
            context.open_own_table(
                &Caller {
                    place: Place::Table(table),
                    ..caller.clone()
                },
                challenge,
            )?;
            Ok(Destination::Table(table, None))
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
    fn open_own_table(&self, caller: &Caller, challenge: Challenge) -> store::Result<View> {
        self.db
            .set_own_table(caller.person.user, caller.place.table())?;
        let host = self.enrol(caller, caller.place)?.player;
        self.create(
            caller,
            Game::new(Setup::new(caller.place, challenge), host, self.now),
        )
    }
}
