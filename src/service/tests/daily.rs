//! Entries, across servers, midnight, seasons and erasure.

use std::num::NonZeroUsize;

use super::*;
use crate::export::Export;
use crate::ids::MessageId;
use crate::puzzle::BoardChoice;

const UNDO: Action<Person> = Action::Undo(NonZeroUsize::MIN);

fn elsewhere(caller: &Caller, server: Option<u64>) -> Caller {
    let channel = Channel {
        server: server.map(ServerId),
        id: ChannelId(server.unwrap_or(1)),
    };
    Caller {
        place: Place::Channel(channel),
        ..caller.clone()
    }
}

impl Rig {
    async fn open(&self, caller: &Caller, day: Day) -> PrivateBoard {
        self.service
            .open_daily(caller, day)
            .await
            .unwrap()
            .private
            .unwrap()
    }

    async fn solve_alone(&self, caller: &Caller) -> PrivateBoard {
        self.open(caller, Day::Today).await;
        self.finish(caller).await.private.unwrap()
    }

    /// Plays on, as badly as a solver can, until no jump is left.
    async fn lose(&self, caller: &Caller) -> u8 {
        loop {
            let position = self
                .service
                .view(caller, Target::Playing)
                .await
                .unwrap()
                .position;
            let prospects = Solver::new().analyse(Puzzle::new(position)).jumps;
            let Some(worst) = prospects
                .iter()
                .max_by_key(|prospect| prospect.outlook.fewest)
            else {
                return position.peg_count();
            };
            self.act(caller, Action::Jump(worst.jump.into())).await;
        }
    }

    /// Each as the user, the pegs left and the take-backs.
    async fn table(&self, caller: &Caller, date: &str) -> Vec<(u64, u8, u32)> {
        let (_, table) = self
            .service
            .day_results(caller, Day::On(date.parse().unwrap()), Scope::default())
            .await
            .unwrap();
        let row = |row: Standing<crate::game::BestFinish>| {
            (row.person.user.0, row.score.pegs_left, row.score.take_backs)
        };
        table.standings.into_iter().map(row).collect()
    }

    async fn recounts(&self) -> usize {
        let notices = self.service.tick().await.unwrap();
        notices
            .iter()
            .filter(|notice| matches!(notice.kind, NoticeKind::Recount(_)))
            .count()
    }
}

#[tokio::test]
async fn an_entry_is_the_best_finish_with_the_take_backs_by_which_it_was_reached() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.open(&ana, Day::Today).await;
    assert_eq!(rig.table(&ana, "2027-01-04").await, []);
    let pegs = rig.lose(&ana).await;
    assert!(pegs > 1);
    rig.act(&ana, UNDO).await;
    assert_eq!(rig.table(&ana, "2027-01-04").await, [(1, pegs, 0)]);

    let restarted = rig.act(&ana, Action::Restart).await;
    let jumps = u32::from(restarted.position.peg_count() - pegs);
    rig.finish(&ana).await;
    rig.act(&ana, Action::Restart).await;
    rig.lose(&ana).await;
    assert_eq!(rig.table(&ana, "2027-01-04").await, [(1, 1, jumps)]);
}

#[tokio::test]
async fn one_game_counts_in_each_server_where_it_is_opened_on_its_date() {
    let rig = Rig::at("2027-01-04T20:00Z");
    let here = person(1);
    let [direct, tokyo, unopened] =
        [None, Some(71), Some(72)].map(|server| elsewhere(&here, server));
    let zone = SettingsChange {
        time_zone: Some("Tokyo".into()),
        ..Default::default()
    };
    rig.service.change_settings(&tokyo, zone).await.unwrap();

    rig.solve_alone(&direct).await;
    for _ in 0..2 {
        assert_eq!(rig.open(&here, Day::Today).await.streak, Some(1));
    }
    assert!(
        rig.open(&tokyo, Day::Typed("yesterday".into()))
            .await
            .is_practice
    );
    assert_eq!(rig.table(&here, "2027-01-04").await, [(1, 1, 0)]);
    for caller in [&tokyo, &unopened] {
        assert_eq!(rig.table(caller, "2027-01-04").await, []);
    }
    assert_eq!((rig.rows("games").await, rig.rows("credits").await), (1, 2));
}

#[tokio::test]
async fn an_entry_is_taken_until_two_hours_after_its_date_has_ended() {
    let rig = Rig::at("2027-01-04T23:50Z");
    for number in [1, 2] {
        rig.open(&person(number), Day::Today).await;
    }
    rig.set_time("2027-01-05T02:00Z");
    assert_eq!(
        rig.finish(&person(1)).await.private.unwrap().streak,
        Some(1)
    );
    rig.pass(1);
    assert!(rig.finish(&person(2)).await.private.unwrap().is_practice);
    assert_eq!(rig.table(&person(1), "2027-01-04").await, [(1, 1, 0)]);
    assert_eq!(
        rig.service
            .stats(&person(2), UserId(2))
            .await
            .unwrap()
            .streak,
        0
    );
}

