//! What is erased and when, and what being forgotten must not undo.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::timers::DAY;
use super::*;
use crate::game::{Phase, PlayerId, Refusal};
use crate::place::Shard;

fn triangle() -> Position {
    Position::usual_start(Board::TRIANGLE)
}

impl Rig {
    async fn ranked_users(&self) -> Vec<u64> {
        let leaderboard = self
            .service
            .leaderboard(&person(1), Scope::default())
            .await
            .unwrap();
        leaderboard
            .standings
            .iter()
            .map(|standing| standing.person.user.0)
            .collect()
    }

    async fn rows_of(&self, user: u64) -> u32 {
        self.rows(&format!("players WHERE user_id = {user}")).await
            + self.rows(&format!("marks WHERE user_id = {user}")).await
    }

    fn files_hold(&self, text: &str) -> bool {
        let files = std::fs::read_dir(self.folder.as_ref().unwrap()).unwrap();
        files
            .map(|file| std::fs::read(file.unwrap().path()).unwrap())
            .any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }
}

#[tokio::test]
async fn a_removed_server_gets_no_announcement_and_is_erased_on_time() {
    let rig = Rig::at("2027-01-04T00:00Z");
    rig.win(&person(1), triangle()).await;
    rig.set(SettingsChange {
        daily_channel: DailyChannel::Set(ChannelId(9)),
        ..Default::default()
    })
    .await;
    rig.service.server_removed(SERVER).await.unwrap();
    for _ in 0..60 {
        assert_eq!(rig.rows("results").await, 1);
        assert!(rig.notices_after(DAY / 2).await.is_empty());
    }
    assert_eq!(rig.rows("servers").await, 0);
}

#[tokio::test]
async fn a_server_that_uses_the_commands_without_the_bot_is_never_erased() {
    let rig = Rig::at("2027-01-04T00:00Z");
    rig.win(&person(1), triangle()).await;
    for week in 0..12 {
        rig.service
            .servers_listed([].into(), Shard::ALL)
            .await
            .unwrap();
        rig.notices_after(7 * DAY).await;
        if week < 6 {
            rig.win(&person(1), triangle()).await;
        } else {
            rig.service.note_caller(&person(2)).await.unwrap();
        }
    }
    assert_eq!(rig.rows("results").await, 7);
}

#[tokio::test]
async fn being_forgotten_is_no_way_back_into_a_game() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let [ana, ben] = [1, 2].map(person);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.act(&ben, Action::Join).await;
    rig.act(&ana, Action::Remove(ben.person.clone())).await;
    for _ in 0..2 {
        rig.service.forget(&ben).await.unwrap();
        let joined = rig.service.act(&ben, Target::Channel, Action::Join).await;
        assert!(matches!(joined, Err(Problem::Refused(Refusal::Removed, _))));
        assert_eq!(rig.rows_of(2).await, 0);
        // Playing elsewhere makes a player of them again.
        rig.win(
            &Caller {
                place: channel(ChannelId(81)),
                ..person(2)
            },
            triangle(),
        )
        .await;
        rig.pass(120);
    }
    rig.service.forget(&ben).await.unwrap();
    rig.act(&ana, Action::End).await;
    assert_eq!(rig.rows("bars").await, 0, "the bar ends with its game");
}

#[tokio::test]
async fn being_forgotten_is_no_way_back_into_the_rankings() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let [ana, ben] = [1, 2].map(person);
    rig.win(&ben, triangle()).await;
    rig.service
        .set_ranking(&ana, UserId(2), Ranking::Unranked)
        .await
        .unwrap();
    rig.service.forget(&ben).await.unwrap();
    rig.pass(120);
    rig.win(&ben, triangle()).await;
    assert_eq!(rig.ranked_users().await, [0; 0]);

    rig.service.forget(&ben).await.unwrap();
    rig.service
        .set_ranking(&ana, UserId(2), Ranking::Ranked)
        .await
        .unwrap();
    rig.pass(120);
    rig.win(&ben, triangle()).await;
    assert_eq!(rig.ranked_users().await, [2]);
}

#[tokio::test]
async fn being_forgotten_is_no_way_round_a_mark() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let [ana, ben] = [1, 2].map(person);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.service.key(&ana, Target::Channel).await.unwrap();
    rig.act(&ana, typed("4-1 6-4")).await;
    rig.act(&ben, Action::Join).await;
    rig.service.forget(&ana).await.unwrap();
    assert_eq!(rig.rows_of(1).await, 0);
    assert!(
        !rig.finish(&ben)
            .await
            .finish
            .unwrap()
            .assisted
            .contains(&PlayerId(2)),
        "her help is not his"
    );

    rig.pass(DAY - 1);
    assert!(is_assisted(rig.win(&ana, triangle()).await));
    rig.notices_after(1).await;
    assert!(!is_assisted(rig.win(&ana, triangle()).await));
    assert_eq!(rig.rows("hashed_marks").await, 0);
}

