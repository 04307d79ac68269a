//! Weeks, months, streaks and the announcement, across midnight, daylight saving and time zones.

use super::*;

impl Rig {
    async fn ranked(&self, period: Period) -> usize {
        self.service
            .leaderboard(
                &person(1),
                Scope {
                    season: None,
                    board: None,
                    period,
                },
            )
            .await
            .unwrap()
            .standings
            .len()
    }

    async fn streaks(&self) -> (u32, Option<u32>) {
        let stats = self.service.stats(&person(1), UserId(1)).await.unwrap();
        (stats.streak, stats.server_streak)
    }

    async fn solve_daily(&self, caller: &Caller) -> View {
        // The timers have been running meanwhile, so the days that have passed are no leap.
        let now = self.service.now();
        self.service
            .store
            .read(move |db| db.set_ticked_at(now))
            .await
            .unwrap();
        self.service.start_daily(caller).await.unwrap();
        self.finish(caller).await
    }

    async fn announce_at(&self, zone: &str, hour: i64) {
        let time_zone = Some(zone.into());
        let daily_hour = Hour::new(hour);
        self.set(SettingsChange {
            time_zone,
            daily_hour,
            daily_channel: DailyChannel::Set(ChannelId(9)),
            ..Default::default()
        })
        .await;
    }

    /// The dates that a tick announces.
    async fn announced(&self) -> Vec<String> {
        let mut dates = Vec::new();
        for Notice { id, kind } in self.service.tick().await.unwrap() {
            let NoticeKind::Daily(_, date) = kind else {
                panic!("{kind:?}")
            };
            self.service.acknowledge(id).await.unwrap();
            dates.push(date.to_string());
        }
        dates
    }

    /// Each announcement of the next hours, with the time at which it came.
    async fn watch(&self, hours: u32) -> Vec<String> {
        let mut seen = Vec::new();
        for _ in 0..hours * 2 {
            self.pass(1800);
            let now = self.service.now().strftime("%d %H:%M").to_string();
            seen.extend(
                self.announced()
                    .await
                    .into_iter()
                    .map(|date| format!("{date} at {now}")),
            );
        }
        seen
    }
}

#[tokio::test]
async fn weeks_and_months_turn_at_the_servers_midnight() {
    // Berlin's clocks go back on Sunday 31 October 2027, so Monday begins at 23:00 UTC.
    let rig = Rig::at("2027-10-24T22:30Z");
    rig.set_zone("Europe/Berlin").await;
    rig.win(&person(1), Position::usual_start(Board::TRIANGLE))
        .await;
    rig.set_time("2027-10-31T22:59Z");
    assert_eq!(
        [
            rig.ranked(Period::Week).await,
            rig.ranked(Period::Month).await
        ],
        [1, 1]
    );
    rig.set_time("2027-10-31T23:00Z");
    assert_eq!(
        [
            rig.ranked(Period::Week).await,
            rig.ranked(Period::Month).await,
            rig.ranked(Period::All).await
        ],
        [0, 0, 1]
    );
    // In UTC it is still October, and the win was on the Sunday before this week.
    rig.set_zone("UTC").await;
    assert_eq!(
        [
            rig.ranked(Period::Week).await,
            rig.ranked(Period::Month).await
        ],
        [0, 1]
    );
}

#[tokio::test]
async fn streaks_hold_across_midnight_daylight_saving_a_new_zone_and_a_restart() {
    let mut rig = Rig::at("2027-03-14T04:55Z");
    let ana = person(1);
    let ben = person(2);
    rig.set_zone("new york").await;
    rig.service.start_daily(&ana).await.unwrap();
    rig.pass(600);
    let late = rig.finish(&ana).await;
    assert_eq!(
        late.daily.unwrap().date.to_string(),
        "2027-03-13",
        "a game keeps the date that it began on"
    );

    // The 14th has 23 hours.
    rig.set_time("2027-03-15T03:50Z");
    assert_eq!(
        rig.solve_daily(&ana).await.finish.unwrap().server_streak,
        Some(2)
    );
    rig.restart().await;
    rig.set_zone("Asia/Tokyo").await;
    assert_eq!(
        rig.solve_daily(&ana)
            .await
            .finish
            .unwrap()
            .streaks
            .iter()
            .map(|streak| streak.days)
            .collect::<Vec<_>>(),
        [3]
    );
    rig.set_zone("Pacific/Honolulu").await;
    rig.solve_daily(&ana).await;
    assert_eq!(
        rig.streaks().await,
        (3, Some(3)),
        "a date that comes round again counts once"
    );

    rig.set_time("2027-03-17T09:00Z");
    rig.solve_daily(&ben).await;
    assert_eq!(rig.streaks().await, (3, Some(4)));
    rig.pass(3600);
    assert_eq!(
        rig.streaks().await,
        (0, Some(4)),
        "Ana missed the 16th, and Ben did not"
    );
    rig.solve_daily(&ana).await;
    let stats = rig.service.stats(&ana, UserId(1)).await.unwrap();
    assert_eq!((stats.streak, stats.longest_streak), (1, 3));
}

#[tokio::test]
async fn the_announcement_comes_once_a_date_when_its_hour_is_skipped_or_repeated() {
    let rig = Rig::at("2027-03-26T23:00Z");
    rig.announce_at("Europe/Berlin", 2).await;
    assert_eq!(
        rig.watch(60).await,
        [
            "2027-03-27 at 27 01:00",
            "2027-03-28 at 28 01:00",
            "2027-03-29 at 29 00:00"
        ]
    );
    rig.set_time("2027-10-30T22:00Z");
    assert_eq!(
        rig.watch(36).await,
        ["2027-10-31 at 31 00:00", "2027-11-01 at 01 01:00"]
    );
}

#[tokio::test]
async fn no_change_of_settings_or_restart_repeats_an_announcement() {
    let mut rig = Rig::at("2027-06-01T00:00Z");
    rig.announce_at("Asia/Tokyo", 9).await;
    assert_eq!(rig.announced().await, ["2027-06-01"]);
    rig.restart().await;
    rig.set(SettingsChange {
        daily_channel: DailyChannel::Off,
        ..Default::default()
    })
    .await;
    rig.announce_at("America/Los_Angeles", 8).await;
    assert_eq!(rig.watch(48).await, ["2027-06-02 at 02 15:00"]);
}

#[tokio::test]
async fn after_downtime_the_announcement_is_late_and_never_for_a_past_date() {
    let mut rig = Rig::at("2027-06-01T00:00Z");
    rig.announce_at("UTC", 9).await;
    rig.set_time("2027-06-03T17:00Z");
    rig.restart().await;
    assert_eq!(rig.announced().await, ["2027-06-03"]);
    rig.set_time("2027-06-06T08:00Z");
    assert_eq!(rig.watch(2).await, ["2027-06-06 at 06 09:00"]);
}

#[tokio::test]
async fn an_unacknowledged_announcement_is_retried_only_while_discord_would_drop_a_repeat() {
    let rig = Rig::at("2027-06-01T09:00Z");
    rig.announce_at("UTC", 9).await;
    let mut tries = Vec::new();
    for second in (0..900).step_by(30) {
        tries.extend(
            rig.service
                .tick()
                .await
                .unwrap()
                .into_iter()
                .map(|notice| (second, notice.id.0)),
        );
        rig.pass(30);
    }
    assert_eq!(tries, [(0, 1), (60, 1), (120, 1)]);
}
