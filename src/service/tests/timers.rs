//! Tests of what time alone does: pings, pauses and erasure.

use super::*;
use crate::game::Phase;
use crate::ids::EventId;
use crate::place::Shard;

pub(super) const DAY: i64 = 24 * 3600;

impl Rig {
    /// Lets time pass, does all the housekeeping that is due, and gives the notices.
    pub(super) async fn notices_after(&self, seconds: i64) -> Vec<NoticeKind> {
        self.pass(seconds);
        while self
            .service
            .tidy(Default::default())
            .await
            .unwrap()
            .has_more
        {}
        let mut kinds = Vec::new();
        for Notice { id, kind } in self.service.tick().await.unwrap() {
            self.service.acknowledge(id).await.unwrap();
            kinds.push(kind);
        }
        kinds
    }
}

#[tokio::test]
async fn the_bots_downtime_is_not_idle_time() {
    let mut rig = Rig::at("2027-01-04T12:00Z");
    rig.service
        .start(&person(1), TRIANGLE, UNTIMED)
        .await
        .unwrap();
    rig.act(&person(2), Action::Join).await;
    rig.pass(3600);
    rig.restart().await;
    assert!(rig.notices_after(119).await.is_empty());
    assert!(matches!(
        rig.notices_after(1).await[..],
        [NoticeKind::IdleMover(_)]
    ));
    assert!(rig.notices_after(600).await.is_empty());
}

#[tokio::test]
async fn a_pause_is_announced_until_it_is_acknowledged() {
    let mut rig = Rig::at("2027-01-04T12:00Z");
    rig.service
        .start(&person(1), TRIANGLE, GameOptions::default())
        .await
        .unwrap();
    rig.pass(15 * 60);
    assert_eq!(rig.service.tick().await.unwrap().len(), 1);
    rig.restart().await;
    let kinds = rig.notices_after(60).await;
    assert!(matches!(&kinds[..], [NoticeKind::Redraw(view)] if view.phase == Phase::Paused));
    assert!(rig.notices_after(60).await.is_empty());
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_a_removal_that_stands() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.win(&person(1), Position::usual_start(Board::TRIANGLE))
        .await;
    rig.service.begin_season(&person(1), 2).await.unwrap();
    rig.service.server_removed(SERVER).await.unwrap();
    rig.notices_after(29 * DAY).await;
    rig.service.server_present(SERVER).await.unwrap();
    rig.service
        .servers_listed([].into(), Shard { index: 1, count: 2 })
        .await
        .unwrap();
    rig.notices_after(40 * DAY).await;
    assert_eq!(
        rig.rows("results").await,
        1,
        "it came back, and another shard's list says nothing of it"
    );

    rig.service
        .servers_listed([].into(), Shard::ALL)
        .await
        .unwrap();
    rig.notices_after(30 * DAY - 1).await;
    assert_eq!(rig.rows("results").await, 1);
    rig.notices_after(1).await;
    for table in [
        "servers",
        "seasons",
        "players",
        "games",
        "participants",
        "plays",
        "results",
        "credits",
    ] {
        assert_eq!(rig.rows(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn closed_games_and_old_events_go_and_results_and_open_games_stay() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.win(&person(1), Position::usual_start(Board::TRIANGLE))
        .await;
    rig.service
        .start(
            &Caller {
                event: Some(EventId(5)),
                ..person(1)
            },
            TRIANGLE,
            UNTIMED,
        )
        .await
        .unwrap();
    rig.notices_after(60).await;
    assert_eq!([rig.rows("games").await, rig.rows("events").await], [2, 1]);
    rig.notices_after(89 * DAY).await;
    assert_eq!(
        [
            rig.rows("games").await,
            rig.rows("events").await,
            rig.rows("credits").await
        ],
        [1, 0, 1]
    );
}
