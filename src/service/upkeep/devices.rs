//! Taking a guest's records and games to another browser.

use crate::service::access::admission::new_guest;
use crate::service::{Consent, LINK_LASTS, Problem, Question, Result, Secret, Service};

impl Service {
    /// The secret of a link that makes one more browser this one's guest.
    pub async fn device_link(&self, browser: Secret) -> Result<Secret> {
        self.commit(move |context| {
            let guest = context
                .db
                .add_guest(browser.hash(), new_guest(), context.now)?;
            let link = Secret::random();
            context
                .db
                .add_device_link(guest, link.hash(), context.now + LINK_LASTS)?;
            Ok(link)
        })
        .await
    }

    /// Makes a browser the guest whose link this is. A refusal or a question leaves the link unspent.
    pub async fn follow_device_link(
        &self,
        browser: Secret,
        link: Secret,
        consent: Consent,
    ) -> Result<()> {
        self.commit(move |context| {
            let db = context.db;
            let guest = db
                .spend_device_link(link.hash(), context.now)?
                .ok_or(Problem::DeviceLinkVoid)?;
            let before = db.guest(browser.hash())?;
            match before {
                Some(same) if same == guest => return Err(Problem::SameDevice),
                Some(other)
                    if consent == Consent::NotAsked && db.find_player(None, other)?.is_some() =>
                {
                    return Err(Problem::Unconfirmed(Question::ReplaceRecords));
                }
                _ => db.set_browser(browser.hash(), guest)?,
            }
            match before {
                // Nobody could reach that guest any more, or ask to be forgotten.
                Some(other) if !db.has_browser(other)? => Ok(context.forget(other)?),
                _ => Ok(()),
            }
        })
        .await?;
        self.scrub_now().await;
        Ok(())
    }
}
