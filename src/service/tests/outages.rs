//! Time in which the bot cannot hear a server, and a host's clock that goes wrong.

use std::time::Duration;

use super::timers::DAY;
use super::*;
use crate::place::Shard;

const EVEN: Shard = Shard { index: 0, count: 2 };

impl Rig {
    async fn hear_all_but(&self, silent: &[Shard]) {
        let silence = |&shard| Silence {
            shard,
            length: Duration::ZERO,
        };
        let hearing = Hearing {
            was_away: false,
            silences: silent.iter().map(silence).collect(),
        };
        self.service.note_hearing(hearing).await.unwrap();
    }

    async fn may_be_replaced(&self) -> bool {
        self.service
            .start(&person(9), TRIANGLE, UNTIMED)
            .await
            .is_ok()
    }

    async fn dates_announced_after(&self, seconds: i64) -> Vec<String> {
        self.pass(seconds);
        self.hear_all_but(&[]).await;
        // The first tick after the clock is put right only sets the timer again.
        let mut notices = self.notices_after(0).await;
        notices.extend(self.notices_after(0).await);
        let date = |notice| match notice {
            NoticeKind::Daily(_, date) => Some(date.to_string()),
            _ => None,
        };
        notices.into_iter().filter_map(date).collect()
    }
}

#[tokio::test]
async fn a_silent_shard_holds_up_only_its_own_timers() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let odd = Place::Channel(Channel {
        server: Some(ServerId(1 << 22)),
        id: ChannelId(81),
    });
    for place in [person(1).place, odd] {
        rig.service
            .start(&Caller { place, ..person(1) }, TRIANGLE, UNTIMED)
            .await
            .unwrap();
        rig.act(&Caller { place, ..person(2) }, Action::Join).await;
    }
    rig.hear_all_but(&[EVEN]).await;
    assert!(
        matches!(&rig.notices_after(600).await[..], [NoticeKind::IdleMover(view)] if view.place == odd)
    );
    rig.hear_all_but(&[]).await;
    assert!(rig.notices_after(119).await.is_empty());
    assert!(
        matches!(&rig.notices_after(1).await[..], [NoticeKind::IdleMover(view)] if view.place != odd)
    );
}

#[tokio::test]
async fn neither_a_silence_nor_downtime_counts_as_untouched() {
    let mut rig = Rig::at("2027-01-04T12:00Z");
    rig.service
        .start(&person(1), TRIANGLE, UNTIMED)
        .await
        .unwrap();
    rig.pass(30 * 60);
    rig.hear_all_but(&[EVEN]).await;
    rig.pass(62 * 60);
    assert!(
        !rig.may_be_replaced().await,
        "a replayed command comes before the shard is back"
    );
    rig.hear_all_but(&[]).await;
    rig.pass(100 * DAY);
    rig.restart().await;
    rig.notices_after(30 * 60 - 1).await;
    assert!(!rig.may_be_replaced().await);
    rig.pass(1);
    assert!(rig.may_be_replaced().await);
}

#[tokio::test]
async fn a_server_is_not_erased_before_its_shard_has_said_whether_it_is_back() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.win(&person(1), Position::usual_start(Board::TRIANGLE))
        .await;
    rig.service.server_removed(SERVER).await.unwrap();
    rig.hear_all_but(&[EVEN]).await;
    rig.notices_after(40 * DAY).await;
    assert_eq!(rig.rows("results").await, 1);
}

#[tokio::test]
async fn a_clock_that_is_a_year_ahead_for_a_minute_costs_nothing() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let elsewhere = Caller {
        place: Place::Channel(Channel {
            server: Some(ServerId(71)),
            id: ChannelId(81),
        }),
        ..person(1)
    };
    rig.win(&elsewhere, Position::usual_start(Board::TRIANGLE))
        .await;
    rig.service.server_removed(ServerId(71)).await.unwrap();
    rig.service
        .start(&person(1), TRIANGLE, UNTIMED)
        .await
        .unwrap();
    rig.set(SettingsChange {
        daily_channel: DailyChannel::Set(ChannelId(9)),
        ..Default::default()
    })
    .await;
    assert_eq!(rig.dates_announced_after(0).await, ["2027-01-04"]);

    rig.dates_announced_after(365 * DAY).await;
    rig.act(&person(1), typed("4-1")).await;
    rig.service
        .hint(&person(1), Target::Channel, None, Sharing::Usual)
        .await
        .unwrap();
    assert_eq!(
        rig.dates_announced_after(60 - 365 * DAY).await,
        [""; 0],
        "today's was given"
    );
    assert_eq!(
        [
            rig.rows("results").await,
            rig.rows("games WHERE NOT closed").await
        ],
        [1, 2]
    );
    assert_eq!(rig.dates_announced_after(DAY).await, ["2027-01-05"]);
    assert_eq!(rig.rows("marks").await, 0);
    assert!(rig.may_be_replaced().await);
}

/// A timed game with five minutes left, an ended game, a web table and a guest.
async fn busy_host() -> Rig {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.hear_all_but(&[]).await;
    let ticket = Ticket {
        browser: Some(Secret::random()),
        destination: Destination::Own,
        utc_offset: UtcOffset::default(),
    };
    rig.service.take_part(ticket).await.unwrap();
    rig.win(&person(1), Position::usual_start(Board::TRIANGLE))
        .await;
    rig.service
        .start(&person(1), TRIANGLE, GameOptions::default())
        .await
        .unwrap();
    rig.pass(10 * 60);
    rig.hear_all_but(&[]).await;
    rig
}

#[tokio::test]
async fn a_leap_of_more_than_a_day_that_is_put_right_erases_closes_and_pauses_nothing() {
    for (days, is_restarted) in [(2, false), (100, false), (100, true), (400, true)] {
        let mut rig = busy_host().await;
        let before = rig.service.view(&person(1), Target::Channel).await.unwrap();
        rig.pass(days * DAY);
        assert!(
            !rig.may_be_replaced().await,
            "a request comes before the next tick"
        );
        rig.notices_after(0).await;
        if is_restarted {
            rig.restart().await;
        }
        rig.notices_after(0).await;
        rig.pass(-days * DAY);
        rig.notices_after(0).await;

        let after = rig.service.view(&person(1), Target::Channel).await.unwrap();
        assert_eq!(
            (after.clock, after.revision),
            (before.clock, before.revision),
            "{days}"
        );
        assert_eq!(
            [rig.rows("games").await, rig.rows("guests").await],
            [3, 1],
            "{days}"
        );
    }
}

#[tokio::test]
async fn a_leap_counts_once_it_has_stood_for_an_hour_also_across_a_restart() {
    let mut rig = busy_host().await;
    rig.notices_after(100 * DAY).await;
    rig.pass(1800);
    rig.restart().await;
    rig.notices_after(1799).await;
    assert_eq!(rig.rows("games WHERE closed").await, 1);
    rig.notices_after(1).await;
    assert_eq!(
        [
            rig.rows("games WHERE closed").await,
            rig.rows("games").await
        ],
        [0, 2]
    );
}

#[tokio::test]
async fn a_date_from_a_wrong_clock_does_not_end_a_streak() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    for time in [
        "2027-01-03T12:00Z",
        "2027-01-04T12:00Z",
        "2036-01-01T12:00Z",
    ] {
        rig.set_time(time);
        rig.service.start_daily(&ana).await.unwrap();
        rig.finish(&ana).await;
    }
    rig.set_time("2027-01-04T12:00Z");
    assert_eq!(rig.service.stats(&ana, UserId(1)).await.unwrap().streak, 2);
}
