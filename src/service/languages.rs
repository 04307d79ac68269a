//! In which language to speak, where the request does not say.

use super::context::Context;
use super::{Caller, Locale, Service, StorageResult};
use crate::ids::{ServerId, UserId};

impl Service {
    /// For a public message that is about no game.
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

/// A message in English is better than none.
fn or_none(language: StorageResult<Option<Locale>>) -> Option<Locale> {
    language.unwrap_or_else(|error| {
        tracing::warn!("could not read a language: {error}");
        None
    })
}

impl Context<'_> {
    pub(super) fn note_languages(&self, caller: &Caller) -> StorageResult<()> {
        if let Some(own) = &caller.languages.own {
            self.db.note_language(caller.person.user, own)?;
        }
        match caller.place.server().zip(caller.languages.server.as_ref()) {
            Some((server, language)) => self.db.note_server_language(server, language),
            None => Ok(()),
        }
    }
}
