//! Results, stats, rankings, and being forgotten.

use super::*;

#[test]
fn win_undo_and_win_again_is_one_game_and_a_latecomer_gains_nothing() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    channel.change(ANA, "/peg undo");
    channel.play(ANA, TRIANGLE_KEY[12]);
    channel.change(BEN, "/peg join");
    channel.ask(BEN, "/peg undo").says("before you joined");
    channel.change(ANA, "/peg undo");
    channel.change(ANA, "/peg skip");
    channel.play(BEN, TRIANGLE_KEY[12]).says("Solved by Ana.");

    let stats = channel.ask(BEN, "/peg stats player:Ana");
    stats
        .says("Games played: 1\nFewest pegs: 1\nOne-peg finishes: 1 (1 unassisted) · ★ 2\nUnsolved starts: 2–10, 12–14")
        .says("1 peg   █");
    assert!(
        !channel
            .ask(BEN, "/peg stats")
            .says("No stats yet")
            .content
            .contains("Fewest")
    );
    channel
        .ask(BEN, "/peg leaderboard")
        .says("not on this table");
    assert_eq!(world.count("results"), 3);
}

#[test]
fn the_chart_has_bars_as_far_as_the_results_go() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    channel
        .ask(ANA, "/peg stats")
        .says("3 pegs   0\n4 pegs   0\n```");
    channel.change(ANA, "/peg start board:english");
    channel.play(ANA, ENGLISH_DEAD_END);
    channel
        .ask(ANA, "/peg stats")
        .says("7 pegs   0\n8+ pegs ████████████ 1\n```");
}

#[test]
fn a_hint_then_restart_then_a_win_is_assisted_across_a_restart_of_the_bot() {
    let mut world = World::new();
    let channel = world.game(&[]);
    channel.confirm(ANA, "/peg hint", "Move peg");
    channel.change(ANA, "/peg restart");
    world.kill();
    world.start();
    channel
        .play(ANA, &TRIANGLE_KEY.join(", "))
        .says("with help");
    channel
        .ask(ANA, "/peg stats")
        .says("One-peg finishes: 1 (0 unassisted)");
}

#[test]
fn three_wins_on_one_start_rank_below_two_on_two_and_no_server_sees_anothers() {
    let world = World::new();
    let channel = world.channel();
    let other = world.channel();
    (0..3).for_each(|_| drop(channel.win(ANA)));
    other.win(BEN);
    other.change(BEN, "/peg start empty:5");
    other.play(BEN, &world.key(&["--empty", "5"]));
    let abroad = world.channel_in(Some(OTHER_SERVER));
    abroad.win(CY);

    let leaderboard = channel.ask(ANA, "/peg leaderboard board:triangle period:month");
    leaderboard
        .says("`#1` **Ben** · 2 puzzles solved, without help\n`#2` **Ana** · 1 puzzle solved, without help, and 2 repeats")
        .says("2 of 2");
    channel
        .ask(ANA, "/peg leaderboard board:english")
        .says("No results here");
    abroad.ask(CY, "/peg leaderboard").says("1 of 1");
    assert!(!abroad.ask(ANA, "/peg stats").content.contains("Fewest"));
    world
        .channel_in(None)
        .ask(ANA, "/peg leaderboard")
        .says("only in a server");
}

#[test]
fn someone_who_is_forgotten_is_nowhere_in_the_database_and_their_game_goes_on() {
    let world = World::new();
    let leaver = Person::new(77, "Zebedee Quux");
    let channel = world.game(&[leaver]);
    for (turn, jumps) in TRIANGLE_KEY.chunks(2).enumerate() {
        channel.play([ANA, leaver][turn % 2], &jumps.join(", "));
    }
    channel.change(ANA, "/peg restart");
    channel.confirm(leaver, "/peg hint", "Move peg");
    channel.play(leaver, "4 over 2");
    world.channel_in(None).win(leaver);
    world.channel_in(Some(OTHER_SERVER)).win(leaver);
    let before = channel.ask(ANA, "/peg stats").content;

    channel.confirm(leaver, "/peg forget", "forgotten");
    for file in std::fs::read_dir(world.folder()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for trace in [
            leaver.name.as_bytes(),
            &leaver.id.to_be_bytes(),
            leaver.id.to_string().as_bytes(),
        ] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace));
        }
    }
    channel
        .shows("by a former player")
        .says("by a former player");
    channel.jump(ANA, "6 over 5");
    assert_eq!(channel.ask(ANA, "/peg stats").content, before);
    channel.ask(ANA, "/peg leaderboard").says("1 of 1");
}

#[test]
fn erasure_waits_for_no_reader_and_reaches_the_bytes_once_the_last_has_closed() {
    let world = World::new();
    let leaver = Person::new(77, "Zebedee");
    let channel = world.game(&[leaver]);
    world
        .channel_in(Some(OTHER_SERVER))
        .win(Person::new(78, "Ysolde"));
    let reader = world.database();
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM players")
        .unwrap();

    channel.confirm(leaver, "/peg forget", "forgotten");
    world.sql(&format!(
        "UPDATE servers SET removed_at = 1 WHERE id = {OTHER_SERVER}"
    ));
    world.wait_for_count("servers", 1);
    channel.play(ANA, "4 over 2");
    assert!(files_hold(&world, "Zebedee") && files_hold(&world, "Ysolde"));
    drop(reader);
    eventually("the names to go", || {
        (!files_hold(&world, "Zebedee") && !files_hold(&world, "Ysolde")).then_some(())
    });
}

#[test]
fn a_renamed_player_sees_their_new_name_at_once() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    channel
        .ask(
            Person {
                name: "Anastasia",
                ..ANA
            },
            "/peg leaderboard",
        )
        .says("**Anastasia**");
}

fn files_hold(world: &World, text: &str) -> bool {
    // Another process reads them, since closing a file here would drop the test's own locks on it.
    let mut grep = std::process::Command::new("grep");
    grep.args(["-rqa", text])
        .arg(world.folder())
        .status()
        .unwrap()
        .success()
}
