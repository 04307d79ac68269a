use super::*;

#[test]
fn by_the_rules() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.channel();
    let mut seen = Transcript::default();
    seen.ask(&channel, ANA, "/peg join");
    let first = channel.change(ANA, "/peg start seats:2");
    seen.ask(&channel, ANA, "/peg skip");
    channel.change(BEN, "/peg join");
    for (person, line) in [
        (BEN, "/jump move:4-1"),
        (CY, "/jump move:4-1"),
        (ANA, "/jump move:4-1 6-4 1-6"),
        (CY, "/peg start"),
        (CY, "/peg leave"),
        (CY, "/peg undo"),
        (CY, "/peg join"),
        (BEN, "/peg join"),
        (BEN, "/peg key"),
        (BEN, "/peg skip"),
        (ANA, "/peg review"),
        (ANA, "/peg undo"),
        (ANA, "/peg redo"),
        (ANA, "/peg remove player:Cy"),
        (ANA, "/peg remove player:Ana"),
        (ANA, "/peg helper user:Ana"),
        (ANA, "/peg helper"),
    ] {
        seen.ask(&channel, person, line);
    }
    seen.add(
        "the key in play",
        &channel
            .press_on(&channel.ask(ANA, "/peg key"), ANA, "Follow the key")
            .private(),
    );
    channel.play(ANA, "4-1");
    seen.ask(&channel, ANA, "/peg undo jumps:2");
    seen.ask(&channel, ANA, "/jump move:6-4 1-6");
    let board = channel.change(ANA, "/peg remove player:Ben");
    seen.add(
        "an old button",
        &channel
            .press_on(
                &Message {
                    id: board.id,
                    ..first
                },
                ANA,
                "4 over 2",
            )
            .private(),
    );
    seen.ask(&channel, BEN, "/peg join");
    seen.ask(&channel, ANA, "/peg helper user:Ben");

    world.pass(Duration::from_mins(15));
    channel.shows("Paused");
    seen.ask(&channel, ANA, "/jump move:6-4");
    channel.press(ANA, "Keep exploring");
    let board = channel.shows("Play on");
    let undo = board.control("Undo").unwrap()["custom_id"]
        .as_str()
        .unwrap()
        .to_owned();
    for (heading, id, value) in [
        ("not paused", "explore", ""),
        ("a peg that is stuck", "pegs", "1"),
    ] {
        let data = serde_json::json!({ "component_type": 3, "custom_id": undo.replace("undo", id), "values": [value] });
        seen.add(
            heading,
            &channel.interact(ANA, 3, data, Some(&board)).private(),
        );
    }
    channel.play(ANA, &TRIANGLE_KEY[1..].join(", "));
    seen.ask(&channel, ANA, "/jump move:4-1");
    seen.ask(&channel, CY, "/peg start");
    let closed = channel.change(ANA, "/peg end");
    seen.add(
        "a closed game",
        &channel
            .press_on(
                &Message {
                    id: closed.id,
                    ..board
                },
                ANA,
                "Undo",
            )
            .private(),
    );

    channel.change(ANA, "/peg start");
    channel.change(ANA, "/peg leave");
    seen.ask(&channel, ANA, "/jump move:4-1");
    seen.ask(&channel, ANA, "/peg end");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn of_what_was_typed() {
    let world = World::new();
    let channel = world.game(&[]);
    let mut seen = Transcript::default();
    for text in [
        " ", "banana", "4", "5", "16-1", "4-4", "4-3", "7-1", "2 over 1", "4 to 2", "4 over 1",
        "4-2-3", "1-4", "7-2", "4-1 7-2", "4-1 1-4",
    ] {
        seen.ask(&channel, ANA, &format!("/jump move:{text}"));
    }
    seen.ask(
        &channel,
        ANA,
        &format!("/jump move:{}", "4-1 ".repeat(1001)),
    );
    let english = world.channel();
    english.change(ANA, "/peg start board:english");
    seen.ask(&english, ANA, "/jump move:1 to 17");
    for line in [
        "/peg start empty:16",
        "/peg start board:triangle figure:cross",
        "/peg start board:round",
        "/peg start seats:5",
        "/peg undo jumps:0",
    ] {
        seen.ask(&world.channel(), ANA, line);
    }
    seen.ask(&world.channel_in(None), ANA, "/peg leaderboard");

    let unknown = serde_json::json!({ "component_type": 2, "custom_id": "9:x" });
    seen.add(
        "an unknown button",
        &channel
            .interact(ANA, 3, unknown, Some(&channel.board()))
            .private(),
    );
    for (heading, users) in [
        ("a bot", r#"{"9":{"id":"9","username":"x","bot":true}}"#),
        ("nobody", "{}"),
    ] {
        let data = format!(
            r#"{{"id":"1","name":"peg","type":1,"resolved":{{"users":{users}}},
                "options":[{{"name":"helper","type":1,"options":[{{"name":"user","type":6,"value":"9"}}]}}]}}"#
        );
        seen.add(
            heading,
            &channel
                .interact(ANA, 2, data.parse().unwrap(), None)
                .private(),
        );
    }
    insta::assert_snapshot!(seen.0);
}

#[test]
fn when_something_fails() {
    let world = World::new();
    let mut seen = Transcript::default();
    for (status, code) in [(403, 50013), (400, 160005), (400, 50035)] {
        let channel = world.game(&[]);
        let offer = channel.ask(BEN, "/peg start");
        world.inject("PATCH", channel.id, 2, Effect::Error(status, code));
        seen.add(
            &format!("error {code}"),
            &channel.press_on(&offer, BEN, "Join").private(),
        );
    }
    let channel = world.game(&[]);
    let lock = world.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    seen.ask(&channel, ANA, "/jump move:4-1");
    drop(lock);

    let refused = (0..100)
        .map(|_| channel.ask(BEN, "/peg leaderboard"))
        .find(|answer| answer.content.contains("fast"));
    seen.add("a flood", &refused.unwrap());
    world.discord.change(|state| state.app_permissions = 0);
    seen.ask(&world.channel(), ANA, "/peg start");
    insta::assert_snapshot!(seen.0);
}
