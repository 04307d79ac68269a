//! Handles a manager's requests: settings, seasons, rankings and the export.

use super::public_language;
use super::{Handler, Reply};
use crate::calendar::time_zones::time_zones_like;
use crate::discord::input::AdminRequest;
use crate::discord::limits;
use crate::discord::messages::records::podium;
use crate::discord::messages::{Message, welcome};
use crate::discord::messages::{Suggestion, admin};
use crate::service::Result;
use crate::service::{Problem, Scope};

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
            AdminRequest::AskChannel => {
                caller.managed_server()?;
                Reply::Private(welcome::ask_channel(
                    lang,
                    caller.place.channel().map(|channel| channel.id),
                ))
            }
            AdminRequest::AskTimeZone(channel) => {
                caller.managed_server()?;
                Reply::Page(welcome::ask_time_zone(lang, channel, service.now()))
            }
            AdminRequest::ProposeReset => {
                let season = service.next_season(caller).await?;
                Reply::Private(admin::ask_to_reset(lang, season))
            }
            AdminRequest::BeginSeason(season) => {
                service.begin_season(caller, season).await?;
                let standings = self
                    .final_standings(season - 1)
                    .await
                    .inspect_err(Problem::log);
                // The season has begun in any case, and its leaderboard still has the old one.
                Reply::Announced {
                    page: admin::season_begun(lang, season),
                    public: standings.ok().flatten(),
                }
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

    async fn final_standings(&self, season: u32) -> Result<Option<Message>> {
        let Self {
            service, caller, ..
        } = *self;
        let scope = Scope {
            season: Some(season),
            ..Scope::default()
        };
        let (by_stars, by_puzzles) = (
            service.star_table(caller, scope).await?,
            service.leaderboard(caller, scope).await?,
        );
        let lang = public_language(service, caller).await;
        service
            .offload(move || podium::season(lang, by_stars, &by_puzzles))
            .await
    }
}
