//! What one person has played and solved.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::tally;
use super::tally::Tally;
use crate::ids::{ServerId, UserId};
use crate::puzzle::{Board, Position};
use crate::puzzle::{Figure, Named, Stars};
use crate::service::context::{Context, streaks};
use crate::service::{Caller, Result, Service, StorageResult};
use crate::store::{self, DailySolver, LevelRecords, LevelSolver, Season, Span};

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// The person's name as last seen. It is `None` for someone who has not played here.
    pub name: Option<String>,
    /// A tally for each board that has been played.
    pub boards: BTreeMap<Board, Tally>,
    pub levels: LevelRecords,
    /// The current streak of solved dailies, in days.
    pub streak: u32,
    pub longest_streak: u32,
    pub server_streak: Option<u32>,
}

impl Stats {
    /// The tally that has the dailies and the figures, which are all on one board.
    fn english(&self) -> Option<&Tally> {
        self.boards.get(&Figure::BOARD)
    }

    /// The best stars of each daily that was solved.
    pub fn dailies(&self) -> BTreeMap<Date, Stars> {
        self.english()
            .map(|tally| tally.dailies.clone())
            .unwrap_or_default()
    }

    /// Each figure that was solved, with its best stars.
    pub fn figures(&self) -> Vec<(Figure, Stars)> {
        let solved = |&figure: &Figure| {
            Some((figure, self.english()?.figure_stars(figure)))
                .filter(|(_, stars)| stars.is_solved())
        };
        Figure::ALL.iter().filter_map(solved).collect()
    }

    /// The boards on which a whole game was played.
    pub fn played_boards(&self) -> impl Iterator<Item = (Board, &Tally)> {
        self.boards
            .iter()
            .filter(|(_, tally)| tally.played() > 0)
            .map(|(&board, tally)| (board, tally))
    }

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

    /// The levels that the caller has solved, wherever they solved them.
    pub async fn level_records(&self, caller: &Caller) -> Result<LevelRecords> {
        let solver = LevelSolver::Person(caller.person.user);
        self.read_snapshot(&self.pools.reports, move |context| {
            context.db.level_records(solver)
        })
        .await
    }

    /// A person's stats over all seasons, in the caller's server alone.
    pub async fn stats(&self, caller: &Caller, user: UserId) -> Result<Stats> {
        // What someone plays in their direct messages is for them alone to see.
        if user != caller.person.user {
            caller.server()?;
        }
        let caller = caller.clone();
        self.read_snapshot(&self.pools.reports, move |context| {
            context
                .on_behalf_of(&caller)
                .stats(caller.place.server(), user)
        })
        .await
    }
}

impl Context<'_> {
    fn stats(&self, server: Option<ServerId>, user: UserId) -> store::Result<Stats> {
        let today = self.settings(server)?.date_at(self.now);
        let mut stats = Stats::default();
        if let Some(player) = self.db.find_player(server, user)? {
            stats.boards = tally::by_board(self.db, player, &Span::default())?;
            stats.levels = self
                .db
                .level_records(LevelSolver::Player(player, Season::default()))?;
            stats.name = self.db.name_of(player)?;
            let solver = DailySolver::Player(player, Season::default());
            stats.streak = self.streak(player, server)?;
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
}
