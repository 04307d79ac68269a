//! What a server's managers may do.

use jiff::tz::TimeZone;

use crate::calendar::time_zones;
use crate::export::{Export, Parts};
use crate::game::Minutes;
use crate::ids::RoleId;
use crate::ids::{ChannelId, UserId};
use crate::puzzle::Board;
use crate::service::{Caller, Hour, Locale, Problem, Ranking, Result, Service, Settings};

const TIME_ZONES_SUGGESTED: usize = 3;

/// A change to a server's settings. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub board: Option<Board>,
    pub limit: Option<Minutes>,
    pub time_zone: Option<String>,
    pub daily_channel: DailyChannel,
    pub daily_hour: Option<Hour>,
    pub daily_together: Option<bool>,
    /// The role to ping. `Some(None)` ends the pings.
    pub daily_role: Option<Option<RoleId>>,
    /// The language of public messages. `Some(None)` leaves it to each game again.
    pub language: Option<Option<Locale>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DailyChannel {
    #[default]
    Unchanged,
    Set(ChannelId),
    Off,
}

impl Service {
    pub async fn change_settings(
        &self,
        caller: &Caller,
        change: SettingsChange,
    ) -> Result<Settings> {
        let server = caller.managed_server()?;
        // Looking for a zone takes milliseconds, which the writer should not spend.
        let time_zone = change.time_zone.as_deref().map(time_zone).transpose()?;
        self.commit_for(caller, move |context, caller| {
            let mut settings = context.settings(Some(server))?;
            settings.board = change.board.unwrap_or(settings.board);
            settings.limit = change.limit.unwrap_or(settings.limit);
            settings.time_zone = time_zone.unwrap_or(settings.time_zone);
            settings.daily_hour = change.daily_hour.unwrap_or(settings.daily_hour);
            settings.daily_together = change.daily_together.unwrap_or(settings.daily_together);
            settings.language = change.language.unwrap_or(settings.language);
            if let Some(role) = change.daily_role {
                (settings.daily_role, settings.has_lost_role) = (role, false);
            }
            if settings.daily_channel.is_none() {
                settings.begin_podiums(context.now);
            }
            settings.has_lost_channel &= change.daily_channel == DailyChannel::Unchanged;
            match change.daily_channel {
                DailyChannel::Unchanged => {}
                DailyChannel::Set(channel) => settings.daily_channel = Some(channel),
                DailyChannel::Off => settings.daily_channel = None,
            }
            settings.save(context.db, server, context.now)?;
            if let Some(language) = &caller.languages.own {
                context.db.note_manager_language(server, language)?;
            }
            Ok(settings)
        })
        .await
    }

    pub async fn next_season(&self, caller: &Caller) -> Result<u32> {
        let server = caller.managed_server()?;
        self.read_for(caller, move |context, _| {
            Ok(context.db.season(server)?.number + 1)
        })
        .await
    }

    /// Begins a season. It takes the season's number, so that confirming twice begins only one.
    pub async fn begin_season(&self, caller: &Caller, number: u32) -> Result<()> {
        let server = caller.managed_server()?;
        self.commit_for(caller, move |context, _| {
            if context.db.season(server)?.number + 1 != number {
                return Err(Problem::SeasonAlreadyBegun);
            }
            Ok(context.db.start_season(server, number, context.now)?)
        })
        .await
    }

    pub async fn set_ranking(&self, caller: &Caller, user: UserId, ranking: Ranking) -> Result<()> {
        let server = caller.managed_server()?;
        self.commit_for(caller, move |context, _| {
            context.db.set_announcement_outdated(Some(server), true)?;
            match context.db.find_player(Some(server), user)? {
                Some(player) => Ok(context.db.set_ranking(player, ranking)?),
                None if ranking == Ranking::Ranked
                    && context.db.lift_ranking_bars(server, user)? > 0 =>
                {
                    Ok(())
                }
                None => Err(Problem::NeverPlayed),
            }
        })
        .await
    }

    /// Every result of the server, in files of at most `limit` bytes.
    pub async fn export(&self, caller: &Caller, limit: usize) -> Result<Export> {
        let server = caller.managed_server()?;
        self.read_snapshot(&self.pools.exports, move |context| {
            let mut parts = Parts::new(limit);
            let settings = context.settings(Some(server))?;
            let is_open = |date| context.now <= settings.entries_close_everywhere(date);
            context.db.each_result(server, |mut result| {
                // Whoever read a daily's jumps could enter them as their own.
                if result.credit.daily.is_some_and(is_open) {
                    result.moves.clear();
                }
                parts.add(&result);
            })?;
            Ok(parts.finish())
        })
        .await
    }
}

fn time_zone(typed: &str) -> Result<TimeZone> {
    time_zones::find(typed).ok_or_else(|| Problem::UnknownTimeZone {
        typed: typed.into(),
        likely: time_zones::time_zones_like(typed, TIME_ZONES_SUGGESTED),
    })
}
