//! Which language a person, a game and a server have.

use super::columns::only;
use super::{Db, GameId, Result, ServerId, UserId};

const LONGEST_TAG: usize = 16;

/// A language tag such as `pt-BR`. Only `words` knows which have a catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale(String);

impl Locale {
    pub fn new(tag: &str) -> Option<Self> {
        (1..=LONGEST_TAG)
            .contains(&tag.len())
            .then(|| Self(tag.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Db {
    /// The server's setting, or else the game's own, or else the server's in Discord.
    pub fn public_language(
        &self,
        server: Option<ServerId>,
        game: Option<GameId>,
    ) -> Result<Option<Locale>> {
        let sql = "SELECT coalesce(s.language, (SELECT language FROM games WHERE id = ?2), discord_language)
            FROM (SELECT 1) LEFT JOIN servers s ON s.id = ?1";
        Ok(self.first(sql, (server, game), only)?.flatten())
    }

    pub fn last_language(&self, user: UserId) -> Result<Option<Locale>> {
        self.first(
            "SELECT language FROM players WHERE user_id = ? AND language NOT NULL LIMIT 1",
            [user],
            only,
        )
    }

    pub fn set_game_language(&self, game: GameId, language: Option<&Locale>) -> Result<()> {
        self.run(
            "UPDATE games SET language = ? WHERE id = ?",
            (language, game),
        )
        .map(drop)
    }

    /// Nothing is stored of someone who is a player nowhere.
    pub fn note_language(&self, user: UserId, language: &Locale) -> Result<()> {
        self.run(
            "UPDATE players SET language = ?1 WHERE user_id = ?2 AND language IS NOT ?1",
            (language, user),
        )
        .map(drop)
    }

    pub fn note_server_language(&self, server: ServerId, language: &Locale) -> Result<()> {
        let sql =
            "UPDATE servers SET discord_language = ?1 WHERE id = ?2 AND discord_language IS NOT ?1";
        self.run(sql, (language, server)).map(drop)
    }
}
