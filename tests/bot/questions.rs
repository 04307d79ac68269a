//! Whatever will make a result assisted asks first.

use super::*;

const FOR_THE_DAILY: [&str; 3] = ["Confirm", "Cancel", "Play solo"];

#[test]
fn the_shared_daily_asks_first_and_cancel_or_play_alone_costs_nothing() {
    let world = World::new();
    let channel = world.channel();
    world.set_noon(&channel);
    let question = channel.ask(ANA, "/peg daily");
    assert_eq!(
        question.says("counts as **assisted**").labels(),
        FOR_THE_DAILY
    );
    assert!(
        channel
            .press_on(&question, ANA, "Cancel")
            .updated("Cancelled")
            .components
            .is_empty()
    );
    assert_eq!([world.count("games"), world.count("daily_traces")], [0, 0]);

    let own = channel.press_on(&question, ANA, "Play solo").private();
    let solution = world.solution(&own);
    channel
        .own_board(ANA, own)
        .play(&solution)
        .says("★★☆, no take-backs.");
    // She can still earn her third star, so she is asked again.
    assert_eq!(channel.ask(ANA, "/peg daily").labels(), FOR_THE_DAILY);
}

#[test]
fn every_way_into_a_shared_daily_asks_first() {
    let world = World::new();
    let channel = world.channel();
    world.set_noon(&channel);
    let board = channel.daily_together(ANA);
    let jump = &world.solution(&board)[0];
    channel.change(ANA, "/peg helper user:Dee");
    let questions = [
        (BEN, channel.press(BEN, "Join").private()),
        (
            CY,
            channel
                .press_on(&channel.more(CY), CY, "New table")
                .private(),
        ),
        (DEE, channel.ask(DEE, &format!("/jump move:{jump}"))),
        (MANAGER, channel.ask(MANAGER, "/peg log")),
        (MANAGER, channel.ask(MANAGER, "/peg key")),
    ];
    assert_eq!([world.count("daily_traces"), world.count("plays")], [1, 0]);
    let outcomes = ["joined", "ready in", "Done", "Move log", "**Key**"];
    for ((person, question), outcome) in questions.into_iter().zip(outcomes) {
        assert_eq!(question.labels(), FOR_THE_DAILY);
        channel
            .press_on(&question, person, "Confirm")
            .updated(outcome);
    }
    assert_eq!([world.count("daily_traces"), world.count("plays")], [5, 1]);
}

#[test]
fn joining_an_attempt_that_has_had_help_asks_first() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.game(&[]);
    channel.change(ANA, "/peg hint");
    let question = channel.press(BEN, "Join").private();
    assert_eq!(
        question.says("has used help").labels(),
        ["Confirm", "Cancel"]
    );
    assert_eq!(world.count("marks"), 1);
    channel.press_on(&question, BEN, "Confirm");
    channel.shows("**Ben** joined");
    assert_eq!(world.count("marks"), 2);
}

#[test]
fn a_helper_who_has_had_help_is_asked_once_before_that_counts_for_the_mover() {
    let world = World::new();
    world.confirm_help(&[DEE]);
    let elsewhere = world.channel();
    elsewhere.change(DEE, "/peg start");
    elsewhere.ask(DEE, "/peg key");
    let channel = world.game(&[]);
    channel.change(ANA, "/peg helper user:Dee");
    let question = channel.press(DEE, "4 over 2").private();
    channel.press_on(
        question.says("jump for **Ana**").says("Play 4 over 2"),
        DEE,
        "Confirm",
    );
    channel.shows("13 pegs");
    channel
        .play(DEE, &TRIANGLE_KEY[1..].join(", "))
        .says("with help by Ana");
}
