//! The daily on a private board, and how it counts in its owner's servers.

use jiff::civil::Date;

use crate::game::{Refusal, Scorecard};
use crate::ids::GameId;
use crate::service::context::Context;
use crate::service::{Caller, DailyPuzzle, Day, Result, Service, Target, View};
use crate::store::{self, Sighting, Trace};

/// A private board whose owner wants to show how they did.
pub struct Shared {
    pub view: View,
    /// Whether there is a channel of others, which has not been told this yet.
    pub is_news: bool,
}

impl Service {
    pub async fn share(&self, caller: &Caller, target: Target) -> Result<Shared> {
        self.commit_for(caller, move |context, caller| {
            let row = context.checked_game(caller, target, |game, _| {
                let best = game.scorecard.and_then(|card| card.best);
                best.and(game.setup.daily)
                    .map(drop)
                    .ok_or(Refusal::NotFinished)
            })?;
            let is_news = match caller
                .place
                .chat()
                .filter(|channel| channel.server.is_some() || caller.place.is_outside())
            {
                Some(channel) => {
                    context
                        .db
                        .note_sharing(row.id, channel, row.game.revision)?
                        == Sighting::First
                }
                None => false,
            };
            Ok(Shared {
                view: context.view(row)?,
                is_news,
            })
        })
        .await
    }

    /// Opens a daily on the caller's private board.
    /// A person has one game for a date, so this brings back the one that they have begun.
    pub async fn open_daily(&self, caller: &Caller, day: Day) -> Result<View> {
        let daily = self.daily(self.date_of(caller, day).await?).await?;
        self.commit_for(caller, move |context, caller| {
            Ok(context.open_daily(caller, daily)?)
        })
        .await
    }
}

impl Context<'_> {
    fn open_daily(&self, caller: &Caller, daily: DailyPuzzle) -> store::Result<View> {
        let user = caller.person.user;
        let date = daily.label.date;
        let row = self.begun_or_new(user, daily.challenge())?;
        if let Some(channel) = caller.place.chat() {
            self.db.note_opening(row.id, channel)?;
        }

        let today = self.settings(caller.place.server())?.date_at(self.now);
        if date == today && !self.db.has_trace(user, date, Trace::Forgotten)? {
            self.db
                .add_entry(self.player(caller.place, &caller.person)?, date, row.id)?;
            self.update_entries(row.id, row.game.scorecard.unwrap_or_default())?;
        }
        self.view(row)
    }

    /// Whether a guest's first jump in this daily makes an entry. They may have opened it just before midnight.
    pub fn takes_guests_entry(&self, date: Date) -> store::Result<bool> {
        Ok(self.now <= self.settings(None)?.entries_close(date))
    }

    /// Enters a guest's new board for its date, unless that is over.
    pub fn enter_guest(&self, caller: &Caller, date: Date, game: GameId) -> store::Result<()> {
        let context = self.on_behalf_of(caller);
        if !context.takes_guests_entry(date)? {
            return Ok(());
        }
        let player = self.owner(caller.person.user)?;
        let skipped = (date - context.streak_date(player, date)?).get_days();
        self.db.add_entry(player, date, game)?;
        self.db
            .locate_entry(player, date, caller.utc_offset.minutes(), skipped)
    }

    pub fn update_entries(&self, game: GameId, card: Scorecard) -> store::Result<()> {
        for entry in self.db.entries_of(game)? {
            if self.is_in_time(entry)? {
                self.db.update_entry(entry, card)?;
                if card.stars().is_solved() {
                    self.db.set_announcement_outdated(entry.server, true)?;
                }
            }
        }
        Ok(())
    }
}
