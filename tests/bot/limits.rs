//! Discord's rate limits and deadlines.

use super::*;

#[test]
fn nothing_is_sent_into_an_empty_bucket_and_refusals_leave_room_for_the_board() {
    // The window never ends, so the board comes only if room was left for it.
    let window = Duration::from_secs(3000);
    let world =
        World::with(|state| state.rates.bucket_size = Some(BucketSize { calls: 5, window }));
    let channel = world.game(&[BEN]);
    for number in 0..60 {
        channel.mention(Person::new(100 + number, "A spectator"), "4 over 2");
    }
    let refusals = |state: &State| {
        channel
            .public_messages(state)
            .iter()
            .filter(|message| message.reply_to.is_some())
            .count()
    };
    world
        .discord
        .wait_for("the refusals", |state| (refusals(state) == 3).then_some(()));
    for jump in ["4 over 2", "6 over 5"] {
        channel.mention(ANA, jump);
        channel.shows(&format!("Last jump: {jump}"));
    }
    let state = world.discord.lock();
    assert_eq!((state.rates.refused, refusals(&state)), (0, 3));
}

#[test]
fn moves_that_come_faster_than_the_bucket_allows_share_a_board() {
    let window = Duration::from_millis(300);
    let world =
        World::with(|state| state.rates.bucket_size = Some(BucketSize { calls: 1, window }));
    let channel = world.game(&[]);
    world.inject("POST", channel.id, 1, Effect::Hold);
    for jump in TRIANGLE_KEY {
        channel.mention(ANA, jump);
    }
    channel.ask(ANA, "/peg log").says("13. ");
    world.discord.change(|state| state.is_holding = false);
    channel.shows("Genius");
    let state = world.discord.lock();
    assert_eq!(state.rates.refused, 0);
    assert!(state.requests_to(format!("POST /api/v10/channels/{}", channel.id)) <= 2);
}

#[test]
fn moves_in_many_channels_at_once_leave_each_one_true_board_within_the_global_rate() {
    let world = World::new();
    let games: Vec<_> = (0..120)
        .map(|number| (world.channel(), Person::new(100 + number, "A player")))
        .collect();
    for (channel, host) in &games {
        channel.change(*host, "/peg start");
    }
    for (channel, host) in &games {
        channel.mention(*host, "4 over 2");
    }
    for (channel, _) in &games {
        channel.shows("13 pegs");
    }
    let state = world.discord.lock();
    assert!(
        state.rates.busiest_second <= 50,
        "{}",
        state.rates.busiest_second
    );
    assert_eq!(state.messages.len(), games.len());
}

#[test]
fn a_global_429_holds_every_channels_calls_and_no_press() {
    let world = World::new();
    let [first, second] = [(); 2].map(|()| world.game(&[]));
    world.inject(
        "POST",
        first.id,
        1,
        Effect::GlobalLimit(Duration::from_secs(2)),
    );
    first.mention(ANA, "4 over 2");
    world.discord.wait_for("the 429", |state| {
        (state.requests_to(first.id) > 0).then_some(())
    });
    second.jump(ANA, "4 over 2");
    second.mention(ANA, "6 over 5");
    second.shows("12 pegs");
    first.shows("13 pegs");
    assert_eq!(world.discord.lock().rates.refused, 0);
}

/// Holds a press's response, so that a command which follows it waits for this long.
fn command_after_waiting(world: &mut World, channel: &Channel, wait: Duration) -> Interaction {
    world.inject("POST", "/callback", 1, Effect::Hold);
    let held = channel.press(ANA, "4 over 2");
    world.discord.wait_for("the press", |state| {
        (state.requests_to(held.id) == 1).then_some(())
    });
    let command = channel.run(ANA, "/jump move:6 over 5");
    channel.ask(ANA, "/peg log").says("2. ");
    world.advance(wait);
    command
}

#[test]
fn a_slow_public_answer_keeps_to_the_interactions_route() {
    let mut world = World::new();
    let channel = world.game(&[]);
    world.inject("POST", channel.id, 100, Effect::Error(403, 50001));
    let command = command_after_waiting(&mut world, &channel, Duration::from_millis(1500));
    assert_eq!(command.response().0, 5);
    world.discord.change(|state| state.is_holding = false);
    assert_eq!(channel.shows("12 pegs").answers, Some(command.id));
    assert!(command.messages(&world.discord.lock(), true).is_empty());
}

#[test]
fn an_upload_that_might_miss_the_deadline_is_deferred_first() {
    let mut world = World::new();
    let channel = world.game(&[]);
    let command = command_after_waiting(&mut world, &channel, Duration::from_millis(1400));
    world.discord.change(|state| state.is_holding = false);
    assert_eq!(command.response().0, 5);
    assert_eq!(channel.shows("12 pegs").answers, Some(command.id));

    // A long replay is too large from the start.
    let other = world.channel();
    other.change(ANA, "/peg start board:english");
    other.play(ANA, &world.key(&["--board", "english"]));
    assert_eq!(other.press(ANA, "Review").response().0, 5);
    assert_eq!(other.reads("**Review**").files.len(), 1);
}

#[test]
fn an_apps_entry_point_command_is_kept() {
    let world = World::with(|state| state.has_entry_point = true);
    let commands = world.discord.lock().commands.clone();
    let names: Vec<_> = commands
        .as_array()
        .unwrap()
        .iter()
        .map(|command| &command["name"])
        .collect();
    assert_eq!(names, ["launch", "jump", "peg", "peg-admin"]);
}
