//! Which language a person, a game and a server have.

use crate::ids::{GameId, ServerId, UserId};
use crate::store::columns::{only, sql_column};
use crate::store::{Db, Result};

const LONGEST_TAG: usize = 16;
/// The language that Discord gives for every server that is no Community, whatever its people speak.
const UNCHOSEN: &str = "en-US";

/// A language tag such as `pt-BR`. Only `words` knows which have a catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale(String);

impl Locale {
    pub fn new(tag: &str) -> Option<Self> {
        (1..=LONGEST_TAG)
            .contains(&tag.len())
            .then(|| Self(tag.into()))
    }

    /// Whether, as a server's language, it may only mean that none was chosen.
    pub fn may_be_unchosen(&self) -> bool {
        self.0 == UNCHOSEN
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

sql_column!(Locale: String, |locale| locale.as_str().into(), |value| Self::new(value.as_str().ok()?));

impl Db {
    /// The language of public messages.
    /// The server's setting, or else the game's own, or else the one that the server has chosen in Discord.
    pub fn public_language(
        &self,
        server: Option<ServerId>,
        game: Option<GameId>,
    ) -> Result<Option<Locale>> {
        let sql = "SELECT coalesce(s.language, (SELECT language FROM games WHERE id = ?2), nullif(discord_language, ?3))
                   FROM (SELECT 1) LEFT JOIN servers s ON s.id = ?1";
        Ok(self.first(sql, (server, game, UNCHOSEN), only)?.flatten())
    }

    /// The commonest language among a server's latest players and the manager who last changed its settings.
    /// The manager decides a tie.
    pub fn language_of_people(&self, server: Option<ServerId>) -> Result<Option<Locale>> {
        let sql = "SELECT min(language) FROM (
                       SELECT * FROM (SELECT language, 1 AS votes FROM players WHERE server_id = ?1 ORDER BY id DESC LIMIT 100)
                       UNION ALL SELECT manager_language, 1.5 FROM servers WHERE id = ?1)
                   WHERE language NOT NULL GROUP BY substr(language, 1, 2) ORDER BY sum(votes) DESC, 1 LIMIT 1";
        self.first(sql, [server], only)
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

    /// Notes a person's language. Nothing is stored of someone who is a player nowhere.
    pub fn note_language(&self, user: UserId, language: &Locale) -> Result<()> {
        self.run(
            "UPDATE players SET language = ?1 WHERE user_id = ?2 AND language IS NOT ?1",
            (language, user),
        )
        .map(drop)
    }

    pub fn note_manager_language(&self, server: ServerId, language: &Locale) -> Result<()> {
        self.run(
            "UPDATE servers SET manager_language = ? WHERE id = ?",
            (language, server),
        )
        .map(drop)
    }

    pub fn note_server_language(&self, server: ServerId, language: &Locale) -> Result<()> {
        let sql =
            "UPDATE servers SET discord_language = ?1 WHERE id = ?2 AND discord_language IS NOT ?1";
        self.run(sql, (language, server)).map(drop)
    }
}
