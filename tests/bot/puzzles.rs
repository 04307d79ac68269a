//! The large boards, finishes, pegs set by hand, random puzzles and the levels.

use serde_json::Value;

use super::*;

/// Presses Hint twice and then the jump that it names, until none is left.
fn follow_hints(channel: &Channel, person: Person, mut board: Message) -> Message {
    while board.control("Hint").is_some() {
        let pegs = board
            .alt_text()
            .split('.')
            .nth(1)
            .unwrap()
            .split(',')
            .count();
        let first = channel.press_on(&board, person, "Hint").updated("Move peg");
        let second = channel.press_on(&first, person, "Hint").updated("Try ");
        assert!(second.content.contains("still"), "{}", second.content);
        let jump = second
            .content
            .split("Try ")
            .nth(1)
            .unwrap()
            .split('.')
            .next()
            .unwrap();
        board = channel.play(person, jump);
        board.says(&format!("· {} peg", pegs - 1));
    }
    board
}

fn line(world: &World, args: &[&str]) -> String {
    let output = world
        .command(&[&["solve", "--json", "--par"], args].concat())
        .output()
        .unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["line"].to_string()
}

#[test]
fn hints_lead_to_the_finish_on_each_new_board() {
    let world = World::new();
    for (person, options, hole) in [
        (ANA, "board:french finish:26", 26),
        (BEN, "board:hexagon finish:3", 3),
        (CY, "board:triangle28 finish:9", 9),
    ] {
        world.confirm_help(&[person]);
        let channel = world.channel();
        let board = channel.change(person, &format!("/peg start {options}"));
        assert!(
            board
                .alt_text()
                .contains(&format!("must end in hole {hole}"))
        );
        follow_hints(&channel, person, board)
            .says(&format!("One peg is left, in hole {hole}."))
            .says("Solved in ");
    }
}

#[test]
fn one_peg_in_another_hole_is_rated_and_is_not_solved() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    channel.change(ANA, "/peg start finish:1");
    let missed = channel.play(ANA, &TRIANGLE_KEY.join(", "));
    assert!(
        !missed
            .says("Genius")
            .says("is in hole 13, and has to end in 1")
            .content
            .contains("Solved in")
    );
    channel
        .ask(ANA, "/peg stats")
        .says("Fewest pegs: 1")
        .says("Unsolved starts: 1–15");
    channel
        .ask(ANA, "/peg leaderboard")
        .says("best finish: 1 peg");
    channel.run(ANA, "/peg review");
    channel.reads("hole 1 could no longer be reached");
    channel.change(ANA, "/peg undo");
    channel
        .ask(ANA, "/peg solve")
        .says("Hole 1 cannot be reached")
        .says("1 peg, elsewhere");
    channel
        .change(ANA, "/peg hint")
        .says("Hole 1 can no longer be reached: jump");
    assert!(channel.ask(ANA, "/peg key").content.contains("into 1\n-#"));

    channel.change(ANA, "/peg undo jumps:12");
    channel
        .play(ANA, &line(&world, &["--finish", "1"]))
        .says("Solved in 10 moves; par is 10.");
    channel.change(ANA, "/peg start");
    channel.play(ANA, &TRIANGLE_KEY.join(", "));
    channel.ask(ANA, "/peg leaderboard").says("1 puzzle solved");
}

#[test]
fn what_is_no_puzzle_is_refused_with_what_would_work_and_leaves_the_game() {
    let world = World::new();
    let channel = world.channel();
    let won = channel.win(ANA);
    for (options, cause) in [
        ("board:french empty:19", "empty instead: 1, 3, 6, 9, 12,"),
        (
            "board:hexagon empty:1 finish:3",
            "empty instead: 2, 3, 5, 6,",
        ),
        (
            "board:french empty:1 finish:19",
            "can end in: 3, 17, 20, 37.",
        ),
        (
            "empty:5 finish:1",
            "can end in: 13. Hole 1 can be reached from these empty holes: 1, 7, 10, 13.",
        ),
        ("figure:cross finish:1", "can end in: 2, 17."),
        ("finish:16", "No such hole: 16"),
        ("pegs:1 2 finish:3", "can end in: 4."),
        ("pegs:1, 11, 15", "These pegs cannot be solved"),
        ("pegs:5", "at least two pegs"),
        ("pegs:[]", "at least two pegs"),
        ("pegs:1 2 16", "No such hole: 16"),
        ("pegs:(2,1) (3,2)", "looks like a row"),
        ("level:73", "1 to 72"),
        ("level:3 pegs:1 2", "`level` and `pegs`"),
        ("level:1 board:french", "`level` and `board`"),
        ("random:hard finish:3", "`random` and `finish`"),
    ] {
        channel
            .ask(ANA, &format!("/peg start {options}"))
            .says(cause);
    }
    assert_eq!((channel.board().id, world.count("games")), (won.id, 1));
}

