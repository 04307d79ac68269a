//! A database written by any release must open, whole, in every later one.
//!
//! CONTRIBUTING.md says how a release's is added.

use std::fs;
use std::time::{Duration, SystemTime};

use super::*;

const CHANNEL: u64 = 4242;

/// Writes settings, two seasons of results, and a game in play with a helper and an undone jump.
fn fill(world: &World) {
    let channel = Channel {
        id: CHANNEL,
        ..world.channel()
    };
    channel
        .ask(MANAGER, "/peg-admin settings board:triangle minutes:0 time_zone:Asia/Tokyo daily_channel:7 daily_hour:8");
    channel.win(CY);
    channel.confirm(MANAGER, "/peg-admin reset", "Season 2");
    channel.change(CY, "/peg start board:english");
    channel.play(CY, ENGLISH_DEAD_END);
    world.channel().win(ANA);
    channel.change(CY, "/peg end");
    channel.change(ANA, "/peg start");
    channel.change(BEN, "/peg join");
    channel.change(BEN, "/peg helper user:Dee");
    channel.play(ANA, "4 over 2, 6 over 5");
    channel.play(DEE, "1 over 3, 7 over 4");
    channel.change(ANA, "/peg undo");
    world.confirm_help(&[BEN]);
    channel.ask(BEN, "/peg hint");
    // Format 1 showed every hint to the channel.
    world.sql("UPDATE games SET hint_is_private = 0, was_helped = 1 WHERE NOT closed AND hint_stage NOTNULL; UPDATE plays SET assisted = 1 WHERE game_id = 4");
}