#[tokio::test]
async fn being_forgotten_erases_the_board_and_gives_no_second_attempt() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.solve_alone(&ana).await;
    rig.service.forget(&ana).await.unwrap();
    for rows in [
        "games",
        "entries",
        "openings",
        "credits",
        "results WHERE is_original",
        "players WHERE user_id NOTNULL",
    ] {
        assert_eq!(rig.rows(rows).await, 0, "{rows}");
    }
    assert!(rig.solve_alone(&ana).await.is_practice);

    rig.set_time("2027-01-05T14:00Z");
    rig.service.tidy(Default::default()).await.unwrap();
    assert_eq!(rig.rows("daily_traces").await, 0);
    assert_eq!(rig.solve_alone(&ana).await.streak, Some(1));
}

#[tokio::test]
async fn seasons_unranking_and_a_servers_erasure_cover_entries_and_streaks() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let (ana, ben) = (person(1), person(2));
    let streaks = async || -> Vec<u32> {
        rig.service
            .streak_table(&ana, Scope::default())
            .await
            .unwrap()
            .standings
            .iter()
            .map(|row| row.score)
            .collect()
    };
    rig.solve_alone(&ana).await;
    rig.set_time("2027-01-05T12:00Z");
    rig.solve_alone(&ana).await;
    rig.solve_alone(&ben).await;
    assert_eq!(streaks().await, [2, 1]);

    rig.service
        .set_ranking(&ana, UserId(2), Ranking::Unranked)
        .await
        .unwrap();
    assert_eq!(
        (streaks().await, rig.table(&ana, "2027-01-05").await),
        (vec![2], vec![(1, 1, 0)])
    );
    rig.service.begin_season(&ana, 2).await.unwrap();
    rig.open(&ana, Day::Today).await;
    assert_eq!(
        (streaks().await, rig.table(&ana, "2027-01-05").await),
        (vec![], vec![])
    );

    rig.service.server_removed(SERVER).await.unwrap();
    rig.pass(31 * 24 * 3600);
    while rig.service.tidy(Default::default()).await.unwrap().has_more {}
    for rows in [
        "servers",
        "entries",
        "openings",
        "credits",
        "players WHERE name != ''",
    ] {
        assert_eq!(rig.rows(rows).await, 0, "{rows}");
    }
}

#[tokio::test]
async fn the_count_is_edited_once_a_minute_for_an_hour_and_then_once_in_fifteen() {
    let rig = Rig::at("2027-01-03T09:00Z");
    let channel = person(1).place.channel().unwrap();
    rig.solve_alone(&person(1)).await;
    rig.set_time("2027-01-04T09:00Z");
    let announcement = rig
        .service
        .announcement(channel, "2027-01-04".parse().unwrap())
        .await
        .unwrap();
    assert_eq!(
        (
            announcement.yesterdays_best[0].person.user,
            announcement.server_streak
        ),
        (UserId(1), 1)
    );
    rig.service
        .announced(&announcement, channel, MessageId(5))
        .await
        .unwrap();

    let mut edited_at = Vec::new();
    for half_minute in 1..=180 {
        rig.pass(30);
        rig.solve_alone(&person(half_minute)).await;
        edited_at.extend(vec![half_minute / 2; rig.recounts().await]);
    }
    assert_eq!(edited_at, (1..=60).chain([75, 90]).collect::<Vec<_>>());
    rig.pass(3600);
    assert_eq!(rig.recounts().await, 0);
}

#[tokio::test]
async fn the_export_keeps_a_dailys_jumps_until_its_entries_have_closed_everywhere() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.set_zone("Tokyo").await;
    rig.solve_alone(&person(1)).await;
    rig.service.start_daily(&person(2)).await.unwrap();
    rig.finish(&person(2)).await;
    rig.win(&person(2), Position::usual_start(Board::TRIANGLE))
        .await;
    for (time, rows_with_jumps) in [("2027-01-05T14:00:00Z", 1), ("2027-01-05T14:00:01Z", 3)] {
        rig.set_time(time);
        let Ok(Export::Csv(csv)) = rig.service.export(&person(3), 1 << 20).await else {
            panic!("the export is small");
        };
        let csv = String::from_utf8(csv).unwrap();
        assert_eq!(csv.lines().count(), 4);
        assert_eq!(
            csv.lines().filter(|row| row.contains(" over ")).count(),
            rows_with_jumps
        );
    }
}

#[tokio::test]
async fn todays_daily_that_is_set_up_by_hand_is_the_daily() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let start = rig
        .service
        .daily("2027-01-04".parse().unwrap())
        .await
        .unwrap()
        .puzzle
        .start;
    let pegs: Vec<_> = start.pegs().map(|peg| peg.number().to_string()).collect();
    let by_hand = PuzzleChoice::Described(Description {
        board: Some(BoardChoice::Named(start.board())),
        pegs: Some(pegs.join(",")),
        ..Description::USUAL
    });
    let unwarned = Caller {
        consent: Consent::NotAsked,
        ..person(1)
    };
    let asked = rig.service.start(&unwarned, by_hand.clone(), UNTIMED).await;
    assert!(matches!(
        asked,
        Err(Problem::Unconfirmed(Question::DailyTogether(_)))
    ));

    rig.service
        .start(&person(1), by_hand, UNTIMED)
        .await
        .unwrap();
    rig.finish(&person(1)).await;
    let read = rig.service.log(&person(2), Target::Channel).await;
    assert!(matches!(read, Err(Problem::KeptSecret)));
}
