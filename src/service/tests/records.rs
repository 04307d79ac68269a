use super::*;

fn triangle(empty: u8) -> Position {
    Position::start(Board::Triangle, Board::Triangle.hole(empty).unwrap())
}

#[tokio::test]
async fn a_mark_covers_mirror_images_in_every_channel_for_a_day() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let elsewhere = Caller {
        place: Place {
            server: None,
            channel: ChannelId(81),
        },
        ..person(1)
    };
    rig.service
        .start(&elsewhere, TRIANGLE, UNTIMED)
        .await
        .unwrap();
    rig.service.solve(&elsewhere).await.unwrap();
    rig.pass(24 * 3600 - 1);
    assert!(rig.win(&ana, triangle(15)).await.finish.unwrap().assisted);
    assert!(!rig.win(&ana, triangle(4)).await.finish.unwrap().assisted);
    rig.pass(1);
    assert!(!rig.win(&ana, triangle(1)).await.finish.unwrap().assisted);
}

#[tokio::test]
async fn a_marked_helper_makes_the_result_assisted_and_a_marked_onlooker_does_not() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let ben = person(2);
    rig.service
        .kit_key(&ben, Puzzle::new(triangle(1)))
        .await
        .unwrap();
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.act(&ana, Action::SetHelper(Some(ben.person.clone())))
        .await;
    assert!(!rig.finish(&ana).await.finish.unwrap().assisted);
    rig.act(&ana, Action::Restart(Consent::NotAsked)).await;
    assert!(rig.finish(&ben).await.finish.unwrap().assisted);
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
        rig.service.hint(&ana, Target::Channel, None),
        rig.act(&ana, typed("4-1")),
        async { release.send(()).unwrap() },
    );
    assert!(matches!(hint, Err(Problem::Stale(_))), "{hint:?}");
    assert_eq!((view.hint, rig.rows("marks").await), (None, 0));
}

#[tokio::test]
async fn a_jump_does_not_wait_for_the_pool() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    let gate = Arc::new(std::sync::RwLock::new(()));
    let closed = std::sync::mpsc::channel::<()>();
    let service = Arc::new(rig.service);
    let (is_held, held) = std::sync::mpsc::channel();
    let keeper = Arc::clone(&gate);
    std::thread::spawn(move || {
        let _held = keeper.write().unwrap();
        is_held.send(()).unwrap();
        closed.1.recv()
    });
    held.recv().unwrap();

    let mut stuck = tokio::task::JoinSet::new();
    for _ in 0..300 {
        let service = Arc::clone(&service);
        let gate = Arc::clone(&gate);
        stuck.spawn(async move { service.offload(move || drop(gate.read())).await });
    }
    assert!(
        matches!(stuck.join_next().await, Some(Ok(Err(Problem::Busy)))),
        "the queue is bounded"
    );
    assert_eq!(
        service
            .act(&ana, Target::Channel, typed("4-1"))
            .await
            .unwrap()
            .plays
            .len(),
        1
    );
    drop(closed.0);
    assert!(
        stuck
            .join_all()
            .await
            .iter()
            .filter(|done| done.is_ok())
            .count()
            >= 256
    );
}
