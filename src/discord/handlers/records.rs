//! Handles requests for stats, leaderboards, preferences and being forgotten.

use super::{Handler, Reply, public_language};
use crate::discord::input::custom_id::Contest;
use crate::discord::input::custom_id::RankBy;
use crate::discord::input::{RecordsRequest, Showing};
use crate::discord::messages::records::{levels, stats};
use crate::discord::messages::{Rankings, daily};
use crate::service::{Consent, Day, Problem, Result};
use crate::words::Language;

impl Handler<'_> {
    pub(super) async fn records(&self, request: RecordsRequest) -> Result<Reply> {
        let Self {
            service,
            caller,
            lang,
            ..
        } = *self;
        let public = || public_language(service, caller);
        Ok(match request {
            RecordsRequest::Stats(person) => {
                let stats = service.stats(caller, person.user).await?;
                Reply::Private(stats::own_stats(lang, &person, &stats))
            }
            RecordsRequest::Levels => Reply::Private(levels::progress(
                lang,
                &service.level_records(caller).await?,
            )),
            RecordsRequest::ShowStats(user) => {
                let stats = service.stats(caller, user).await?;
                let name = stats.name.as_ref().ok_or(Problem::NeverPlayed)?;
                Reply::Public(stats::stats(public().await, name, &stats))
            }
            RecordsRequest::ShareScore(target) => {
                let shared = service.share(caller, target).await?;
                let for_all = public().await;
                Reply::Shared {
                    public: shared
                        .is_news
                        .then(|| daily::shared(for_all, &shared.view, &caller.person)),
                    private: daily::to_copy(lang, &shared.view),
                }
            }
            RecordsRequest::Leaderboard {
                contest,
                page,
                showing,
            } => {
                let lang = if showing == Showing::ToEveryone {
                    public().await
                } else {
                    lang
                };
                let table = self.leaderboard(lang, contest).await?;
                match showing {
                    Showing::InPlace => {
                        Reply::Page(table.for_caller(lang, page, caller.person.user))
                    }
                    Showing::Privately => {
                        Reply::Private(table.for_caller(lang, page, caller.person.user))
                    }
                    Showing::ToEveryone => Reply::Public(table.for_everyone(lang, page)),
                }
            }
            RecordsRequest::Preferences(change) => Reply::Private(stats::preferences(
                lang,
                service.preferences(caller, change).await?,
            )),
            RecordsRequest::Forget(Consent::NotAsked) => Reply::Private(stats::ask_to_forget(lang)),
            RecordsRequest::Forget(Consent::Given) => {
                service.forget(caller).await?;
                Reply::Page(stats::forgotten(lang))
            }
        })
    }

    async fn leaderboard(&self, lang: Language, contest: Contest) -> Result<Rankings> {
        let Self {
            service, caller, ..
        } = *self;
        let scope = contest.scope;
        Ok(match contest.by {
            RankBy::Puzzles => {
                Rankings::by_puzzles(lang, contest, service.leaderboard(caller, scope).await?)
            }
            RankBy::Stars => {
                Rankings::by_stars(lang, contest, service.star_table(caller, scope).await?)
            }
            RankBy::Today => {
                let day = contest.date.map_or(Day::Today, Day::On);
                let (date, results) = service.day_results(caller, day, scope).await?;
                Rankings::by_day(
                    lang,
                    Contest {
                        date: Some(date),
                        ..contest
                    },
                    lang.daily(date),
                    results,
                )
            }
            RankBy::Levels => {
                Rankings::by_levels(lang, contest, service.level_table(caller, scope).await?)
            }
            RankBy::Streaks => {
                Rankings::by_streaks(lang, contest, service.streak_table(caller, scope).await?)
            }
        })
    }
}
