//! Handles a manager's requests: settings, seasons, rankings and the export.

use super::{Handler, Reply};
use crate::calendar::time_zones::time_zones_like;
use crate::discord::input::AdminRequest;
use crate::discord::limits;
use crate::discord::messages::{Suggestion, admin};
use crate::service::Result;

impl Handler<'_> {
    pub(super) async fn admin(&self, request: AdminRequest) -> Result<Reply> {
        let Self {
            service,
            caller,
            lang,
            ..
        } = *self;
        Ok(match request {
            AdminRequest::Settings(change) => {
                let settings = service.change_settings(caller, change).await?;
                Reply::Page(admin::settings(lang, &settings, service.now()))
            }
            AdminRequest::ProposeReset => {
                let season = service.next_season(caller).await?;
                Reply::Private(admin::ask_to_reset(lang, season))
            }
            AdminRequest::BeginSeason(season) => {
                service.begin_season(caller, season).await?;
                Reply::Page(admin::season_begun(lang, season))
            }
            AdminRequest::ProposeUnranking(person) => {
                caller.managed_server()?;
                Reply::Private(admin::ask_to_unrank(lang, &person))
            }
            AdminRequest::SetRanking(user, ranking) => {
                service.set_ranking(caller, user, ranking).await?;
                Reply::Page(admin::ranking_set(lang, ranking))
            }
            AdminRequest::Export { largest_file } => {
                let export = service.export(caller, largest_file).await?;
                Reply::Files(admin::export(lang, export))
            }
            AdminRequest::SuggestTimeZones(typed) => {
                let zones = service.offload(move || time_zones_like(&typed, limits::CHOICES));
                let suggestion = |zone: String| Suggestion {
                    label: zone.clone(),
                    value: zone,
                };
                Reply::Suggestions(zones.await?.into_iter().map(suggestion).collect())
            }
        })
    }
}
