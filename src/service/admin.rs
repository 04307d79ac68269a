//! What a server's managers may do.

use super::export::{Export, Parts};
use super::request::Request;
use super::{Caller, Problem, Result, Service, calendar};
use crate::game::{ChannelId, Minutes, UserId};
use crate::puzzle::Board;
use crate::store::{Hour, Settings};

const TIME_ZONES_SUGGESTED: usize = 3;

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub board: Option<Board>,
    pub limit: Option<Minutes>,
    pub time_zone: Option<String>,
    pub daily_channel: DailyChannel,
    pub daily_hour: Option<Hour>,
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
        let unknown = |name: &str| {
            Problem::UnknownTimeZone(
                name.into(),
                calendar::time_zones_like(name, TIME_ZONES_SUGGESTED),
            )
        };
        let time_zone = change
            .time_zone
            .as_deref()
            .map(|name| calendar::time_zone(name).ok_or_else(|| unknown(name)));
        let time_zone = time_zone.transpose()?;
        self.change(caller, move |&Request { db, now, .. }| {
            let old = db.settings(Some(server))?;
            let settings = Settings {
                board: change.board.unwrap_or(old.board),
                limit: change.limit.unwrap_or(old.limit),
                time_zone: time_zone.unwrap_or(old.time_zone),
                daily_channel: match change.daily_channel {
                    DailyChannel::Unchanged => old.daily_channel,
                    DailyChannel::Set(channel) => Some(channel),
                    DailyChannel::Off => None,
                },
                daily_hour: change.daily_hour.unwrap_or(old.daily_hour),
                announced_on: old.announced_on,
            };
            db.save_settings(
                server,
                &settings,
                settings.next_announcement(now).map(|(_, at)| at),
            )?;
            Ok(settings)
        })
        .await
    }

    pub async fn next_season(&self, caller: &Caller) -> Result<u32> {
        let server = caller.managed_server()?;
        self.look(caller, move |request| {
            Ok(request.db.season(server)?.number + 1)
        })
        .await
    }

    /// Takes the season's number, so that confirming twice begins one season.
    pub async fn begin_season(&self, caller: &Caller, number: u32) -> Result<()> {
        let server = caller.managed_server()?;
        self.change(caller, move |&Request { db, now, .. }| {
            if db.season(server)?.number + 1 != number {
                return Err(Problem::SeasonAlreadyBegun);
            }
            Ok(db.start_season(server, number, now)?)
        })
        .await
    }

    pub async fn set_ranked(&self, caller: &Caller, user: UserId, ranked: bool) -> Result<()> {
        let server = caller.managed_server()?;
        self.change(caller, move |&Request { db, .. }| {
            Ok(db.set_ranked(
                db.find_player(Some(server), user)?
                    .ok_or(Problem::NeverPlayed)?,
                ranked,
            )?)
        })
        .await
    }

    /// Every result of the server, in files of at most `limit` bytes.
    pub async fn export(&self, caller: &Caller, limit: usize) -> Result<Export> {
        let server = caller.managed_server()?;
        self.report(caller, move |request| {
            let mut parts = Parts::new(limit);
            request
                .db
                .each_result(server, |result| parts.add(&result))?;
            Ok(parts.finish())
        })
        .await
    }
}
