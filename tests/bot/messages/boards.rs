use super::*;

#[test]
fn a_game_of_four() {
    let world = World::new();
    let channel = world.channel();
    let mut seen = Transcript::default();
    seen.change(&channel, ANA, "/peg start");
    let players = [ANA, BEN, CY, DEE];
    for person in &players[1..] {
        seen.change(&channel, *person, "/peg join");
    }
    for (index, jump) in TRIANGLE_KEY.into_iter().enumerate() {
        seen.add(jump, &channel.jump(players[index / 2 % 4], jump));
    }
    seen.ask(&channel, EVE, "/peg log");
    seen.ask(&channel, EVE, "/peg board text:true");
    seen.change(&channel, BEN, "/peg end");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn seats_and_history() {
    let world = World::new();
    let channel = world.game(&[BEN, CY]);
    let mut seen = Transcript::default();
    seen.ask(&channel, ANA, "/peg log");
    seen.ask(&channel, ANA, "/peg board text:true");
    seen.change(&channel, ANA, "/peg helper user:Dee");
    let lifted = channel.pick_up(DEE, 6).updated("picked up");
    seen.add("Dee picks up 6", &lifted);
    seen.press(&channel, &lifted, DEE, "Put down", "Tap a jump");
    for (person, line) in [
        (ANA, "/peg helper"),
        (ANA, "/jump move:4-1 6-4"),
        (BEN, "/peg undo"),
        (BEN, "/peg redo"),
        (BEN, "/peg undo jumps:2"),
        (ANA, "/peg skip"),
        (ANA, "/peg remove player:Ben"),
        (ANA, "/peg leave"),
    ] {
        seen.change(&channel, person, line);
    }
    let question = seen.ask(&channel, CY, "/peg restart");
    seen.press(&channel, &question, CY, "Confirm", "Fresh start");
    seen.add("restarted", &channel.shows("attempt 2"));
    channel.play(CY, "4-1 6-4 1-6 12-5");
    seen.add(
        "Cy picks up 14",
        &channel.pick_up(CY, 14).updated("picked up"),
    );
    channel.play(CY, "7-2");
    let question = seen.ask(&channel, CY, "/peg end");
    seen.press(&channel, &question, CY, "Confirm", "Done");
    seen.add("ended", &channel.shows("has ended"));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn starts_and_endings() {
    let world = World::with(|state| state.has_content_intent = true);
    let mut seen = Transcript::default();
    for options in [
        "board:triangle21 empty:5 minutes:0",
        "host_only:true",
        "host_only:true minutes:1",
        "figure:plus",
        "figure:fireplace",
        "figure:pyramid",
        "figure:arrow",
        "figure:diamond",
    ] {
        seen.change(&world.channel(), ANA, &format!("/peg start {options}"));
    }
    for (options, jumps) in [
        ("board:english", "5-17 8-10 23-9 25-23 11-25 13-11"),
        ("board:english", ENGLISH_DEAD_END),
        ("figure:cross", "10-12, 24-10, 9-11, 12-10, 5-17"),
        ("figure:cross", "10-12, 24-10, 5-17"),
        ("figure:cross", "10-12, 24-10, 10-2"),
        ("figure:cross", "10-12, 24-10, 9-11, 11-13"),
    ] {
        let channel = world.channel();
        channel.change(ANA, &format!("/peg start {options}"));
        seen.change(&channel, ANA, &format!("/jump move:{jumps}"));
        seen.ask(&channel, ANA, "/peg board text:true");
    }
    let channel = world.channel();
    channel.change(ANA, "/peg start figure:plus");
    seen.add(
        "Ana picks up 10",
        &channel.pick_up(ANA, 10).updated("picked up"),
    );
    let channel = world.channel();
    channel.change(ANA, "/peg start figure:cross");
    seen.add(
        "Ana picks up 10",
        &channel.pick_up(ANA, 10).updated("picked up"),
    );
    insta::assert_snapshot!(seen.0);
}

#[test]
fn timers() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let mut seen = Transcript::default();
    let ping = world.idle_ping(&channel);
    seen.add("the ping", &ping);
    seen.press(&channel, &ping, ANA, "Still thinking", "still thinking");
    seen.add("still thinking", &channel.shows("still thinking"));
    world.sql("UPDATE participants SET idle_skips = 1");
    seen.press(&channel, &world.idle_ping(&channel), BEN, "Skip", "away");
    seen.add("unseated", &channel.shows("away"));
    world.pass(Duration::from_mins(15));
    let paused = channel.shows("Paused");
    seen.add("paused", &paused);
    seen.press(&channel, &paused, BEN, "Keep exploring", "Play on");
    insta::assert_snapshot!(seen.0);
}

/// Its dates are in the future, so that none has passed whenever this runs.
#[test]
fn the_daily() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let mut seen = Transcript::default();
    world.sql("UPDATE games SET daily = '2099-01-11', daily_one_in = 12345");
    seen.change(&channel, ANA, "/peg board");
    world.sql("UPDATE games SET daily = date('now')");
    for person in [ANA, BEN] {
        let question = channel.ask(person, "/peg log");
        channel
            .press_on(&question, person, "Confirm")
            .updated("Move log");
    }
    for (turn, jumps) in TRIANGLE_KEY.chunks(2).enumerate() {
        channel.play([ANA, BEN][turn % 2], &jumps.join(", "));
    }
    world.sql("UPDATE games SET daily = '2099-01-11'");
    seen.add("solved", &channel.change(ANA, "/peg board"));
    world.sql(&format!(
        "UPDATE servers SET daily_channel = {}",
        channel.id
    ));
    for month in 1..=12 {
        world.sql(&format!(
            "INSERT INTO notices (kind, server_id, date, due_at, expires_at)
             VALUES ('daily', {SERVER}, '2099-{month:02}-05', 0, 5e12)"
        ));
    }
    for month in
        "January February March April May June July August September October November December"
            .split(' ')
    {
        seen.add("announced", &channel.reads(&format!(" 5 {month} 2099")));
    }
    insta::assert_snapshot!(seen.0);
}

#[test]
fn what_next() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let mut seen = Transcript::default();
    for person in [ANA, BEN, CY] {
        seen.add(&format!("More, for {}", person.name), &channel.more(person));
    }
    seen.ask(&channel, CY, "/peg me");
    seen.ask(&channel, CY, "/peg me ping:true text:true");
    seen.press(&channel, &channel.more(CY), CY, "New table", "ready");
    let boards = seen.press(
        &channel,
        &channel.more(ANA),
        ANA,
        "Choose puzzle",
        "Which board",
    );
    seen.press(&channel, &boards, ANA, "Triangle", "Which hole");
    let figures = seen.press(&channel, &boards, ANA, "Classic figures", "Which figure");
    seen.press(&channel, &figures, ANA, "Plus, 9 pegs", "set up");
    seen.add("the next game", &channel.shows("the plus"));
    insta::assert_snapshot!(seen.0);
}
