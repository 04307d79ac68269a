//! In which language to speak, where the request does not say.

use super::context::Context;
use super::{Caller, Locale, ServerId, Service, StorageResult, UserId};

impl Service {
    /// For a public message that is about no game.
    pub async fn server_language(&self, server: Option<ServerId>) -> Option<Locale> {
        let language = self.store.read(move |db| db.public_language(server, None));
        language.await.unwrap_or_default()
    }

    pub async fn last_language(&self, user: UserId) -> Option<Locale> {
        self.store
            .read(move |db| db.last_language(user))
            .await
            .unwrap_or_default()
    }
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
