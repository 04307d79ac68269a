//! Whole games, and the board message.

use super::*;

#[test]
fn three_players_play_the_key_by_buttons_commands_and_mentions() {
    let world = World::new();
    let channel = world.game(&[BEN, CY]);
    let players = [ANA, BEN, CY];
    for (index, jump) in TRIANGLE_KEY.into_iter().enumerate() {
        let mover = players[index / 2 % 3];
        let waiting = players[(index / 2 + 1) % 3];
        channel.shows(&format!(
            "**{}** to move, jump {} of 2",
            mover.name,
            1 + index % 2
        ));
        match index % 3 {
            0 => {
                channel
                    .press(waiting, jump)
                    .updated(&format!("suggests {jump}"));
                channel.press(mover, jump);
            }
            1 => {
                channel
                    .ask(waiting, &format!("/jump move:{jump}"))
                    .says("You suggested");
                channel.play(mover, jump);
            }
            _ => {
                channel.mention(waiting, jump);
                channel.shows(&format!("{} suggests", waiting.name));
                channel.mention(mover, jump);
            }
        }
        channel
            .shows(&format!("Last jump: {jump} into"))
            .says(&format!("by {}", mover.name));
    }
    let board = channel.board();
    board
        .says("Genius")
        .says("hole 13")
        .says("Solved by Ana, Ben and Cy.");
    assert_eq!(
        board.labels(),
        [
            "Next puzzle",
            "Show par",
            "Choose puzzle",
            "Undo",
            "Restart",
            "Review",
            "More"
        ]
    );
    channel
        .ask(CY, "/peg leaderboard")
        .says("`#1` **Ana**")
        .says("`#1` **Ben**")
        .says("`#1` **Cy**")
        .says("Your rank: 1 of 3");
}

#[test]
fn an_english_game_ends_as_master_alchemist_and_the_dead_end_with_26_pegs() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start board:english");
    for [from, over, _] in
        serde_json::from_str::<Vec<[u8; 3]>>(&world.key(&["--board", "english"])).unwrap()
    {
        channel.jump(ANA, &format!("{from} over {over}"));
    }
    channel.shows("Master alchemist").says("hole 17");
    let log = channel.ask(BEN, "/peg log");
    log.says("\n1. ").says("by Ana").says("Page 1 of 2");
    channel
        .press_on(&log, BEN, "Next")
        .updated("Page 2 of 2")
        .says("\n31. ");

    channel.change(ANA, "/peg start board:english");
    channel
        .play(ANA, ENGLISH_DEAD_END)
        .says("Keep practicing")
        .says("26 pegs");
}

#[test]
fn the_board_has_a_picture_in_words_and_a_press_costs_one_request() {
    let world = World::new();
    let channel = world.game(&[]);
    let start = channel.shows("`/jump 4 over 2`");
    start.says("14 pegs").says("<t:");
    assert_eq!(
        start.labels(),
        ["4 ↗ 1", "6 ↖ 1", "Undo", "Hint", "Join", "More"]
    );

    let requests = world.discord.lock().request_count;
    let board = channel.jump(ANA, "4 over 2");
    assert_eq!(
        (board.id, world.discord.lock().request_count),
        (start.id, requests + 1)
    );
    assert_eq!(
        board.alt_text(),
        "Empty: 2, 4. Pegs: 1, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15. Triangle. Last jump: 4 over 2 into 1."
    );
    assert_eq!(
        image::load_from_memory(&board.files[0].bytes)
            .unwrap()
            .width(),
        720
    );
    let words = channel.ask(BEN, "/peg board text:true");
    words
        .says("Row 2: 2 empty, 3 peg.")
        .says("Recent jumps: 4 over 2 into 1.")
        .says("Legal jumps: 6 over 5 into 4");
}

