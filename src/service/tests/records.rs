//! Tests of marks, help, and what results add up to.

use tokio::sync::OwnedRwLockWriteGuard;

use super::*;
use crate::puzzle::{KitPuzzle, Level};
use crate::service::pool::Pool;

fn triangle(empty: u8) -> Position {
    Position::start(Board::TRIANGLE, Board::TRIANGLE.hole(empty).unwrap())
}

#[tokio::test]
async fn a_mark_covers_mirror_images_in_every_channel_for_a_day() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let elsewhere = Caller {
        place: Place::Channel(Channel {
            server: None,
            id: ChannelId(81),
        }),
        ..person(1)
    };
    rig.service
        .start(&elsewhere, TRIANGLE, UNTIMED)
        .await
        .unwrap();
    rig.service
        .solve(&elsewhere, Target::Channel, Sharing::Usual)
        .await
        .unwrap();
    rig.act(&elsewhere, Action::End).await;
    rig.pass(24 * 3600 - 1);
    assert!(is_assisted(rig.win(&ana, triangle(15)).await));
    assert!(!is_assisted(rig.win(&ana, triangle(4)).await));
    rig.pass(1);
    assert!(!is_assisted(rig.win(&ana, triangle(1)).await));
}

#[tokio::test]
async fn a_marked_helper_makes_the_result_assisted_and_a_marked_onlooker_does_not() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let ben = person(2);
    rig.service
        .kit_key(
            &ben,
            KitPuzzle {
                puzzle: Puzzle::new(triangle(1)),
                level: None,
            },
            |_| (),
        )
        .await
        .unwrap();
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.act(&ana, Action::SetHelper(Some(ben.person.clone())))
        .await;
    assert!(!is_assisted(rig.finish(&ana).await));
    rig.act(&ana, Action::Restart).await;
    assert!(is_assisted(rig.finish(&ben).await));
}

#[tokio::test]
async fn an_answer_counts_only_if_the_game_has_not_moved_on() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    // The writer is held until both are queued: the hint's snapshot, and then the jump.
    let (release, held) = std::sync::mpsc::channel();
    let (_, hint, view, ()) = tokio::join!(
        biased;
        rig.service.store.read(move |_| Ok::<_, store::Error>(held.recv())),
        rig.service.hint(&ana, Target::Channel, None, Sharing::Usual),
        rig.act(&ana, typed("4-1")),
        async { release.send(()).unwrap() },
    );
    assert!(matches!(hint, Err(Problem::Stale(_))), "{hint:?}");
    assert_eq!((view.hint, rig.rows("marks").await), (None, 0));
}

/// Fills a pool and its queue with work that waits until the guard is dropped.
async fn jam(
    service: &Arc<Service>,
    pool: fn(&Service) -> &Pool<store::Reader>,
) -> OwnedRwLockWriteGuard<()> {
    let gate = Arc::new(tokio::sync::RwLock::new(()));
    let closed = Arc::clone(&gate).write_owned().await;
    let mut stuck = tokio::task::JoinSet::new();
    for _ in 0..300 {
        let service = Arc::clone(service);
        let gate = Arc::clone(&gate);
        stuck.spawn(async move {
            pool(&service)
                .run(move |_| {
                    let _open = gate.blocking_read();
                    Ok(())
                })
                .await
        });
    }
    assert!(
        matches!(stuck.join_next().await, Some(Ok(Err(Problem::Busy)))),
        "the queue is bounded"
    );
    stuck.detach_all();
    closed
}

#[tokio::test]
async fn jumps_and_hints_wait_for_no_export_report_or_daily() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let service = Arc::new(rig.service);
    service.start_daily(&ana).await.unwrap();
    let _exports = jam(&service, |service| &service.pools.exports).await;
    service.leaderboard(&ana, Scope::default()).await.unwrap();
    let _reports = jam(&service, |service| &service.pools.reports).await;

    let hint = service
        .hint(&ana, Target::Channel, None, Sharing::Usual)
        .await
        .unwrap()
        .hint
        .unwrap();
    let jumped = service
        .act(&ana, Target::Channel, Action::Jump(hint.jump.into()))
        .await;
    assert_eq!(jumped.unwrap().plays.len(), 1);
    let again = service.start_daily(&ana).await;
    assert!(
        matches!(again, Err(Problem::GameInTheWay { .. })),
        "the daily is not grown again"
    );
}

#[tokio::test]
async fn help_that_could_not_be_made_marks_nobody_and_a_panic_is_no_full_queue() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.act(&ana, Action::End).await;
    let review = rig
        .service
        .review::<()>(&ana, Target::Latest, Sharing::Usual, |_| {
            panic!("on purpose")
        });
    assert!(matches!(review.await, Err(Problem::Crashed)));
    let key = rig
        .service
        .kit_key::<()>(&ana, KitPuzzle::of_level(Level::FIRST), |_| {
            panic!("on purpose")
        });
    assert!(matches!(key.await, Err(Problem::Crashed)));
    assert_eq!(
        rig.rows("marks").await + rig.rows("games WHERE was_helped").await,
        0
    );
    rig.service
        .review(&ana, Target::Latest, Sharing::Usual, |_| ())
        .await
        .unwrap();
    assert_eq!(rig.rows("marks").await, 1);
}

#[tokio::test]
async fn a_solution_that_is_turned_or_mirrored_is_one_puzzle() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let start = |hole| Position::start(Board::TRIANGLE, Board::TRIANGLE.hole(hole).unwrap());
    for hole in [2, 3, 7, 10, 12, 14] {
        rig.win(&person(1), start(hole)).await;
    }
    rig.pass(120);
    for hole in [1, 4] {
        rig.win(&person(2), start(hole)).await;
    }

    let leaderboard = rig
        .service
        .leaderboard(&person(1), Scope::default())
        .await
        .unwrap();
    let puzzles = |standing: &Standing<Score>| (standing.person.user.0, standing.score.puzzles);
    assert_eq!(
        leaderboard
            .standings
            .iter()
            .map(puzzles)
            .collect::<Vec<_>>(),
        [(2, 2), (1, 1)]
    );
}
