//! Custom boards, and starts that have no solution.

use super::*;

#[test]
fn a_drawn_board_is_played_coached_and_kept_and_counts_for_nothing() {
    let mut world = World::new();
    let channel = world.channel();
    channel
        .ask(ANA, "/peg start board:custom")
        .says("needs a shape");
    channel
        .ask(ANA, "/peg start pegs:xx./.#x/.x.")
        .says("set the board to `custom`");
    channel
        .ask(ANA, "/peg start pegs:4x1:PPH")
        .says("Cells: 4. Letters: 3.");
    channel
        .ask(ANA, "/peg start board:custom pegs:xxo")
        .says("not clear");
    channel
        .change(ANA, "/peg start board:custom pegs:xx./.#x/.x.")
        .says("**Custom board** · 4 pegs");
    channel.ask(ANA, "/jump move:2-7").says("line");
    channel.play(ANA, "1-3");

    world.kill();
    world.start();
    channel.play(ANA, "3-8, 8-6").says("Solved");
    assert!(!channel.ask(ANA, "/peg stats").content.contains("Custom"));
    assert!(!channel.ask(ANA, "/peg leaderboard").content.contains("Ana"));
    channel.press(ANA, "Next puzzle");
    channel.shows("Custom board, random");
}

#[test]
fn a_game_id_gives_its_own_board_and_a_shape_with_a_name_is_that_board() {
    let world = World::new();
    world
        .channel()
        .change(ANA, "/peg start pegs:4x1:PPHP")
        .says("**Custom board** · 3 pegs");
    let english = "##xxx/##xxx/xxxxxxx/xxx.xxx/xxxxxxx/##xxx/##xxx";
    world
        .channel()
        .change(ANA, &format!("/peg start board:custom pegs:{english}"))
        .says("English board from hole 17");
    world
        .channel()
        .change(ANA, "/peg start board:custom random:hard")
        .says("18 pegs");
}

#[test]
fn the_french_centre_is_refused_and_can_be_played_anyway_with_its_options() {
    let world = World::new();
    let channel = world.channel();
    let refusal = channel.ask(ANA, "/peg start board:french empty:19 seats:2");
    channel.press_on(refusal.says("instead: 1, 3,"), ANA, "Play anyway");
    channel.shows("The best finish is 2 pegs");
    assert_eq!(
        world.count("games WHERE seats = 2 AND origin = 'unsolvable'"),
        1
    );
}

#[test]
fn a_board_with_very_many_jumps_fits_its_message() {
    let mut world = World::without_bot();
    let mut command = world.command(&[]);
    command.env("ONEPEG_SOLVER_MILLIS", "0");
    world.launch(command);
    let channel = world.channel();
    // Every third cell along each row and column is empty, so nearly every one takes four jumps.
    let rows = ["xx.xx.xx", "x.xx.xx.", ".xx.xx.x"].repeat(3)[..8].join("/");
    let refusal = channel.ask(ANA, &format!("/peg start board:custom pegs:{rows}"));
    channel.press_on(&refusal, ANA, "Play anyway");
    channel.shows("43 pegs");
    channel.ask(ANA, "/peg board text:true").says("Row 8");
}

#[test]
fn a_drawn_board_has_a_kit_and_a_key_but_todays_daily_has_no_key() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    let kit = channel.ask(ANA, "/peg kit board:custom pegs:xx./.#x/.x.");
    assert!(kit.files[0].name.starts_with("onepeg-custom-"));
    let key = channel.press_on(&kit, ANA, "Host key").private();
    assert!(key.says("Custom board").files[0].bytes.starts_with(b"%PDF"));
    let code = onepeg::internals::Level::FIRST.puzzle().code();
    let kit = channel.ask(ANA, &format!("/peg kit pegs:{code}"));
    assert_eq!(kit.files[0].name, "onepeg-level-1-kit.pdf");

    let daily = channel.daily_together(BEN);
    let described = daily.alt_text();
    let kit = channel.ask(ANA, &format!("/peg kit board:english pegs:{described}"));
    let refusal = channel.press_on(&kit, ANA, "Host key").private();
    assert!(refusal.says("No spoilers").files.is_empty());
}

#[test]
fn the_best_ending_of_a_puzzle_with_no_solution_is_called_so() {
    let world = World::new();
    for (jumps, is_best) in [("2-4, 5-3", true), ("3-1", false)] {
        let channel = world.channel();
        let refusal = channel.ask(ANA, "/peg start board:custom pegs:.xx.x/#/x");
        channel.press_on(&refusal, ANA, "Play anyway");
        channel.shows("The best finish is 2 pegs");
        let ending = channel.play(ANA, jumps);
        let text = &ending.says("no more jumps").content;
        assert_eq!(text.contains("the best that this start allows"), is_best);
    }
}