#[test]
fn a_peg_is_picked_up_and_put_down_without_changing_the_game() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let before = channel.board();
    channel.pick_up(CY, 6).private().says("not your turn");
    channel.pick_up(ANA, 6);
    let lifted = channel.shows("Peg 6 is picked up. It can land in 1.");
    assert_eq!(lifted.jumps(), ["6 over 3"]);
    assert_ne!(lifted.files[0].bytes, before.files[0].bytes);
    channel.press(ANA, "Put down");
    channel.board_where("both jumps", |board| {
        board.jumps().len() == 2 && board.files[0].bytes == before.files[0].bytes
    });
    channel.press_on(&before, ANA, "4 over 2");
    channel.shows("Last jump: 4 over 2");
}

#[test]
fn past_eight_jumps_they_come_in_a_menu_and_in_words_past_fifteen() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start board:english");
    let fifteen = channel.play(ANA, "5-17 8-10 23-9 25-23 11-25");
    assert_eq!(
        fifteen.labels()[..3],
        ["Choose a jump", "Pick up a peg", "Undo"]
    );
    assert_eq!(
        channel.ask(ANA, "/peg board text:true").labels()[..15],
        fifteen.jumps()
    );
    channel.press(ANA, "Peg 13");
    assert_eq!(
        channel.shows("picked up").labels()[..2],
        ["13 ← 11", "Put down"]
    );
    let board = channel.jump(ANA, "13 over 12");
    assert_eq!(
        channel.ask(ANA, "/peg board text:true").labels()[..2],
        ["Choose a jump", "Undo"]
    );
    channel.jump(ANA, &board.jumps()[15]);
}

#[test]
fn killed_in_mid_game_it_goes_on_from_the_old_buttons() {
    let mut world = World::new();
    let channel = world.game(&[BEN]);
    let board = channel.jump(ANA, "4 over 2");
    world.kill();
    world.start();
    channel.press_on(&board, ANA, "6 over 5");
    assert_eq!(
        channel.shows("**Ben** to move").says("12 pegs").id,
        board.id
    );
}

#[test]
fn a_double_tap_acts_once_and_an_old_button_not_at_all() {
    let world = World::new();
    let channel = world.game(&[]);
    let start = channel.board();
    let _first = channel.press_on(&start, ANA, "4 over 2");
    let second = channel.press_on(&start, ANA, "4 over 2");
    second.private().says("moved on");
    let jumped = channel.shows("13 pegs");

    let _first = channel.press_on(&jumped, ANA, "Undo");
    let second = channel.press_on(&jumped, ANA, "Undo");
    second.private().says("moved on");
    channel.shows("undid 4 over 2");
    channel
        .press_on(&start, ANA, "4 over 2")
        .private()
        .says("moved on");

    let last = channel.board();
    channel.confirm(ANA, "/peg end", "Done");
    assert!(channel.shows("has ended").components.is_empty());
    channel.change(ANA, "/peg start");
    channel
        .press_on(&last, ANA, "4 over 2")
        .private()
        .says("has ended");
    assert_eq!(world.assert_board_is_true(&channel), 0);
}

#[test]
fn a_second_tap_that_arrives_late_leaves_the_board_as_the_first_drew_it() {
    let world = World::new();
    let channel = world.game(&[]);
    channel.jump(ANA, "4 over 2");
    let first = channel.press(ANA, "Undo");
    channel.shows("undid 4 over 2");
    channel.ask(ANA, "/peg log");
    first.late_twin().private().says("moved on");
    channel.board().says("undid 4 over 2");
}

#[test]
fn a_thread_its_parent_and_a_direct_message_hold_separate_games() {
    let world = World::new();
    let parent = world.game(&[]);
    let thread = world.game(&[]);
    let direct = world.channel_in(None);
    direct
        .change(ANA, "/peg start board:triangle21")
        .says("type `4 over 2`");
    parent.jump(ANA, "4 over 2");
    thread.play(ANA, "6 over 3, 4 over 5");
    direct.say(ANA, "4-1 6-4 1-6");
    direct.shows("17 pegs");
    assert_eq!(
        [&parent, &thread, &direct].map(|channel| world.assert_board_is_true(channel)),
        [1, 2, 3]
    );
}

