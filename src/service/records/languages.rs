//! In which language to speak, where the request does not say.

use crate::ids::{ServerId, UserId};
use crate::service::{Locale, Service, StorageResult};

impl Service {
    /// The language for a server's public message that is about no game.
    pub async fn server_language(&self, server: Option<ServerId>) -> Option<Locale> {
        let language = self
            .store
            .read(move |db| match db.public_language(server, None)? {
                None => db.language_of_people(server),
                chosen => Ok(chosen),
            });
        or_none(language.await)
    }

    pub async fn last_language(&self, user: UserId) -> Option<Locale> {
        or_none(self.store.read(move |db| db.last_language(user)).await)
    }
}

/// Logs a failure to read a language and gives `None`, since a message in English is better than none.
fn or_none(language: StorageResult<Option<Locale>>) -> Option<Locale> {
    language.unwrap_or_else(|error| {
        tracing::warn!("could not read a language: {error}");
        None
    })
}
