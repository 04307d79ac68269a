use super::{Handler, Reply};
use crate::discord::input::RecordsRequest;
use crate::discord::messages::records;
use crate::game::Consent;
use crate::service::Result;

impl Handler<'_> {
    pub(super) async fn records(&self, request: RecordsRequest) -> Result<Reply> {
        let Self {
            service,
            caller,
            lang,
            ..
        } = *self;
        Ok(match request {
            RecordsRequest::Stats(person) => {
                let stats = service.stats(caller, person.user).await?;
                Reply::Private(records::stats(lang, &person, &stats))
            }
            RecordsRequest::Leaderboard { scope, page } => {
                let leaderboard = service.leaderboard(caller, scope).await?;
                Reply::Page(records::leaderboard(
                    lang,
                    &leaderboard,
                    page,
                    caller.person.user,
                ))
            }
            RecordsRequest::Preferences(change) => Reply::Private(records::preferences(
                lang,
                service.preferences(caller, change).await?,
            )),
            RecordsRequest::Forget(Consent::NotAsked) => {
                Reply::Private(records::ask_to_forget(lang))
            }
            RecordsRequest::Forget(Consent::Given) => {
                service.forget(caller).await?;
                Reply::Page(records::forgotten(lang))
            }
        })
    }
}
