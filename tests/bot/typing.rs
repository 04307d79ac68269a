//! Moves that are typed.

use super::*;

#[test]
fn plain_chat_counts_only_when_it_is_wholly_the_movers_move() {
    let mut world = World::with(|state| state.has_content_intent = true);
    world.bot().prints("Plain chat moves are on");
    let channel = world.game(&[]);
    channel.shows("type `4 over 2`");
    channel.change(BEN, "/peg join");
    for (person, text) in [
        (BEN, "6 over 3"),
        (CY, "6 over 3"),
        (ANA, "6 over 3?"),
        (ANA, "my secret is 6 over 3"),
        (ANA, "6"),
    ] {
        channel.say(person, text);
    }
    world.channel().say(ANA, "6 over 3");
    channel.say(ANA, "4 OVER 2");
    channel.shows("Last jump: 4 over 2");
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
        "client_id={BOT}&scope=bot%20applications.commands&permissions=309237763072"
    ));
    let channel = world.game(&[]);
    let said = channel.mention(ANA, "7 over 4");
    let reply = channel.reads("Hole 2 is taken");
    assert_eq!(
        (
            reply.reply_to.unwrap().to_string().as_str(),
            reply.pinged.len()
        ),
        (said["id"].as_str().unwrap(), 0)
    );
    world.advance(std::time::Duration::from_secs(8));
    world.discord.wait_for("the reply to go", |state| {
        (!state.messages.contains_key(&reply.id)).then_some(())
    });
}

#[test]
fn several_jumps_are_played_all_or_not_at_all() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    channel
        .ask(ANA, "/jump move:4-1, 6-4, 1-6")
        .says("3 jumps, and you have 2 jumps left");
    channel
        .ask(ANA, "/jump move:4-1, 4-1")
        .says("jump 2")
        .says("no peg in 4");
    channel
        .ask(ANA, &format!("/jump move:{}", "4-1 ".repeat(1001)))
        .says("too long");
    assert!(
        channel
            .ask(ANA, &format!("/jump move:{}", "x".repeat(3000)))
            .content
            .len()
            < 200
    );
    assert_eq!(world.assert_board_is_true(&channel), 0);
}

#[test]
fn autocomplete_offers_the_legal_jumps_that_fit() {
    let world = World::new();
    assert!(world.channel().suggestions(ANA, "/jump move:").is_empty());
    let channel = world.game(&[]);
    assert_eq!(
        channel.suggestions(ANA, "/jump move:"),
        ["4 over 2 into 1", "6 over 3 into 1"]
    );
    assert_eq!(
        channel.suggestions(ANA, "/jump move:6 Ov"),
        ["6 over 3 into 1"]
    );
    assert_eq!(
        channel.suggestions(ANA, "/jump move:4-"),
        ["4 over 2 into 1"]
    );
    let both = channel.suggestions(ANA, "/jump move:4-1 6-4");
    channel.play(ANA, &both[0]).says("12 pegs");
}

#[test]
fn a_few_commands_can_be_said_to_the_bot() {
    let world = World::new();
    let channel = world.game(&[]);
    channel.mention(BEN, " HELP!");
    channel.reads("</peg start:702> begins a game");
    channel.mention(ANA, "hint");
    let offer = channel.reads("Tap to see your hint");
    let question = channel.press_on(&offer, ANA, "Hint").private();
    channel
        .press_on(&question, ANA, "Confirm")
        .updated("Move peg 4");
    channel.mention(ANA, "hint");
    channel.shows("Try 4 over 2");

    channel.mention(BEN, "Join");
    channel.press_on(&channel.reads("has used help"), BEN, "Confirm");
    channel.shows("**Ben** joined");
    channel.jump(ANA, "4 over 2");
    channel.mention(BEN, "undo");
    let undone = channel.shows("**Ben** undid");
    channel.mention(CY, "board");
    channel.board_where("a new one", |board| board.id > undone.id);
}

#[test]
fn in_company_a_hint_that_is_asked_for_in_chat_stays_private() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.game(&[BEN]);
    channel.mention(ANA, "hint");
    let offer = channel.reads("Tap to see your hint");
    assert_eq!(world.count("marks"), 0);
    channel
        .press_on(&offer, ANA, "Hint")
        .private()
        .says("Move peg 4");
    let public = channel.public_messages(&world.discord.lock());
    assert!(
        public
            .iter()
            .all(|message| !message.content.contains("Move peg"))
    );
}

#[test]
fn a_choice_is_also_read_by_its_label() {
    let world = World::new();
    world
        .channel()
        .change(ANA, "/peg start board:English cross, 33 holes")
        .says("32 pegs");
}

#[test]
fn a_move_in_chat_is_not_overtaken_while_its_writers_language_is_read() {
    let mut world = World::new();
    let channel = world.game(&[BEN]);
    channel.play(ANA, TRIANGLE_KEY[0]);
    // After a restart only the database knows Ana's language.
    world.kill();
    world.start();
    let database = world.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    channel.run(CY, "/peg me ping:true");
    channel.mention(ANA, TRIANGLE_KEY[1]);
    channel.run(BEN, &format!("/jump move:{}", TRIANGLE_KEY[2]));
    // This needs no database, so its answer shows that all before it have been heard.
    channel.ask(DEE, "/peg help");
    database.execute_batch("COMMIT").unwrap();
    channel.shows("11 pegs");
}
