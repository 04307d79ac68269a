//! A server's seasons, each of which is a run of result ids.

use jiff::Timestamp;

use crate::ids::ServerId;
use crate::store::columns::Stored;
use crate::store::{Db, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub number: u32,
    pub ended_at: Option<Timestamp>,
    pub(super) after_result: i64,
    pub(super) last_result: i64,
}

/// A first season that has not ended, which holds every result.
impl Default for Season {
    fn default() -> Self {
        Self {
            number: 1,
            ended_at: None,
            after_result: 0,
            last_result: i64::MAX,
        }
    }
}

impl Db {
    /// All of a server's seasons, in order. There is always one.
    pub fn seasons(&self, server: ServerId) -> Result<Vec<Season>> {
        let (mut ended, mut latest) = (Vec::new(), Season::default());
        self.each(
            "SELECT * FROM seasons WHERE server_id = ? ORDER BY number",
            [server],
            |row| {
                let boundary = row.get("after_result")?;
                ended.push(Season {
                    ended_at: Some(row.stored("started_at")?),
                    last_result: boundary,
                    ..latest
                });
                latest = Season {
                    number: row.get("number")?,
                    after_result: boundary,
                    ..Season::default()
                };
                Ok(())
            },
        )?;
        ended.push(latest);
        Ok(ended)
    }

    /// The current season.
    pub fn season(&self, server: ServerId) -> Result<Season> {
        Ok(self.seasons(server)?.pop().unwrap_or_default())
    }

    pub fn start_season(&self, server: ServerId, number: u32, now: Timestamp) -> Result<()> {
        self.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", [server])?;
        let sql = "INSERT INTO seasons SELECT ?, ?, ?, ifnull(max(id), 0) FROM results";
        self.run(sql, (server, number, Stored(now))).map(drop)
    }
}
