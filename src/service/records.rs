//! Stats, and being forgotten.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use super::context::Context;
use super::tally::Tally;
use super::{Caller, Occasion, Result, Secret, Service, StorageResult, streaks, tally};
use crate::ids::{ServerId, UserId};
use crate::puzzle::{Board, Position};
use crate::store::{self, DailySolver, LevelRecords, LevelSolver, Season, Span};

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// As last seen. `None` for someone who has not played here.
    pub name: Option<String>,
    /// Only those that have been played.
    pub boards: BTreeMap<Board, Tally>,
    pub levels: LevelRecords,
    /// In days.
    pub streak: u32,
    pub longest_streak: u32,
    pub server_streak: Option<u32>,
}

impl Stats {
    pub fn has_solved(&self, start: Position) -> bool {
        let tally = self.boards.get(&start.board());
        tally.is_some_and(|tally| tally.has_solved(start))
    }
}

impl Service {
    /// Notes what any request shows: the caller's present name, and that their server uses the bot.
    /// A request that changes a game notes both by itself.
    pub async fn note_caller(&self, caller: &Caller) -> StorageResult<()> {
        let caller = caller.clone();
        self.commit(move |context| {
            let Caller { person, place, .. } = &caller;
            context.note_languages(&caller)?;
            if let Some(player) = context.db.find_player(place.server(), person.user)? {
                context.db.rename(player, &person.name)?;
            }
            place
                .server()
                .map_or(Ok(()), |server| context.db.cancel_removal(server))
        })
        .await
    }

    /// Of all seasons, in the caller's server alone.
    pub async fn stats(&self, caller: &Caller, user: UserId) -> Result<Stats> {
        // What someone plays in their direct messages is for them alone to see.
        if user != caller.person.user {
            caller.server()?;
        }
        let server = caller.place.server();
        self.report(&self.pools.reports, move |context| {
            context.stats(server, user)
        })
        .await
    }

    /// Takes the caller out of every game, and erases their id and name everywhere.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        self.change(caller, |context, caller| {
            Ok(context.forget(caller.person.user)?)
        })
        .await?;
        self.scrub_now().await;
        Ok(())
    }

    /// Erases the guest that this browser is, and ends any pass that it has.
    pub async fn forget_browser(&self, browser: Secret) -> StorageResult<()> {
        self.commit(move |context| {
            context.db.void_pass_of(browser.hash())?;
            let guest = context.db.guest(browser.hash())?;
            guest.map_or(Ok(()), |guest| context.forget(guest))
        })
        .await?;
        self.scrub_now().await;
        Ok(())
    }

    async fn scrub_now(&self) {
        self.log_holds_erased.store(true, Relaxed);
        if let Err(error) = self.scrub().await {
            tracing::warn!("could not empty the write-ahead log yet: {error}");
        }
    }
}

impl Context<'_> {
    fn stats(&self, server: Option<ServerId>, user: UserId) -> store::Result<Stats> {
        let today = self.settings(server)?.date_at(self.now);
        let mut stats = Stats::default();
        if let Some(player) = self.db.find_player(server, user)? {
            tally::each_game(self.db, player, Span::default(), |game| {
                let board = game.start.board();
                stats.boards.entry(board).or_default().add(game);
            })?;
            stats.levels = self
                .db
                .level_records(LevelSolver::Player(player, Season::default()))?;
            stats.name = self.db.name_of(player)?;
            let solver = DailySolver::Player(player, Season::default());
            stats.streak = streaks::current(self.db, solver, today)?;
            stats.longest_streak = streaks::longest(self.db, solver, today)?;
        }
        if let Some(server) = server {
            stats.server_streak = Some(streaks::current(
                self.db,
                DailySolver::Server(server),
                today,
            )?);
        }
        Ok(stats)
    }

    pub(super) fn forget(&self, user: UserId) -> StorageResult<()> {
        let memberships = self.db.open_games_of(user)?;
        // First, so that no watcher is handed a view with the name in it.
        self.db.forget(user)?;
        for membership in &memberships {
            // A game that was theirs alone has gone with them.
            let Some(row) = self.db.game(membership.game)? else {
                continue;
            };
            let mut game = row.game.without(membership.player, self.now);
            if row.players.is_empty() {
                // No teammate is left whose game the jumps would be.
                game = game.cleared(self.now);
                self.db.set_game_language(row.id, None)?;
            }
            self.save(row, game, Occasion::Asked)?;
            self.redraw_later(membership.game)?;
        }
        Ok(())
    }
}
