//! Making the links that let a browser into a game, and voiding them.

use jiff::SignedDuration;

use super::secret::random;
use crate::game::{Event, Game, PlayerId};
use crate::service::context::Context;
use crate::service::{Caller, Problem, Result, Secret, Service, StorageResult, Target};
use crate::store::{GameRow, PassRow};

/// How long a link from Discord, or one for another device, can be opened.
pub const LINK_LASTS: SignedDuration = SignedDuration::from_mins(10);
/// How long the browser that opened a link from Discord plays as that person.
pub const PASS_LASTS: SignedDuration = SignedDuration::from_hours(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inviting {
    /// Invites with the link that the caller had before, if it still holds.
    AsBefore,
    /// Invites with a new link and voids all earlier ones, which only the host may do.
    Afresh,
}

impl Service {
    /// The secret of a guest's link to their table.
    pub async fn invite(
        &self,
        caller: &Caller,
        browser: Secret,
        inviting: Inviting,
    ) -> Result<Secret> {
        caller.place.table().ok_or(Problem::NoGame)?;
        self.commit_for(caller, move |context, caller| {
            let check = match inviting {
                Inviting::AsBefore => Game::check_team,
                Inviting::Afresh => Game::check_host,
            };
            let row = context.checked_game(caller, Target::Channel, check)?;
            let (game, maker) = (row.id, caller.person.user);
            if inviting == Inviting::Afresh {
                context.db.void_invites(game)?;
                context.touch(row)?;
            }
            let salt = context.db.invite_salt(game, maker)?.unwrap_or_else(random);
            let link = browser.derive(salt);
            context.db.add_invite(game, maker, salt, link.hash())?;
            Ok(link)
        })
        .await
    }

    /// The secret of a link with which one browser can play this game as the caller.
    pub async fn pass(&self, caller: &Caller, target: Target) -> Result<Secret> {
        self.commit_for(caller, move |context, caller| {
            let pass = PassRow {
                user: caller.person.user,
                name: caller.person.name.clone(),
                place: caller
                    .place
                    .chat()
                    .and(Some(caller.place))
                    .ok_or(Problem::NoGame)?,
                game: context.find(caller, target)?.0,
            };
            let link = Secret::random();
            context
                .db
                .add_pass(&pass, link.hash(), context.now + LINK_LASTS)?;
            Ok(link)
        })
        .await
    }
}

impl Context<'_> {
    /// Brings who may come to a game into line with what has happened to its seats.
    pub fn update_access(
        &self,
        row: &GameRow,
        event: &Event,
        caller: &Caller,
    ) -> StorageResult<()> {
        match *event {
            Event::Removed(player) => self.shut_out(row, player),
            _ if !row.game.kind().is_for_guests() => Ok(()),
            Event::Joined(_) => self.db.remove_absentee(row.id, caller.person.user),
            // They may have no link of their own, as a host has none.
            Event::Unseated(player) => row
                .players
                .get(&player)
                .map_or(Ok(()), |guest| self.db.add_absentee(row.id, guest.user)),
            _ => Ok(()),
        }
    }

    /// Leaves a player who has been removed no link by which to come back.
    fn shut_out(&self, row: &GameRow, player: PlayerId) -> StorageResult<()> {
        self.db.void_invites(row.id)?;
        let person = row.players.get(&player);
        person.map_or(Ok(()), |person| self.db.void_pass(row.id, person.user))
    }
}
