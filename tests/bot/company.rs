//! Help among several players, and in a class.

use super::*;

#[test]
fn in_company_a_hint_is_private_asks_first_and_counts_for_the_asker_alone() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    channel.play(ANA, "4-1 6-4");
    let question = channel.press(BEN, "Hint").private();
    assert_eq!(world.count("marks"), 0);
    let first = channel
        .press_on(question.says("24 hours"), BEN, "Confirm")
        .updated("Move peg");
    assert!(first.is_private && first.files.len() == 1 && first.control("Show everyone").is_none());
    channel.press(BEN, "Hint").private().says("Try ");
    let board = channel.change(ANA, "/peg board");
    assert!(!board.content.contains('💡') && !board.alt_text().contains("Try"));

    for (turn, jumps) in TRIANGLE_KEY.chunks(2).enumerate().skip(1) {
        channel.play([ANA, BEN][turn % 2], &jumps.join(", "));
    }
    channel.shows("Solved by Ana, and with help (★☆☆) by Ben.");
    let export = channel.ask(MANAGER, "/peg-admin export");
    let export = String::from_utf8_lossy(&export.files[0].bytes);
    assert!(
        export.contains(&format!("false,'{}", ANA.id))
            && export.contains(&format!("true,'{}", BEN.id))
    );

    channel.press(ANA, "Review");
    channel.reads("**Review**");
    assert_eq!(world.count("marks"), 1, "a win's review is free");
    channel.confirm(BEN, "/peg forget", "forgotten");
    assert_eq!(world.count("preferences"), 0);
}

#[test]
fn the_host_can_show_a_hint_to_everyone() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.game(&[BEN]);
    let hint = channel.press(ANA, "Hint").private();
    assert_eq!(world.count("marks"), 1);
    channel.press_on(hint.says("whole team"), ANA, "Show everyone");
    channel.shows("Move peg 4");
    assert_eq!(world.count("marks"), 2);
}

#[test]
fn a_class_plays_without_hints_and_goes_over_the_game_after_its_end() {
    let world = World::new();
    world.confirm_help(&[BEN]);
    let channel = world.channel();
    channel.change(ANA, "/peg start host_only:true hints:false");
    channel.change(BEN, "/peg join");
    channel.change(CY, "/peg join");
    channel.ask(BEN, "/peg hint").says("without hints");
    channel.play(BEN, "4-1 6-4");
    channel.play(CY, "13-6");
    channel.confirm(ANA, "/peg end", "Done");

    channel
        .ask(CY, "/peg log")
        .says("3. 13 over 9 into 6, by Cy");
    channel.ask(BEN, "/peg review").says("without hints");
    let key = channel.confirm(ANA, "/peg key", "1. 4 over 2 into 1");
    channel.press_on(&key, ANA, "Follow the key");
    channel.reads("Following the key");
    let review = channel.ask(ANA, "/peg review");
    assert_eq!(review.says("Jump 3, 13 over 9").labels(), ["Show everyone"]);
    channel.press_on(&review, ANA, "Show everyone");
    channel.reads("Jump 3, 13 over 9");
}

#[test]
fn the_kits_key_asks_first_too() {
    let world = World::new();
    let channel = world.channel();
    let question = channel
        .press_on(&channel.ask(ANA, "/peg kit"), ANA, "Host key")
        .private();
    assert!(question.files.is_empty());
    assert_eq!(
        channel
            .press_on(&question, ANA, "Confirm")
            .updated("Host key")
            .files
            .len(),
        1
    );
}