#[test]
fn pegs_and_random_puzzles_are_played_and_enter_no_ranking() {
    let mut world = World::new();
    let channel = world.channel();
    channel
        .change(ANA, "/peg start board:french pegs:d3, D4 ;d6")
        .says("set by hand");
    world.kill();
    world.start();
    channel.press(ANA, "12 ↓ 26");
    channel
        .play(ANA, "d5-d7")
        .says("Solved in 1 move; par is 1.");
    let [first, second] = [(); 2].map(|()| {
        let board = channel.change(ANA, "/peg start board:english random:medium");
        channel
            .play(ANA, &world.solution(board.says("Par is")).join(", "))
            .says("; par ");
        board.alt_text().to_owned()
    });
    assert_ne!(first, second);
    channel.ask(ANA, "/peg leaderboard").says("No results here");
    assert!(
        !channel
            .ask(ANA, "/peg stats")
            .content
            .contains("Fewest pegs")
    );
    let export = channel.ask(MANAGER, "/peg-admin export");
    assert!(String::from_utf8_lossy(&export.files[0].bytes).contains(",,true,pegs,,3,"));
}

#[test]
fn levels_are_climbed_alone_and_together() {
    let world = World::new();
    let channel = world.channel();
    let progress = channel.ask(ANA, "/peg levels");
    let mut own = channel.own_board(
        ANA,
        channel
            .press_on(progress.says("0 of 72"), ANA, "Play")
            .private(),
    );
    own.message.says("Level 1").says("The jumped peg goes");
    own.message = channel.ask(
        ANA,
        &format!("/jump move:{}", line(&world, &["--level", "1"])),
    );
    own.message.says("★★★");
    own.press("Next puzzle").says("Level 2");
    assert!(channel.public_messages(&world.discord.lock()).is_empty());
    channel
        .ask(ANA, "/peg levels")
        .says("1 of 72 · ★ 3")
        .says("**level 2**");

    world.confirm_help(&[BEN]);
    for level in [59, 60] {
        if level == 59 {
            channel.change(BEN, "/peg start level:59");
        } else {
            channel.press(BEN, "Next puzzle");
        }
        channel.shows(&format!("Level {level}"));
        channel.change(BEN, "/peg hint");
        channel
            .play(BEN, &line(&world, &["--level", &level.to_string()]))
            .says("the best known is");
    }
    channel
        .ask(CY, "/peg leaderboard by:levels")
        .says("`#1` **Ana** · 1 level, 1 unassisted · ★ 3\n`#2` **Ben** · 2 levels, 0 unassisted");
    channel
        .ask(BEN, "/peg stats")
        .says("Levels solved: 2 of 72");
    channel.ask(CY, "/peg leaderboard").says("No results here");
    channel.press(BEN, "Next puzzle");
    channel.shows("French board from hole");
    channel.confirm(ANA, "/peg forget", "forgotten");
    channel.ask(ANA, "/peg levels").says("0 of 72");
}

#[test]
fn the_picker_and_the_kit_have_the_new_puzzles() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.game(&[BEN]);
    for (steps, shown) in [
        (["Levels", "☆☆☆ Level 35"], "Level 35, to hole"),
        (["Hexagon", "Gentle"], "Hexagon, random"),
        (["French board", "Hole 6"], "French board from hole 6"),
    ] {
        let mut picker = channel
            .press_on(&channel.more(ANA), ANA, "Choose puzzle")
            .updated("Which board");
        for step in steps {
            assert!(picker.control("Hole 19").is_none());
            picker = channel.press_on(&picker, ANA, step).updated("");
        }
        channel.shows(shown);
    }
    let kit = channel.ask(ANA, "/peg kit level:35");
    channel
        .press_on(kit.says("Level 35, to hole"), ANA, "Host key")
        .private()
        .says("Level 35, to hole");
    channel
        .ask(ANA, "/peg kit board:french empty:19")
        .says("cannot be solved");
}