#[test]
fn undo_redo_and_restart() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    channel.play(ANA, "4 over 2, 6 over 5");
    channel
        .ask(BEN, "/peg undo jumps:3")
        .says("at most 2 jumps");
    channel.ask(CY, "/peg undo").says("Only the team");
    channel
        .change(BEN, "/peg undo jumps:2")
        .says("**Ana** to move, jump 1 of 2");
    channel.press_on(&channel.more(BEN), BEN, "Redo");
    channel.shows("Last jump: 4 over 2 into 1, by Ana");
    channel.change(ANA, "/peg redo").says("**Ben** to move");

    channel
        .ask(BEN, "/peg restart")
        .says("Only the host")
        .says("during play");
    assert_eq!(
        channel.more(BEN).labels(),
        ["Skip", "Leave", "Send puzzle", "Log", "Text board"]
    );
    let question = channel
        .press_on(&channel.more(ANA), ANA, "Restart")
        .private();
    assert_eq!(world.assert_board_is_true(&channel), 2);
    assert!(
        channel
            .press_on(&question, ANA, "Confirm")
            .updated("Fresh start")
            .components
            .is_empty()
    );
    channel
        .shows("attempt 2")
        .says("14 pegs")
        .says("**Ben** to move");
}

#[test]
fn a_game_in_play_is_not_replaced_and_a_finished_one_keeps_its_last_board() {
    let world = World::new();
    let channel = world.channel();
    channel.ask(ANA, "/jump move:4 over 2").says("no game here");
    channel
        .ask(ANA, "/peg start empty:16")
        .says("No such hole: 16");
    channel
        .ask(ANA, "/peg start board:triangle figure:cross")
        .says("English board");
    let finished = channel.win(ANA);
    channel.ask(BEN, "/peg start").says("has just finished");
    channel
        .change(ANA, "/peg start empty:5 minutes:0")
        .says("from hole 5")
        .says("No timer");
    let old = world.discord.lock().messages[&finished.id].clone();
    assert!(old.says("Genius").says("has ended").components.is_empty() && old.files.len() == 1);

    let offer = channel.ask(BEN, "/peg start");
    channel.press_on(&offer, BEN, "Join").updated("joined");
    channel.more(BEN).says("Team: Ana (host), Ben");
}

#[test]
fn the_limit_pauses_the_board_and_nothing_is_lost() {
    let world = World::new();
    let channel = world.game(&[]);
    let playing = channel.jump(ANA, "4 over 2");
    world.pass(Duration::from_mins(15));
    let paused = channel.shows("Paused");
    assert_eq!(
        (paused.id, &paused.labels()[..2]),
        (playing.id, &["Keep exploring", "Follow the key"][..])
    );
    channel.ask(ANA, "/jump move:6 over 5").says("paused");
    channel.press(ANA, "Keep exploring");
    channel.jump(ANA, "6 over 5").says("12 pegs");
}

#[test]
fn every_help_topic_is_there() {
    let world = World::new();
    let channel = world.channel();
    channel.ask(ANA, "/peg help").says("Jump a peg");
    for (topic, text) in [
        ("rules", "two jumps"),
        ("commands", "/peg start"),
        ("notation", "d2-d4"),
        ("scoring", "Master alchemist"),
        ("tips", "corners early"),
        ("starts", "4, 6 and 13"),
        ("privacy", "/peg forget"),
    ] {
        channel
            .ask(ANA, &format!("/peg help topic:{topic}"))
            .says(text);
    }
    channel
        .ask(ANA, "/peg help topic:cheats")
        .says("must be one of rules");
}

#[test]
fn a_figure_is_played_to_the_centre() {
    let world = World::new();
    let channel = world.channel();
    channel
        .change(ANA, "/peg start figure:cross")
        .says("the cross")
        .says("6 pegs");
    channel
        .play(ANA, "10-12, 24-10, 9-11, 12-10, 5-17")
        .says("Master alchemist");
}
