//! The games that a guest has, besides the one on show.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::puzzle::Stars;
use crate::service::{Caller, Result, Service, View};

/// The most games that are listed. The tables come first, and it takes over half an hour to open or join so many.
const MOST_LISTED: usize = 100;

#[derive(Default)]
pub struct Belongings {
    /// Every table where the guest sits, and then their unfinished puzzles.
    pub games: Vec<View>,
    /// The stars of the dailies that they have solved alone, those for practice included.
    pub dailies: BTreeMap<Date, Stars>,
}

impl Service {
    /// A guest's games. One of the bot's people has theirs in Discord, and gets none.
    pub async fn belongings(&self, caller: &Caller) -> Result<Belongings> {
        let user = caller.person.user;
        if caller.check_guest().is_err() {
            return Ok(Belongings::default());
        }
        self.read_snapshot(&self.pools.reports, move |context| {
            let mut games = Vec::new();
            for id in context.db.games_to_go_back_to(user, MOST_LISTED)? {
                games.extend(
                    context
                        .db
                        .game(id)?
                        .map(|row| context.view(row))
                        .transpose()?,
                );
            }
            let dailies = context.db.private_daily_stars(user)?.into_iter().collect();
            Ok(Belongings { games, dailies })
        })
        .await
    }
}