#[test]
fn the_stats_of_all_six_boards_fit_one_message() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    world.sql("WITH boards(name, holes) AS (VALUES ('triangle', 15), ('triangle21', 21), ('english', 33), ('triangle28', 28), ('hexagon', 37), ('french', 37)),
            pegs(count) AS (VALUES (2), (3), (4), (5), (6), (7), (8))
        INSERT INTO credits (player_id, game_id, attempt, result_id, board, start_pegs, pegs_left, assisted, finished_at)
        SELECT 1, 1 + row_number() OVER (), 1, 1, name, (1 << holes) - 2, count, 0, 0 FROM boards, pegs");
    channel
        .ask(ANA, "/peg stats")
        .says("French board")
        .says("█");
}

/// Starts a bot whose solver gets no more than a quick look at anything, as on a very busy machine.
fn start_hurried(world: &mut World) {
    let mut command = world.command(&[]);
    command.env("ONEPEG_SOLVER_MILLIS", "0");
    world.launch(command);
}

#[test]
fn a_lost_finish_is_refused_without_calling_unproved_holes_lost() {
    let start = "/peg start board:french pegs:Empty: 2, 5, 7, 11, 12, 14, 15 finish:19";
    let mut world = World::without_bot();
    start_hurried(&mut world);
    let refusal = world.channel().ask(ANA, start);
    refusal
        .says("cannot end in hole 19")
        .says("not sure of the other holes");
    assert!(!refusal.content.contains("never"));
}

#[test]
fn a_second_hint_keeps_what_the_first_has_proved_even_with_no_time_to_think() {
    let mut world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    // A quick look is not sure of this one.
    channel.change(ANA, "/peg start board:hexagon finish:3");
    let first = channel.change(ANA, "/peg hint");
    let (_, peg) = first
        .says("can still be reached")
        .content
        .split_once("Move peg ")
        .unwrap();
    let peg = peg.split('.').next().unwrap();

    world.kill();
    start_hurried(&mut world);
    channel
        .change(ANA, "/peg hint")
        .says(&format!("can still be reached. Try {peg} over"));
}

#[test]
fn a_daily_that_ends_in_the_centre_has_its_par_to_the_centre_after_a_restart() {
    let mut world = World::new();
    let channel = world.channel();

    let date = |day| format!("2026-01-{day:02}");
    let par = |args: &[&str]| {
        let output = world
            .command(&[&["solve", "--json", "--par"], args].concat())
            .output();
        serde_json::from_slice::<Value>(&output.unwrap().stdout).unwrap()["par"].as_u64()
    };
    let is_longer =
        |date: &String| par(&["--daily", date, "--finish", "17"]) > par(&["--daily", date]);
    let date = (1..=31).map(date).find(is_longer).unwrap();
    let moves = par(&["--daily", &date, "--finish", "17"]).unwrap();
    channel.ask(ANA, &format!("/peg today date:{date}"));
    world.kill();
    world.start();
    let line = line(&world, &["--daily", &date, "--finish", "17"]);
    channel
        .ask(ANA, &format!("/jump move:{line}"))
        .says(&format!(
            "Solved in {moves} moves; par to the centre is {moves}."
        ));
}

#[test]
fn every_command_about_a_game_reaches_a_private_level() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    channel.change(ANA, "/peg start");
    channel.change(ANA, "/peg end");
    channel
        .press_on(&channel.ask(ANA, "/peg levels"), ANA, "Play")
        .private();
    channel
        .ask(ANA, "/peg solve")
        .says("The best finish from here is 1 peg");
    channel.ask(
        ANA,
        &format!("/jump move:{}", line(&world, &["--level", "1"])),
    );
    for command in [
        "key",
        "log",
        "review",
        "board",
        "board text:true",
        "restart",
    ] {
        channel.ask(ANA, &format!("/peg {command}")).says("Level 1");
    }
    channel.ask(BEN, "/peg log").says("Triangle from hole 1");
    channel.ask(BEN, "/peg board").says("no game here");
}

#[test]
fn without_a_page_a_puzzle_is_sent_by_its_code() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start board:french pegs:18,19,21 finish:19");
    let send = |label| channel.press_on(&channel.more(ANA), ANA, label).private();
    let code = send("Send puzzle")
        .content
        .split('`')
        .nth(1)
        .unwrap()
        .to_owned();
    channel.play(ANA, "18-20, 21-19");
    send("Send solution").says(&code).says("||18-20, 21-19||");

    let other = world.channel();
    other
        .ask(BEN, &format!("/peg start pegs:{}", &code[..code.len() - 1]))
        .says("damaged");
    other
        .change(BEN, &format!("/peg start pegs:{}", code.to_uppercase()))
        .says("French")
        .says("hole 19");
}
