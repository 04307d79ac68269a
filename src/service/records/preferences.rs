//! A person's own settings.

use crate::service::{Caller, Preferences, Result, Service};

/// A change to a person's own settings. `None` leaves a setting as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreferencesChange {
    pub ping: Option<bool>,
    pub text: Option<bool>,
}

impl Service {
    /// Changes the caller's preferences, and returns them. With no change, nothing is stored.
    pub async fn preferences(
        &self,
        caller: &Caller,
        change: PreferencesChange,
    ) -> Result<Preferences> {
        let user = caller.person.user;
        self.commit(move |context| {
            let old = context.db.preferences(user)?;
            let new = Preferences {
                wants_ping: change.ping.unwrap_or(old.wants_ping),
                wants_text: change.text.unwrap_or(old.wants_text),
                ..old
            };
            if new != old {
                context.db.set_preferences(user, new, context.now)?;
            }
            Ok(new)
        })
        .await
    }
}
