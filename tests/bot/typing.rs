//! Moves that are typed.

use super::*;

#[test]
fn plain_chat_counts_only_when_it_is_wholly_the_movers_move() {
    let mut world = World::with(|state| state.has_content_intent = true);
    world.bot().prints("Plain chat moves are on");
    let table = world.game(&[BEN]);
    table.shows("type `4 over 2`");
    for (person, text) in [
        (BEN, "6 over 3"),
        (CY, "6 over 3"),
        (ANA, "6 over 3?"),
        (ANA, "my secret is 6 over 3"),
        (ANA, "6"),
    ] {
        table.say(person, text);
    }
    world.table().say(ANA, "6 over 3");
    table.say(ANA, "4 OVER 2");
    table.shows("Last jump: 4 over 2");
    assert_eq!(world.discord.lock().messages.len(), 1);
    assert_eq!(
        world.count("players"),
        2,
        "those who only chat are not stored"
    );
}

#[test]
fn a_refused_chat_move_gets_a_reply_that_pings_nobody_and_removes_itself() {
    let mut world = World::new();
    world.bot().prints("Plain chat moves are off");
    world.bot().prints(&format!(
        "client_id={BOT}&scope=bot%20applications.commands&permissions=274878024704"
    ));
    let table = world.game(&[]);
    let said = table.mention(ANA, "7 over 4");
    let reply = table.reads("Hole 2 is taken");
    assert_eq!(
        (
            reply.reply_to.unwrap().to_string().as_str(),
            reply.pinged.len()
        ),
        (said["id"].as_str().unwrap(), 0)
    );
    world.discord.wait_for("the reply to go", |state| {
        (!state.messages.contains_key(&reply.id)).then_some(())
    });
}

#[test]
fn several_jumps_are_played_all_or_not_at_all() {
    let world = World::new();
    let table = world.game(&[BEN]);
    table
        .ask(ANA, "/jump move:4-1, 6-4, 1-6")
        .says("3 jumps, and you have 2 jumps left");
    table
        .ask(ANA, "/jump move:4-1, 4-1")
        .says("jump 2")
        .says("no peg in 4");
    table
        .ask(ANA, &format!("/jump move:{}", "4-1 ".repeat(1001)))
        .says("too long");
    assert!(
        table
            .ask(ANA, &format!("/jump move:{}", "x".repeat(3000)))
            .content
            .len()
            < 200
    );
    assert_eq!(world.assert_board_is_true(&table), 0);
}

#[test]
fn autocomplete_offers_the_legal_jumps_that_fit() {
    let world = World::new();
    assert!(world.table().suggestions(ANA, "/jump move:").is_empty());
    let table = world.game(&[]);
    assert_eq!(
        table.suggestions(ANA, "/jump move:"),
        ["4 over 2 into 1", "6 over 3 into 1"]
    );
    assert_eq!(
        table.suggestions(ANA, "/jump move:6 Ov"),
        ["6 over 3 into 1"]
    );
    assert_eq!(table.suggestions(ANA, "/jump move:4-"), ["4 over 2 into 1"]);
    let both = table.suggestions(ANA, "/jump move:4-1 6-4");
    table.play(ANA, &both[0]).says("12 pegs");
}
