//! No request may read through other people's rows.
//! SQLite's steps are counted, so nothing is timed.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;

pub(super) const CROWD: &str = "
    INSERT INTO servers (id) VALUES (70);
    CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 6000) SELECT i FROM n;
    INSERT INTO servers (id, announce_at) SELECT i, 17992e8 FROM n;
    INSERT INTO players (id, server_id, user_id, name) SELECT i, iif(i % 2, 70, NULL), i, 'Someone' FROM n;
    INSERT INTO games (id, server_id, channel_id, board, start_pegs, minutes, seats, host_only, due_at, closed, touched_at)
        SELECT i, 70, i, 'triangle', 32766, 0, 4, 0, 4e12, i % 2, 4e12 FROM n;
    INSERT INTO participants (game_id, player_id, seat, idle_skips, is_removed, is_eligible)
        SELECT i, i, 0, 0, 0, 1 FROM n;
    INSERT INTO plays SELECT i, 0, 4, 1, i, 2, 0, NULL FROM n;
    INSERT INTO results SELECT i, 70, i, 1, 'triangle', 32766, NULL, 1, 0, '', 0, 0, NULL, NULL, 0, NULL, NULL, 0 FROM n;
    INSERT INTO entries SELECT i, '2027-01-04', 70, i, 1, 0, 0, i, 2, i, NULL, 0 FROM n;
    INSERT INTO openings SELECT i, i, 80, 70, NULL FROM n;
    INSERT INTO credits SELECT i, i, 1, i, 'triangle', 32766, NULL, 1, 0, 0, 0, NULL, NULL, 0 FROM n;
    INSERT INTO marks SELECT i, 'triangle', 32766, 4e12 FROM n";

async fn steps_of_an_evening(set_up: &'static str) -> u64 {
    let steps = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&steps);
    let store = Store::watched(move || counter.fetch_add(1, Relaxed) == u64::MAX);
    let rig = Rig::on(store, "2027-01-04T12:00Z");
    let ana = person(1);
    let ben = person(2);
    rig.sql(set_up).await;
    steps.store(0, Relaxed);

    rig.set_zone("Asia/Tokyo").await;
    rig.service.begin_season(&ana, 2).await.unwrap();
    rig.service.open_daily(&ana, Day::Today).await.unwrap();
    rig.finish(&ana).await;
    rig.service.start_daily(&ana).await.unwrap();
    rig.finish(&ana).await;
    rig.win(
        &Caller {
            place: Place::Channel(Channel {
                server: None,
                id: ChannelId(81),
            }),
            ..person(1)
        },
        Position::usual_start(Board::TRIANGLE),
    )
    .await;
    rig.service
        .start(&ana, TRIANGLE, GameOptions::default())
        .await
        .unwrap();
    rig.act(&ben, Action::Join).await;
    rig.service
        .hint(&ana, Target::Channel, None, Sharing::Usual)
        .await
        .unwrap();
    rig.act(&ana, typed("4-1")).await;
    rig.pass(1000);
    rig.service.tick().await.unwrap();
    rig.service.forget(&ana).await.unwrap();
    rig.service
        .channel_gone(ben.place.channel().unwrap())
        .await
        .unwrap();
    steps.load(Relaxed)
}

#[tokio::test]
async fn requests_cost_no_more_among_five_thousand_other_games() {
    let alone = steps_of_an_evening("").await;
    let in_a_crowd = steps_of_an_evening(CROWD).await;
    assert!(
        alone > 1000 && in_a_crowd < alone + alone / 10,
        "{alone} steps alone, {in_a_crowd} in a crowd"
    );
}
