//! The coach's reasons, par, the levels' lessons and the course.

use super::*;

/// Taps Hint twice and plays what it says, until the game ends. Returns the jumps.
fn follow_hints(channel: &Channel, mut board: Message) -> Vec<String> {
    let mut jumps = Vec::new();
    while board.control("Hint").is_some() {
        channel.change(ANA, "/peg hint");
        let hint = channel.change(ANA, "/peg hint");
        let jump = hint.hinted_jump();
        board = channel.play(ANA, jump);
        jumps.push(jump.into());
    }
    jumps
}

#[test]
fn a_hint_names_a_stranded_peg_and_keeps_it_across_a_restart() {
    let mut world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    channel.change(ANA, "/peg start level:4");
    let plain = channel.play(ANA, "24 over 29");
    let hinted = channel.change(ANA, "/peg hint");
    hinted.says("jump 1, 24 over 29, lost it. Peg 32 can never be reached again.");
    assert_ne!(hinted.files[0].bytes, plain.files[0].bytes);
    world.kill();
    world.start();
    channel
        .change(ANA, "/peg hint")
        .says("Peg 32 can never")
        .says("Try 2 over 5");
}

#[test]
fn a_failed_level_leads_with_another_try_and_its_review_says_why() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    channel.change(ANA, "/peg start level:4");
    channel.play(ANA, "24 over 29").says("needs a neighbour");
    let failed = channel.play(ANA, "2 over 5");
    assert_eq!(failed.labels()[0], "Try again");
    assert!(failed.control("Restart").is_none());
    channel.run(ANA, "/peg review");
    channel
        .reads("Better was")
        .says("Peg 32 can never be reached again.");
    channel.press(ANA, "Try again");
    channel.shows("4 pegs");
}

#[test]
fn hints_earn_par_on_the_level_that_teaches_sweeps() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    follow_hints(&channel, channel.change(ANA, "/peg start level:12"));
    assert!(
        channel
            .shows("Solved in 1 move; par is 1")
            .control("Show par")
            .is_none()
    );
    assert!(channel.more(ANA).control("Show par").is_some());
}

#[test]
fn show_par_steps_through_the_moves_in_private_and_is_help() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA).says("★★☆");
    channel.press(BEN, "Show par").private().says("team");
    let question = channel.press(ANA, "Show par").private();
    assert_eq!(world.count("marks"), 0);
    channel.press_on(&question, ANA, "Confirm").response();
    let mut step = channel.press(ANA, "Show par").private();
    let line = step
        .says("Move 1 of 10")
        .content
        .split("Par is 10 moves: ")
        .nth(1)
        .unwrap()
        .split('.')
        .next()
        .unwrap()
        .to_owned();
    assert_eq!(line.split(", ").count(), 10);
    // The steps go on after a restart, so that the line can be played along.
    channel.change(ANA, "/peg restart");
    for (number, run) in (2..).zip(line.split(", ").skip(1)) {
        step = channel
            .press_on(&step, ANA, "Next")
            .updated(&format!("Move {number} of 10: {run}."));
    }
    channel
        .press_on(&step, ANA, "Next")
        .updated("Solved in 10 moves");
    channel
        .play(ANA, &line)
        .says("★☆☆")
        .says("Solved in 10 moves; par is 10");
}

#[test]
fn the_course_is_offered_after_a_lost_english_game_and_its_stars_need_no_par() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start board:english");
    channel.play(ANA, ENGLISH_DEAD_END);
    let first = channel.press(BEN, "Learn the English board").private();
    let mut own = channel.own_board(
        BEN,
        first
            .says("Level 61")
            .says("Now: the three (8, 9, 10), with helper 5.")
            .clone(),
    );
    own.press("10 over 5").says("left the route");
    own.press("Undo");
    own.press("5 over 10")
        .says("A three is")
        .says("Now: the three");
    own.press("8 over 9");
    assert!(!own.press("17 over 10").says("★★★").content.contains("par"));
    channel
        .press(BEN, "Learn the English board")
        .private()
        .says("Level 62");
    channel
        .ask(CY, "/peg leaderboard by:levels")
        .says("**Ben** · 1 level");
    channel.ask(CY, "/peg kit level:72").says("Level 72");
    let elsewhere = world.channel_in(None);
    elsewhere
        .press_on(
            &elsewhere.ask(BEN, "/peg levels"),
            BEN,
            "Learn the English board",
        )
        .private()
        .says("Level 62");
}

#[test]
fn hints_follow_the_route_over_the_whole_board() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    let jumps = follow_hints(&channel, channel.change(ANA, "/peg start level:72"));
    assert_eq!(jumps[..3], ["5 over 10", "8 over 9", "17 over 10"]);
    assert_eq!(jumps[29..], ["28 over 23", "15 over 16"]);
    channel.shows("Master alchemist");
}

#[test]
fn a_game_goes_on_when_its_level_has_been_given_another_puzzle() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start level:1");
    // These are the pegs 4, 8 and 12, as level 1 was first released.
    world.sql("UPDATE games SET start_pegs = 2184");
    channel
        .play(ANA, "4 over 8")
        .says("Level 1")
        .says("needs a neighbour");
    channel.play(ANA, "13 over 12").says("★★★");
    channel.ask(ANA, "/peg levels").says("1 of 72 · ★ 3");
}

#[test]
fn the_course_is_offered_after_level_20_and_not_before() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    for (level, is_offered) in [(19, false), (20, true)] {
        let channel = world.channel();
        follow_hints(
            &channel,
            channel.change(ANA, &format!("/peg start level:{level}")),
        );
        let solved = channel.shows("Solved in");
        assert_eq!(
            solved.control("Learn the English board").is_some(),
            is_offered
        );
    }
}