/// A world with a release's database, whose bot has not started yet.
fn with_database_of(release: &str) -> World {
    let world = World::without_bot();
    let file = format!(
        "{}/tests/data/releases/{release}.sqlite",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::copy(file, world.folder().join("onepeg.db")).unwrap();
    world
}

/// `hinted` is the peg that the coach of that version named in the open game.
fn assert_opens_whole(database: &std::path::Path, hinted: u8) {
    let mut world = World::without_bot();
    fs::copy(database, world.folder().join("onepeg.db")).unwrap();
    // Discord's ids have moved on since.
    world
        .discord
        .change(|state| (0..1000).map(|_| state.new_id()).count());
    world.start();
    let channel = Channel {
        id: CHANNEL,
        ..world.channel()
    };

    let settings = channel.ask(MANAGER, "/peg-admin settings");
    settings
        .says("untimed")
        .says("`Asia/Tokyo`")
        .says("<#7> at 08:00");
    channel
        .ask(ANA, "/peg leaderboard")
        .says("season 2")
        .says("`#1` **Ana**")
        .says("`#2` **Cy** · best finish: 26 pegs");
    channel
        .ask(CY, "/peg stats")
        .says("One-peg finishes: 1 (1 unassisted)")
        .says("Fewest pegs: 26");
    assert_eq!(
        [
            world.count("results"),
            world.count("credits"),
            world.count("pragma_foreign_key_check")
        ],
        [3, 3, 0]
    );
    channel
        .ask(ANA, "/peg log")
        .says("2. 6 over 5 into 4, by Ana\n3. 1 over 3 into 6, by Ben");

    let board = channel.change(ANA, "/peg board");
    board
        .says("**Ben** to move, jump 2 of 2, helped by Dee")
        .says(&format!("Move peg {hinted}."));
    channel.more(ANA).says("Team: Ana (host), Ben");
    let posted_then = serde_json::json!({ "component_type": 2, "custom_id": "1:b:4:4:6:redo" });
    channel
        .interact(ANA, 3, posted_then, Some(&board))
        .updated("Last jump: 7 over 4 into 2, by Ben");
    channel.change(BEN, "/peg leave");
    channel
        .play(ANA, &TRIANGLE_KEY[4..].join(", "))
        .says("with help by Ana and Ben");
}

#[test]
fn the_database_of_every_release_opens_whole() {
    let releases =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/releases")).unwrap();
    assert!(
        releases
            .map(|file| assert_opens_whole(&file.unwrap().path(), 7))
            .count()
            > 0
    );
}

#[test]
fn the_database_of_this_version_opens_whole() {
    let world = World::new();
    fill(&world);
    let copy =
        std::env::var_os("ONEPEG_KEEP_DATABASE").map_or(world.folder().join("copy.db"), Into::into);
    assert!(
        world
            .command(&["backup"])
            .arg(&copy)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_opens_whole(&copy, 10);
}

/// The first release's file has no daily, so its results and its open game are dated here, in its own format.
#[test]
fn the_first_releases_streaks_and_open_daily_go_on() {
    let mut world = with_database_of("0.1.0");
    let offset = 12 - jiff::Timestamp::now().as_second() / 3600 % 24;
    let today = format!("date('now', '{offset} hours')");
    world.sql(&format!("UPDATE servers SET time_zone = 'Etc/GMT{:+}', daily_channel = NULL;
         UPDATE results SET daily = date({today}, iif(id = 1, '-2 days', '-1 day')) WHERE pegs_left = 1;
         UPDATE credits SET daily = (SELECT daily FROM results WHERE id = result_id);
         UPDATE games SET daily = {today}, daily_one_in = 9 WHERE NOT closed", -offset));
    world
        .discord
        .change(|state| (0..1000).map(|_| state.new_id()).count());
    world.start();

    let channel = Channel {
        id: CHANNEL,
        ..world.channel()
    };
    channel
        .ask(ANA, "/peg stats")
        .says("Daily streak: 1 day · this server: 2 days");
    channel
        .ask(CY, "/peg stats")
        .says("Daily streak: 0 days")
        .says("Longest streak: 1 day");
    channel
        .change(ANA, "/peg board")
        .says("Daily puzzle")
        .says("**Ben** to move");
    let mut board = channel.today(ANA);
    let solution = world.solution(&board.message);
    board.play(&solution).says("Daily streak: 2 days");
    channel
        .ask(ANA, "/peg leaderboard by:streaks")
        .says("`#1` **Ana** · 2 days");
}

#[test]
fn an_upgrade_erases_what_the_last_release_kept_of_a_forgotten_player() {
    let mut world = with_database_of("format-7");
    // That release forgot Cy, who played two games alone, in this way.
    world.sql(
        "DELETE FROM credits WHERE player_id IN (SELECT id FROM players WHERE name = 'Cy');
         UPDATE players SET user_id = NULL, name = NULL WHERE name = 'Cy'",
    );
    let plays = world.count("plays");
    world.start();
    assert_eq!(
        [
            "results",
            "players WHERE name IS NULL",
            "pragma_foreign_key_check"
        ]
        .map(|rows| world.count(rows)),
        [1, 0, 0]
    );
    assert_eq!(world.count("plays"), plays - 13 - 6);
}

#[test]
fn the_copy_from_before_an_upgrade_is_logged_and_is_removed_after_seven_days() {
    let mut world = World::without_bot();
    let release = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/releases/format-7.sqlite"
    );
    let [database, copy, partial, own] = [
        "onepeg.db",
        "onepeg.db.format-7.bak",
        "onepeg-partial-killed",
        "monday.bak",
    ]
    .map(|name| world.folder().join(name));
    for file in [&database, &partial, &own] {
        fs::copy(release, file).unwrap();
    }
    // That release was running a moment ago.
    world.sql("UPDATE installation SET ticked_at = unixepoch() * 1000");
    world.start();
    world
        .bot()
        .prints("onepeg.db.format-7.bak has it as it was, and is removed after 7 days");
    assert!(copy.exists() && !partial.exists());

    world.kill();
    let last_week = SystemTime::now() - Duration::from_hours(7 * 24);
    for file in [&copy, &own] {
        fs::File::open(file)
            .unwrap()
            .set_modified(last_week)
            .unwrap();
    }
    world.start();
    world.bot().prints("the copy from before an upgrade");
    assert!(!copy.exists() && own.exists());
}

#[test]
fn an_upgrade_works_out_the_stars_of_what_was_stored() {
    for release in ["0.1.0", "format-7"] {
        let mut world = World::without_bot();
        let file = format!(
            "{}/tests/data/releases/{release}.sqlite",
            env!("CARGO_MANIFEST_DIR")
        );
        fs::copy(file, world.folder().join("onepeg.db")).unwrap();
        // Cy's win becomes one in par, which no row says yet.
        let par: Vec<[u8; 3]> = serde_json::from_str(&world.key(&["--par"])).unwrap();
        let moves: Vec<String> = par
            .iter()
            .map(|[from, over, _]| format!("{from} over {over}"))
            .collect();
        world.sql(&format!(
            "UPDATE results SET moves = '{}' WHERE id = 1",
            moves.join(", ")
        ));
        world
            .discord
            .change(|state| (0..1000).map(|_| state.new_id()).count());
        world.start();
        world
            .channel()
            .ask(CY, "/peg stats")
            .says("(1 unassisted) · ★ 3");
        world
            .channel()
            .ask(ANA, "/peg stats")
            .says("(1 unassisted) · ★ 2");
    }
}

#[test]
fn the_last_releases_entries_keep_their_take_backs_and_gain_their_stars() {
    let mut world = with_database_of("format-7");
    world.sql(
        "INSERT INTO entries SELECT player_id, '2026-12-01', server_id, game_id, pegs_left, 0, 4, pegs_left = 1, result_id
         FROM credits JOIN players ON id = player_id WHERE result_id > 1",
    );
    world
        .discord
        .change(|state| (0..1000).map(|_| state.new_id()).count());
    world.start();
    world
        .channel()
        .ask(ANA, "/peg leaderboard by:stars")
        .says("`#1` **Ana** · ★ 2, 4 take-backs")
        .says("`#2` **Cy** · ★ 0, 4 take-backs");
}

#[test]
fn a_released_cookie_and_invite_still_open_their_table() {
    let mut world = with_database_of("format-7");
    // Ana becomes a guest, and her game a web table. The hashes are those of the secrets 1 and 2.
    world.sql(
        "INSERT INTO guests VALUES (-5, x'7c3ccd10bb7ec37b46d37926ae6274267f007a34aeaf15c882a715a7f3300529', unixepoch() * 1000, 9);
         INSERT INTO invites VALUES (4, -5, zeroblob(16), x'692865c9a376a1a82d161b0f9578595554873797fa9ebbb068b797828122e61d');
         UPDATE players SET user_id = -5, server_id = NULL WHERE name = 'Ana';
         UPDATE games SET table_id = 9, channel_id = NULL, server_id = NULL, touched_at = unixepoch() * 1000 WHERE id = 4",
    );
    world.serve(&[]);
    let mut ana = world
        .site()
        .with("cookie", &format!("onepeg={:032x}", 1))
        .open("");
    assert_eq!(ana.next_of(&["records"])["boards"][0]["wins"], "1");
    let friend = world.site().open(&format!("table=9.{:032x}", 2));
    assert_eq!([&ana.state["game"], &friend.state["game"]], [4, 4]);
}
