//! Channels in which the bot may do less than it asked for.

use super::*;

const SEND: u64 = 1 << 11;
const SEND_IN_THREADS: u64 = 1 << 38;

#[test]
fn a_refusal_is_remembered_for_a_minute_or_until_the_permission_is_seen_to_be_back() {
    let mut world = World::new();
    let channel = world.game(&[]);
    let usual = world.discord.change(|state| {
        let without = state.app_permissions & !SEND;
        std::mem::replace(&mut state.app_permissions, without)
    });
    world.inject("POST", channel.id, 100, Effect::Error(403, 50013));
    let mut jumps = TRIANGLE_KEY.into_iter();
    let mut refused_boards = 0;
    let mut calls_after = |world: &mut World, moves: usize| {
        for jump in jumps.by_ref().take(moves) {
            channel.mention(ANA, jump);
            refused_boards += 1;
            eventually("the warning", || {
                (world.bot().output().matches("could not draw").count() == refused_boards)
                    .then_some(())
            });
        }
        world.discord.lock().requests_to(channel.id)
    };
    assert_eq!(
        calls_after(&mut world, 5),
        2,
        "one with the picture, and one without"
    );
    world.advance(Duration::from_secs(60));
    assert_eq!(calls_after(&mut world, 5), 4);

    world.discord.change(|state| {
        state.faults.clear();
        state.app_permissions = usual;
    });
    channel.ask(ANA, "/peg log");
    channel.mention(ANA, TRIANGLE_KEY[10]);
    channel.shows("· 3 pegs");
}

#[test]
fn neither_permission_to_send_stands_in_for_the_other() {
    let world = World::new();
    let usual = world.discord.lock().app_permissions;
    for (kind, other, missing, named) in [
        (
            ChannelKind::Text,
            ChannelKind::Thread,
            SEND,
            "Send Messages.",
        ),
        (
            ChannelKind::Thread,
            ChannelKind::Text,
            SEND_IN_THREADS,
            "Send Messages in Threads.",
        ),
    ] {
        world
            .discord
            .change(|state| state.app_permissions = usual & !missing);
        Channel {
            kind,
            ..world.channel()
        }
        .ask(ANA, "/peg start")
        .says(&format!("allow it: {named}"));
        let other_kind = Channel {
            kind: other,
            ..world.channel()
        };
        let start = other_kind.run(ANA, "/peg start");
        other_kind.jump(ANA, "4 over 2");
        assert!(start.messages(&world.discord.lock(), true).is_empty());
    }
}

#[test]
fn a_403_that_no_permission_mends_is_told_in_discords_words() {
    let mut world = World::new();
    let channel = world.game(&[]);
    world.inject("PATCH", channel.id, 1, Effect::Error(403, 40333));
    let answer = channel
        .press_on(&channel.ask(BEN, "/peg start"), BEN, "Join")
        .private();
    assert!(!answer.says("code 40333").content.contains("permission"));
    world
        .bot()
        .prints("Discord refused the request: refused (HTTP 403, code 40333)");
}

#[test]
fn where_uploads_are_refused_the_board_is_played_in_words() {
    let world = World::with(|state| state.refuses_uploads = true);
    let channel = world.game(&[]);
    channel.jump(ANA, "4 over 2").says("Row 2: 2 empty, 3 peg.");
    channel.mention(ANA, "6 over 5");
    assert!(
        channel
            .shows("Row 3: 4 peg, 5 empty, 6 empty.")
            .files
            .is_empty()
    );
    channel.ask(ANA, "/peg kit").says("could not be sent");
}

#[test]
fn a_refusal_in_chat_needs_no_message_history() {
    let world = World::new();
    let channel = world.game(&[]);
    world.inject("POST", channel.id, 1, Effect::Error(400, 160002));
    channel.mention(ANA, "7 over 4");
    assert_eq!(channel.reads("Hole 2 is taken").reply_to, None);
}

#[test]
fn a_daily_channel_in_which_the_bot_cannot_post_is_refused_at_once() {
    let world = World::new();
    let [here, there] = [(); 2].map(|()| world.channel());
    let set = |channel: &Channel| {
        here.ask(
            MANAGER,
            &format!("/peg-admin settings daily_channel:{}", channel.id),
        )
    };
    world.inject("POST", there.id, 1, Effect::Error(403, 50013));
    set(&there).says(&format!(
        "may not post in <#{}>, so nothing was changed",
        there.id
    ));
    world.discord.change(|state| state.app_permissions &= !SEND);
    set(&here).says("there: Send Messages.");
    assert_eq!(world.count("servers WHERE daily_channel IS NOT NULL"), 0);

    set(&there).says(&format!("Daily puzzle: in <#{}>", there.id));
    let left = there.public_messages(&world.discord.lock());
    assert!(
        left.iter().all(|message| message.labels() == ["Play"]),
        "the trial message is gone"
    );
}

#[test]
fn the_hosts_contact_is_in_the_help() {
    for (contact, shown) in [
        ("https://example.org/a_b", "<https://example.org/a_b>"),
        (" a_b@example.org ", r"a\_b\@example.org"),
    ] {
        let mut world = World::without_bot();
        let mut command = world.command(&[]);
        command.env("ONEPEG_CONTACT", contact);
        world.launch(command);
        for line in ["/peg help", "/peg help topic:privacy"] {
            world
                .channel()
                .ask(ANA, line)
                .says(&format!("To report a problem: {shown}"));
        }
    }
}

#[test]
fn a_press_after_a_typed_move_that_could_not_be_shown_names_the_permission() {
    let mut world = World::new();
    let channel = world.game(&[]);
    let board = channel.board();
    world.inject("POST", channel.id, 100, Effect::Error(403, 50013));
    world
        .discord
        .change(|state| state.app_permissions &= !(1 << 11));
    channel.mention(ANA, "4 over 2");
    world.bot().prints("could not draw a board");
    channel
        .press_on(&board, ANA, "6 over 3")
        .private()
        .says("moved on")
        .says("allow it: Send Messages.");
}

#[test]
fn in_a_private_thread_the_bot_asks_for_a_mention_and_blames_no_permission() {
    let world = World::with(|state| state.has_content_intent = true);
    let thread = Channel {
        kind: ChannelKind::PrivateThread,
        ..world.channel()
    };
    world.inject(
        "",
        format!("/channels/{}/", thread.id),
        100,
        Effect::Error(403, 50001),
    );
    thread
        .ask(ANA, "/peg start")
        .says("Mention the bot here once");
    thread.shows("type `/jump 4 over 2`");
    let join = thread.press_on(&thread.more(BEN), BEN, "Join");
    assert!(
        !join
            .private()
            .says("Mention the bot")
            .content
            .contains("permission")
    );

    world.discord.change(|state| state.faults.clear());
    thread.mention(ANA, "4 over 2");
    thread.shows("13 pegs");
}
