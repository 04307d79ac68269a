//! Games where the bot is not, by one person's own install. The stand-in objects to any channel route there.

use super::*;

const STRANGERS: u64 = 77 << 22;

fn world() -> World {
    World::with(|state| state.allows_user_installs = true)
}

/// Ana has started a game, and these others have joined by the button.
fn group(world: &World, server: Option<u64>, line: &str, others: &[Person]) -> Channel {
    let channel = world.outside(server, ANA);
    channel.change(ANA, line);
    for &person in others {
        channel.press(person, "Join").updated("joined");
    }
    channel
}

#[test]
fn four_friends_solve_the_english_board_on_each_others_advice_across_a_restart() {
    let mut world = world();
    let channel = group(&world, None, "/peg start board:english", &[BEN, CY, DEE]);
    let friends = [ANA, BEN, CY, DEE];
    for (played, jump) in world.solution(&channel.board()).iter().enumerate() {
        let adviser = friends[(played / 2 + 1 + played % 3) % 4];
        let board = channel
            .press(adviser, jump)
            .updated(&format!("{} suggests {jump}", adviser.name));
        if played == 13 {
            world.kill();
            world.start();
            channel.change(ANA, "/peg board").says("suggests");
        }
        channel
            .press(friends[played / 2 % 4], board.labels()[0])
            .updated("Last jump");
    }
    channel.shows("Master alchemist");
    assert_eq!(world.count("credits"), 4);
    assert_eq!(world.discord.lock().requests_to("/channels/"), 0);
}

#[test]
fn the_commands_are_for_users_only_where_the_app_allows_that() {
    for (allows, types, line) in [
        (true, "[0,1]", "integration_type=1"),
        (false, "[0]", "User installs are off"),
    ] {
        let mut world = World::with(|state| state.allows_user_installs = allows);
        world.bot().prints(line);
        let commands = world.discord.lock().commands.clone();
        let each = [0, 1, 2].map(|index| commands[index]["integration_types"].to_string());
        assert_eq!(each, [types, types, "[0]"]);
        let check = world.command(&["check"]).output().unwrap();
        assert!(String::from_utf8_lossy(&check.stdout).contains(line));
    }
}

#[test]
fn nothing_is_stored_under_a_server_that_has_not_added_the_bot() {
    let world = world();
    let channel = group(&world, Some(STRANGERS), "/peg start", &[]);
    channel.play(ANA, &TRIANGLE_KEY.join(", ")).says("Genius");
    channel.ask(ANA, "/peg leaderboard").says("added the bot");
    let mut daily = channel.today(ANA);
    let solution = world.solution(&daily.message);
    daily.play(&solution);
    daily.ask("Share");
    channel.reads("onepeg 20");
    channel.ask(ANA, "/peg levels");
    for table in ["games", "players", "results", "openings", "entries"] {
        assert_eq!(
            world.count(&format!("{table} WHERE server_id NOT NULL")),
            0,
            "{table}"
        );
    }
    assert_eq!(world.count("servers"), 0);
    world
        .channel_in(None)
        .ask(ANA, "/peg stats")
        .says("One-peg finishes: 1");
}

#[test]
fn a_game_there_is_untimed_pings_nobody_and_offers_skip_at_the_next_press() {
    let world = world();
    let channel = world.outside(None, ANA);
    channel.ask(ANA, "/peg start minutes:5").says("no timer");
    channel.ask(ANA, "/peg me ping:true");
    let board = channel.change(ANA, "/peg start");
    assert!(!board.content.contains("break") && !board.content.contains("type"));
    channel.press(BEN, "Join").updated("joined");
    world.idle(&channel);
    world.wait_for_count("games WHERE idle = 'pinged' AND clock = 'untimed'", 1);
    assert!(!channel.more(BEN).content.contains("ping"));
    channel.press(BEN, "Skip").updated("**Ben** to move");
    assert_eq!(world.count("notices"), 0);
}

#[test]
fn a_private_button_brings_a_new_board_and_an_old_board_catches_up() {
    let world = world();
    let channel = group(&world, None, "/peg start", &[BEN]);
    let old = channel.board();
    let words = channel
        .press_on(&channel.more(ANA), ANA, "Text board")
        .private();
    channel.press_on(&words, ANA, "4 over 2");
    assert!(channel.shows("Last jump: 4 over 2").id > old.id);
    channel
        .press_on(&old, BEN, "6 over 3")
        .updated("Last jump: 4 over 2");
}

#[test]
fn one_members_forgetting_leaves_the_others_their_game() {
    let world = world();
    let channel = group(&world, None, "/peg start", &[BEN, CY]);
    channel.jump(ANA, "4 over 2");
    channel.confirm(ANA, "/peg forget", "forgotten");
    let board = channel.press(BEN, "More").updated("**Ben** to move");
    assert!(!board.content.contains("Ana"));
    channel.jump(BEN, "6 over 5");
}

#[test]
fn where_every_answer_is_private_the_daily_and_the_levels_are_offered() {
    let world = world();
    world.discord.change(|state| state.forces_private = true);
    let channel = world.outside(Some(STRANGERS), ANA);
    let why = channel.run(ANA, "/peg start").updated("cannot start");
    assert_eq!([world.count("games"), why.files.len() as u32], [0, 0]);
    channel
        .press_on(&why, ANA, "Daily puzzle")
        .private()
        .says("Only you see");
    channel
        .press_on(&why, ANA, "Levels")
        .private()
        .says("Your levels");
}

#[test]
fn a_game_goes_on_once_the_bot_has_been_added() {
    let world = world();
    let channel = group(&world, Some(SERVER), "/peg start", &[]);
    world.discord.change(|state| state.outside.clear());
    channel.jump(ANA, "4 over 2");
    channel.mention(ANA, "6 over 5");
    channel.reads("Last jump: 6 over 5");
}