#[tokio::test]
async fn forgetting_erases_every_solo_game_and_result_and_leaves_the_servers_streak() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.win(&ana, triangle()).await;
    rig.service.start_daily(&ana).await.unwrap();
    rig.finish(&ana).await;
    rig.pass(DAY);
    rig.service.open_daily(&ana, Day::Today).await.unwrap();
    rig.act(&ana, Action::End).await;
    rig.finish(&ana).await;
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.act(&ana, typed("4-1")).await;

    rig.service.forget(&ana).await.unwrap();
    for table in [
        "results",
        "credits",
        "entries",
        "plays",
        "participants",
        "players",
        "games WHERE closed",
    ] {
        assert_eq!(rig.rows(table).await, 0, "{table}");
    }
    let stats = rig.service.stats(&person(2), UserId(2)).await.unwrap();
    assert_eq!(stats.server_streak, Some(2));
    let joined = rig.act(&person(2), Action::Join).await;
    assert_eq!(joined.position, triangle());
}

#[tokio::test]
async fn a_shared_result_stays_until_its_last_player_is_forgotten() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let [ana, ben] = [1, 2].map(person);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.act(&ben, Action::Join).await;
    rig.act(&ana, typed("4-1 6-4")).await;
    rig.act(&ana, Action::Leave).await;
    rig.finish(&ben).await;
    for (forgotten, left) in [(ana, [1, 13, 2]), (ben, [0, 0, 0])] {
        rig.service.forget(&forgotten).await.unwrap();
        assert_eq!(
            [
                rig.rows("results").await,
                rig.rows("plays").await,
                rig.rows("players").await
            ],
            left
        );
    }
}

#[tokio::test]
async fn bystanders_are_not_remembered() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let name_helper = |user| rig.act(&ana, Action::SetHelper(Some(person(user).person)));
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    name_helper(2).await;
    name_helper(3).await;
    rig.act(&person(3), typed("4-1")).await;
    name_helper(4).await;
    let moderator = Caller {
        role: Role::Administrator,
        ..person(5)
    };
    let undone = rig.act(&moderator, Action::Rewind(0)).await;
    assert!(
        matches!(undone.event(), Some(&crate::game::Event::Undone(by, _)) if undone.person(by) == Some(&moderator.person))
    );
    rig.act(&ana, Action::End).await;
    for (user, rows) in [(2, 0), (3, 0), (4, 0), (5, 0)] {
        assert_eq!(rig.rows_of(user).await, rows, "{user}");
    }
    rig.notices_after(31 * DAY).await;
    assert_eq!(rig.rows("players").await, 0, "nobody finished a game");
}

#[tokio::test]
async fn a_game_that_nobody_touches_is_closed_after_ninety_days_and_then_erased() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.service
        .start(&person(1), TRIANGLE, UNTIMED)
        .await
        .unwrap();
    assert!(rig.notices_after(90 * DAY - 1).await.is_empty());
    let notices = rig.notices_after(1).await;
    assert!(matches!(&notices[..], [NoticeKind::Redraw(view)] if view.phase == Phase::Closed));
    rig.notices_after(31 * DAY).await;
    assert_eq!([rig.rows("games").await, rig.rows("players").await], [0, 0]);
}

#[tokio::test]
async fn among_many_players_no_erased_name_stays_in_the_files() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.sql("PRAGMA synchronous = OFF").await;
    let mut random = fastrand::Rng::with_seed(1);
    let name = |user: u64| {
        format!(
            "{}-{user}-",
            if user.is_multiple_of(3) {
                "Keeper"
            } else {
                "Leaver"
            }
        )
    };
    for _ in 0..3 {
        let mut users: Vec<u64> = (1..=400).collect();
        random.shuffle(&mut users);
        for user in users {
            let mut caller = person(user);
            caller.person.name = name(user) + &"x".repeat(random.usize(..20));
            caller.place = channel(ChannelId(random.u64(1..1 << 60)));
            rig.service.start(&caller, TRIANGLE, UNTIMED).await.unwrap();
        }
    }
    for user in (1..=400).filter(|&user| name(user).starts_with("Leaver")) {
        rig.service.forget(&person(user)).await.unwrap();
    }
    assert!(rig.files_hold("Keeper") && !rig.files_hold("Leaver"));
}

#[tokio::test]
async fn a_large_server_is_erased_in_steps_that_do_not_grow_with_it() {
    let steps = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&steps);
    let rig = Rig::on(
        Store::watched(move || counter.fetch_add(1, Relaxed) == u64::MAX),
        "2027-01-04T12:00Z",
    );
    rig.sql(super::scale::CROWD).await;
    rig.sql("UPDATE servers SET removed_at = 1 WHERE id = 70")
        .await;
    let mut longest = 0;
    let mut chores = rig.service.tidy(Default::default()).await.unwrap();
    steps.store(0, Relaxed);
    let mut total = 0;
    while chores.has_more {
        chores = rig.service.tidy(chores).await.unwrap();
        let step = steps.swap(0, Relaxed);
        longest = longest.max(step);
        total += step;
    }
    assert!(longest * 100 < total, "{longest} of {total}");
    assert_eq!(
        [
            rig.rows("results").await,
            rig.rows("servers WHERE id = 70").await
        ],
        [0, 0]
    );
}
