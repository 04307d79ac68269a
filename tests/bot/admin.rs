//! `/peg-admin`

use std::io::Read;

use super::*;

fn rows(csv: &[u8]) -> Vec<csv::StringRecord> {
    assert!(csv.starts_with("\u{feff}result,".as_bytes()));
    csv::Reader::from_reader(csv)
        .records()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn commands_and_their_buttons_check_manage_server_themselves() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    for line in [
        "settings",
        "settings minutes:5",
        "reset",
        "remove player:Ana",
        "remove player:Ana restore:true",
        "export",
    ] {
        channel
            .ask(BEN, &format!("/peg-admin {line}"))
            .says("Manage Server");
    }
    for line in ["/peg-admin reset", "/peg-admin remove player:Ana"] {
        let demoted = Person {
            permissions: 0,
            ..MANAGER
        };
        channel
            .press_on(&channel.ask(MANAGER, line), demoted, "Confirm")
            .private()
            .says("Manage Server");
    }
    channel.ask(ANA, "/peg leaderboard").says("Your rank: 1");
}

#[test]
fn settings_give_new_games_their_defaults_and_a_mistyped_zone_gets_suggestions() {
    let world = World::new();
    let channel = world.channel();
    channel
        .ask(
            MANAGER,
            "/peg-admin settings board:english time_zone:Europe/Berln",
        )
        .says("`Europe/Berlin`")
        .says("nothing was changed");
    channel
        .ask(MANAGER, "/peg-admin settings")
        .says("Default board: Triangle")
        .says("`UTC`");
    assert_eq!(
        channel.suggestions(MANAGER, "/peg-admin settings time_zone:new y")[0],
        "America/New_York"
    );
    channel
        .ask(
            MANAGER,
            "/peg-admin settings board:english minutes:0 time_zone: europe/berlin ",
        )
        .says("`Europe/Berlin`");
    channel
        .ask(MANAGER, "/peg-admin settings daily_hour:24")
        .says("from 0 to 23");
    channel
        .change(ANA, "/peg start")
        .says("English board")
        .says("No timer");
}

#[test]
fn a_new_season_and_a_removal_change_the_rankings_and_keep_the_history() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    channel.confirm(MANAGER, "/peg-admin remove player:Ana", "off the rankings");
    channel.ask(ANA, "/peg leaderboard").says("No results here");
    channel
        .ask(MANAGER, "/peg-admin remove player:Ana restore:true")
        .says("in the rankings");
    channel.ask(ANA, "/peg leaderboard").says("**Ana**");

    let question = channel.ask(MANAGER, "/peg-admin reset");
    channel
        .press_on(&question, MANAGER, "Confirm")
        .updated("Season 2");
    channel
        .press_on(&question, MANAGER, "Confirm")
        .private()
        .says("already begun");
    channel
        .ask(ANA, "/peg leaderboard")
        .says("season 2")
        .says("No results here");
    channel.win(ANA);
    channel
        .ask(ANA, "/peg leaderboard")
        .says("1 puzzle solved, without help\n");
    channel.ask(ANA, "/peg stats").says("Games played: 2");
    let export = rows(&channel.ask(MANAGER, "/peg-admin export").files[0].bytes);
    assert_eq!(
        export.iter().map(|row| &row[1]).collect::<Vec<_>>(),
        ["1", "2"]
    );
}

#[test]
fn names_come_out_of_the_export_as_text() {
    let world = World::new();
    let names = ["=1+1", "a,\"b\"", "名前", "@SUM(A1)", "-2", "007", "'x"];
    (11..)
        .zip(names)
        .for_each(|(number, name)| drop(world.channel().win(Person::new(number, name))));
    world.channel_in(Some(OTHER_SERVER)).win(ANA);
    let export = rows(&world.channel().ask(MANAGER, "/peg-admin export").files[0].bytes);
    assert_eq!(
        export.iter().map(|row| &row[11]).collect::<Vec<_>>(),
        [
            "'=1+1",
            "a,\"b\"",
            "名前",
            "'@SUM(A1)",
            "'-2",
            "'007",
            "''x"
        ]
    );
    assert_eq!(
        (&export[0][10], &export[0][12]),
        (
            &*format!("'{}", Person::new(11, "").id),
            &*TRIANGLE_KEY.join(", ")
        )
    );
}

#[test]
fn an_export_comes_whole_where_no_file_limit_is_stated() {
    let world = World::with(|state| state.states_file_limit = false);
    let channel = world.channel();
    channel.win(ANA);
    assert_eq!(
        rows(&channel.ask(MANAGER, "/peg-admin export").files[0].bytes).len(),
        1
    );
}

#[test]
fn an_export_that_is_too_large_is_compressed_and_split() {
    let world = World::with(|state| state.file_limit = 64 << 10);
    let channel = world.channel();
    channel.win(ANA);
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 9999)
         INSERT INTO results (server_id, game_id, attempt, board, start_pegs, pegs_left, assisted, moves, finished_at)
         SELECT server_id, i, 1, board, start_pegs, 1, 0, moves, finished_at + i * 7919 FROM results, n",
    );
    let export = channel.run(MANAGER, "/peg-admin export");
    let is_whole = |parts: &Vec<Message>| {
        parts
            .last()
            .is_some_and(|last| last.content.contains(&format!("{0} of {0}.", parts.len())))
    };
    let parts = world.discord.wait_for("every part", |state| {
        Some(export.messages(state, true)).filter(is_whole)
    });
    let mut ids = Vec::new();
    for part in &parts {
        let mut csv = Vec::new();
        flate2::read::GzDecoder::new(&part.files[0].bytes[..])
            .read_to_end(&mut csv)
            .unwrap();
        ids.extend(rows(&csv).iter().map(|row| row[0].parse::<u32>().unwrap()));
    }
    assert!(parts.len() > 1 && ids.into_iter().eq(1..=10_000));
}

#[test]
fn an_offset_is_taken_as_people_mean_it_and_an_abbreviation_suggests_cities() {
    let world = World::new();
    let channel = world.channel();
    let two_hours_on = || {
        (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(2))
            .strftime("%H:%M")
            .to_string()
    };
    let before = two_hours_on();
    let answer = channel.ask(MANAGER, "/peg-admin settings time_zone:GMT+2");
    let shown = answer
        .content
        .split("`UTC+02:00`, where it is now ")
        .nth(1)
        .unwrap();
    assert!(
        shown.starts_with(&before) || shown.starts_with(&two_hours_on()),
        "{shown}"
    );
    channel
        .ask(MANAGER, "/peg-admin settings time_zone:EST")
        .says("nothing was changed")
        .says("`America/New_York`");
    channel
        .ask(MANAGER, "/peg-admin settings")
        .says("`UTC+02:00`");
}
