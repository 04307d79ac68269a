//! Who sits, who may act, and how they are named.

use super::*;

#[test]
fn of_two_who_race_for_the_last_seat_one_gets_it() {
    let world = World::new();
    let channel = world.game(&[BEN, CY]);
    let board = channel.board();
    let _first = channel.press_on(&board, DEE, "Join");
    let second = channel.press_on(&board, EVE, "Join");
    second.private().says("table is full").says("thread");
    assert!(channel.shows("**Dee** joined").control("Join").is_none());
    // A join leaves the mover's buttons working.
    channel.press_on(&board, ANA, "4 over 2");
    channel.shows("13 pegs");
}

#[test]
fn a_name_full_of_markdown_stays_text() {
    let world = World::new();
    let channel = world.channel();
    let rogue = Person::new(9, "@everyone **_`<@1>`_** [a](b)");
    let escaped = r"\@everyone \*\*\_\`\<\@1\>\`\_\*\* \[a\]\(b\)";
    channel.win(rogue).says(escaped);
    for line in [
        "/peg leaderboard",
        "/peg stats",
        "/peg log",
        "/peg board text:true",
    ] {
        channel.ask(rogue, line).says(escaped);
    }
    channel
        .ask(rogue, "/jump move:@here `x` ||y||")
        .says(r"\@here \`x\` \|\|y\|\|");
}

#[test]
fn the_longest_names_fit_every_message() {
    let world = World::new();
    let channel = world.channel();
    let people: Vec<Person> = (20..32)
        .map(|number| Person::new(number, "********************************"))
        .collect();
    channel.change(people[0], "/peg start board:english");
    people[1..4]
        .iter()
        .for_each(|&person| drop(channel.change(person, "/peg join")));
    let key: Vec<[u8; 3]> = serde_json::from_str(&world.key(&["--board", "english"])).unwrap();
    for (turn, jumps) in key.chunks(2).enumerate() {
        channel.play(people[turn % 4], &format!("{jumps:?}"));
    }
    people[4..]
        .iter()
        .for_each(|&person| drop(world.channel().win(person)));
    for line in ["/peg leaderboard", "/peg log", "/peg board text:true"] {
        assert!(!channel.ask(ANA, line).content.ends_with('…'), "{line}");
    }
    let first = channel.ask(people[0], "/peg leaderboard");
    let second = channel
        .press_on(&first, people[0], "Next")
        .updated("Page 2 of 2");
    assert_eq!(
        [first, second].map(|page| page
            .says("Your rank: 1 of 12")
            .content
            .matches("`#1`")
            .count()),
        [10, 2]
    );
}

#[test]
fn helpers_skips_removal_and_leaving() {
    let world = World::new();
    let channel = world.game(&[BEN, CY]);
    channel
        .change(ANA, "/peg helper user:Dee")
        .says("helped by Dee");
    channel.jump(DEE, "4 over 2").says("by Ana");
    channel.ask(BEN, "/peg skip").says("Give **Ana** a moment");
    channel
        .change(ANA, "/peg skip")
        .says("**Ben** to move, jump 1 of 2");
    channel
        .ask(BEN, "/peg remove player:Cy")
        .says("Only the host");
    channel
        .change(MANAGER, "/peg remove player:Ben")
        .says("**Cy** to move");
    channel.press(BEN, "Join").private().says("cannot rejoin");
    channel.change(ANA, "/peg leave");
    channel.more(CY).says("Team: Cy (host)");
}

#[test]
fn an_idle_mover_is_pinged_once_and_can_be_skipped() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let ping = world.idle_ping(&channel);
    assert_eq!(ping.pinged, [ANA.id]);
    channel
        .press_on(&ping, BEN, "Still thinking")
        .private()
        .says("not your turn");
    channel
        .press_on(&ping, CY, "Skip")
        .private()
        .says("Only the team");
    channel
        .press_on(&ping, BEN, "Skip")
        .updated("**Ana**'s turn was skipped");
    channel.shows("**Ben** to move");
    assert_eq!(
        world
            .discord
            .lock()
            .messages
            .values()
            .filter(|message| !message.pinged.is_empty())
            .count(),
        1
    );
}

#[test]
fn a_names_direction_of_writing_stays_inside_the_name() {
    let world = World::new();
    for (number, name, shown) in [
        (11, "مريم", "\u{2068}مريم\u{2069}"),
        (12, "\u{202e}evil", "\u{2068}\u{202e}evil\u{2069}"),
        (
            13,
            "a\u{2069}\u{2029}\u{202e}b\u{2067}",
            "\u{2068}a\u{202e}b\u{2069}",
        ),
        (14, "Zoë 名前", "Zoë 名前"),
    ] {
        let channel = world.channel();
        channel
            .win(Person::new(number, name))
            .says(&format!("Solved by {shown}."));
        channel
            .ask(ANA, "/peg leaderboard")
            .says(&format!("`#1` **{shown}** · 1 puzzle"));
    }
}

#[test]
fn whoever_asks_is_pinged_for_their_turn_by_a_message_that_then_goes() {
    let mut world = World::new();
    let channel = world.game(&[BEN]);
    channel.ask(BEN, "/peg me").says("not pinged");
    assert_eq!(world.count("preferences"), 0);
    channel.ask(BEN, "/peg me ping:true").says("you are pinged");
    channel.play(ANA, "4-1 6-4");
    let ping = channel.reads("it is your turn");
    assert_eq!(ping.pinged, [BEN.id]);
    world.wait_for_count("pings", 1);
    world.kill();
    world.start();
    channel.play(BEN, "1-6 7-2");
    world.wait_for_count("pings", 0);
    assert!(
        world
            .discord
            .lock()
            .messages
            .values()
            .all(|message| message.pinged.is_empty())
    );
}

#[test]
fn whoever_asks_gets_a_private_hint_in_words() {
    let world = World::new();
    world.confirm_help(&[ANA]);
    let channel = world.game(&[BEN]);
    channel.ask(ANA, "/peg me text:true").says("in words");
    assert!(
        channel
            .ask(ANA, "/peg hint")
            .says("Move peg 4")
            .says("Row 1")
            .files
            .is_empty()
    );
}

#[test]
fn an_idle_ping_goes_at_a_pause_a_jump_or_the_end_and_stays_as_news_once_it_is_answered() {
    let world = World::new();
    let endings: [&dyn Fn(&Channel); 3] = [
        &|_| world.pass(Duration::from_mins(15)),
        &|channel| drop(channel.jump(ANA, "4 over 2")),
        &|channel| drop(channel.change(ANA, "/peg end")),
    ];
    for end in endings {
        let channel = world.game(&[BEN]);
        let ping = world.idle_ping(&channel);
        end(&channel);
        world.discord.wait_for("the ping to go", |state| {
            (!state.messages.contains_key(&ping.id)).then_some(())
        });
    }
    let channel = world.game(&[BEN]);
    let ping = world.idle_ping(&channel);
    channel
        .press_on(&ping, ANA, "Still thinking")
        .updated("still thinking");
    assert_eq!(
        world.count(&format!("pings WHERE message_id = {}", ping.id)),
        0
    );
}
