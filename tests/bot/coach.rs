//! Hints, the solve table, keys, reviews and the kit.

use super::*;

/// Presses Hint twice and then the jump that it gives.
fn follow_hint(channel: &Channel, person: Person) -> Message {
    channel.press(person, "Hint");
    channel.shows("Move peg");
    channel.press(person, "Hint");
    let board = channel.shows("Try ");
    let jump = board.hinted_jump();
    channel.jump(person, jump)
}

#[test]
fn a_hint_names_the_peg_and_then_the_jump() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.game(&[]);
    let plain = channel.board();
    channel.press(BEN, "Hint").private().says("not your turn");
    let taps = [
        channel.press_on(&plain, ANA, "Hint"),
        channel.press_on(&plain, ANA, "Hint"),
    ];
    taps.iter().for_each(|tap| drop(tap.updated("Move peg 4")));
    let first = channel.board();
    assert!(
        !first
            .says("One peg is still possible")
            .content
            .contains("Try"),
        "a double tap is one press"
    );
    let second = channel.change(ANA, "/peg hint");
    assert!(
        second
            .says("Try 4 over 2 into 1")
            .alt_text()
            .contains("Try 4 over 2 into 1")
    );
    assert!(
        plain.files[0].bytes != first.files[0].bytes
            && first.files[0].bytes != second.files[0].bytes
    );
    assert_eq!(world.count("marks"), 1);
}

#[test]
fn following_the_hints_ends_in_the_english_centre() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.channel();
    channel.change(ANA, "/peg start board:english");
    (0..31).for_each(|_| drop(follow_hint(&channel, ANA)));
    channel
        .board()
        .says("Master alchemist")
        .says("Solved with help");
}

#[test]
fn in_a_lost_position_the_hint_names_the_jump_and_offers_rewind() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.game(&[]);
    channel.play(ANA, "4-1, 6-4, 13-6, 4-13");
    let hinted = channel.change(ANA, "/peg hint");
    let table_there = channel.ask(ANA, "/peg solve");
    hinted.says("no longer possible: jump 3, 13 over 9, lost it. The best finish is 5 pegs.");
    assert!(
        !table_there
            .says("0 winning lines")
            .content
            .contains(": 1 peg,")
    );
    channel.press(ANA, "Rewind");
    channel.shows("undid 2 jumps");
    channel
        .change(ANA, "/peg hint")
        .says("One peg is still possible");
}

#[test]
fn the_solve_table_and_the_key_are_private_and_for_those_who_may_see_them() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.game(&[BEN]);
    channel.ask(CY, "/peg solve").says("Only the team");
    channel
        .ask(BEN, "/peg solve")
        .says("4 over 2 into 1: 1 peg, 14,880 winning lines")
        .says("One best line: 4 over 2, 6 over 5")
        .says("assisted");
    channel.ask(BEN, "/peg key").says("Only the host");
    let key = channel.ask(ANA, "/peg key");
    key.says("one way of many")
        .says("1. 4 over 2 into 1")
        .says("13. 11 over 12 into 13");
    channel
        .press_on(&key, ANA, "Follow the key")
        .private()
        .says("finished or paused");

    world.pass(Duration::from_mins(15));
    channel.shows("Paused");
    channel
        .press(BEN, "Follow the key")
        .private()
        .says("Only the host");
    channel.press_on(&key, ANA, "Follow the key");
    let mut step = channel.reads("Following the key");
    for number in 1..=13 {
        step = channel
            .press_on(&step, ANA, "Next")
            .updated(&format!("Jump {number} of 13"));
    }
    assert!(step.says("Genius").control("Next").is_none() && step.alt_text().contains("Pegs: 13."));
    channel
        .press_on(&step, ANA, "Back")
        .updated("Jump 12 of 13");
    assert_eq!(
        (world.count("results"), world.assert_board_is_true(&channel)),
        (0, 0)
    );
}

#[test]
fn a_review_names_the_costly_jumps_with_a_replay_and_rewinds() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.channel();
    channel.change(ANA, "/peg start board:english");
    channel.ask(ANA, "/peg review").says("after the game");
    channel.play(ANA, ENGLISH_DEAD_END);
    channel.press(BEN, "Review").private().says("Only the team");
    channel.press(ANA, "Review");
    let review = channel.reads("**Review**");
    review.says("Jump 6, 32 over 29: the best finish went from 1 peg to 26. Better was ");
    assert!(!review.content.contains("Ana") && review.files[0].bytes.starts_with(b"GIF89a"));
    let after = channel
        .press_on(&review, ANA, "Rewind")
        .updated("**Review**");
    assert!(after.components.is_empty() && after.files.len() == 1);
    channel.shows("27 pegs");
}

#[test]
fn the_kits_key_is_help_and_is_withheld_from_a_teachers_players() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.channel();
    channel
        .change(ANA, "/peg start host_only:true")
        .says("Nobody is seated");
    channel.change(BEN, "/peg join");
    channel.more(BEN).says("Team: Ana (host), Ben");
    channel.ask(BEN, "/peg solve").says("Only the host");
    let kit = channel.ask(BEN, "/peg kit paper:letter");
    assert!(kit.files[0].bytes.starts_with(b"%PDF") && world.count("marks") == 0);
    assert!(
        channel
            .press_on(&kit, BEN, "Host key")
            .private()
            .says("only its host")
            .files
            .is_empty()
    );
    let key = channel
        .press_on(
            &channel.ask(ANA, "/peg kit board:english empty:5"),
            ANA,
            "Host key",
        )
        .private();
    assert!(
        key.says("from hole 5").says("assisted").files[0]
            .bytes
            .starts_with(b"%PDF")
            && world.count("marks") == 1
    );
}

#[test]
fn a_figure_has_a_kit_and_a_key() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.channel();
    let kit = channel.ask(ANA, "/peg kit figure:pyramid");
    let key = channel
        .press_on(kit.says("the pyramid"), ANA, "Host key")
        .private();
    assert!(key.says("the pyramid").files[0].bytes.starts_with(b"%PDF"));
}
