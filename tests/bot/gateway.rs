//! Connecting, reconnecting, sharding and stopping.

use serde_json::json;

use super::*;

#[test]
fn a_dropped_gateway_resumes_and_plays_what_it_missed() {
    let world = World::new();
    let channel = world.game(&[]);
    for (how, jump) in [Outbound::Cut, Outbound::Close(4000)]
        .into_iter()
        .zip(TRIANGLE_KEY)
    {
        world.discord.change(|state| state.disconnect(how, true));
        channel.mention(ANA, jump);
        channel.shows(&format!("Last jump: {jump}"));
    }
    let state = world.discord.lock();
    assert_eq!((state.identifies, state.resumes), (1, 2));
}

#[test]
fn a_session_that_cannot_be_resumed_starts_afresh_and_registers_nothing_again() {
    let world = World::new();
    let channel = world.game(&[]);
    channel.jump(ANA, "4 over 2");
    world
        .discord
        .change(|state| state.disconnect(Outbound::Cut, false));
    world.discord.wait_for("a new session", |state| {
        (state.identifies == 2 && state.connected() == 1).then_some(())
    });
    channel.jump(ANA, "6 over 5");
    assert_eq!(
        (
            world.assert_board_is_true(&channel),
            world.discord.lock().registrations
        ),
        (2, 1)
    );
}

#[test]
fn close_codes_4004_and_4014_end_the_bot_with_what_to_fix() {
    let mut world = World::new();
    let channel = world.game(&[]);
    for ((code, advice), jump) in [
        (4004, "rejected the token"),
        (4014, "Privileged Gateway Intents"),
    ]
    .into_iter()
    .zip(TRIANGLE_KEY)
    {
        channel.jump(ANA, jump);
        world
            .discord
            .change(|state| state.disconnect(Outbound::Close(code), false));
        assert_eq!(world.bot().exit_code(), Some(1));
        assert!(
            world
                .bot()
                .output()
                .lines()
                .last()
                .unwrap()
                .contains(advice)
        );
        world.kill();
        world.start();
    }
    assert_eq!(
        (
            world.assert_board_is_true(&channel),
            world.discord.lock().identifies
        ),
        (2, 3)
    );
}

#[test]
fn without_word_on_the_content_intent_or_once_it_is_refused_the_bot_goes_on_without_it() {
    let refused: fn(&mut State) = |state| state.refuse_identify = Some(4014);
    let unknown: fn(&mut State) =
        |state| state.inject("GET", "/oauth2", 100, Effect::Error(500, 0));
    for fault in [refused, unknown] {
        let mut world = World::with(|state| {
            state.has_content_intent = true;
            fault(state);
        });
        world.bot().prints("Plain chat moves are off");
        world.game(&[]).jump(ANA, "4 over 2");
    }
}

#[test]
fn an_event_that_cannot_be_parsed_is_logged_without_its_text() {
    let mut world = World::new();
    let channel = world.game(&[]);
    world.discord.change(|state| {
        state.dispatch(
            None,
            "INTERACTION_CREATE",
            &json!({ "token": "secret", "type": "?" }),
        );
        state.dispatch(None, "SOMETHING_NEW", &json!({}));
        let _ = state.sessions[&0]
            .socket
            .as_ref()
            .unwrap()
            .send(Outbound::Text("{secret".into()));
    });
    channel.jump(ANA, "4 over 2");
    world.bot().prints("Unhandled error: Json");
    world.bot().prints(
        "dropped a INTERACTION_CREATE event that could not be parsed: invalid type: string",
    );
}

#[test]
fn two_shards_each_serve_their_servers() {
    let odd = SERVER + (1 << 22);
    let world = World::with(|state| (state.shards, state.servers) = (2, vec![SERVER, odd]));
    for channel in [world.channel(), world.channel_in(Some(odd))] {
        channel.win(ANA).says("Genius");
    }
    world
        .discord
        .change(|state| state.disconnect(Outbound::Cut, false));
    world
        .discord
        .wait_for("the first shard to be back", |state| {
            (state.identifies == 3 && state.connected() == 2).then_some(())
        });
    world.channel().win(BEN);
    assert_eq!(
        (
            world.count("servers WHERE removed_at IS NULL"),
            world.discord.lock().registrations
        ),
        (2, 1)
    );
}

#[test]
fn an_outage_is_no_removal_and_a_removal_while_offline_is_noticed() {
    let mut world = World::new();
    let channel = world.game(&[]);
    let removed = "servers WHERE removed_at IS NOT NULL";
    world.discord.change(|state| {
        state.dispatch(
            None,
            "GUILD_DELETE",
            &json!({ "id": SERVER.to_string(), "unavailable": true }),
        )
    });
    channel.ask(ANA, "/peg log");
    assert_eq!(world.count(removed), 0);
    world
        .discord
        .change(|state| state.dispatch(None, "GUILD_DELETE", &json!({ "id": SERVER.to_string() })));
    world.wait_for_count(removed, 1);

    for (servers, expected) in [(vec![SERVER], 0), (vec![], 1)] {
        world.kill();
        world.discord.change(|state| state.servers = servers);
        world.start();
        world.wait_for_count(removed, expected);
    }
    world
        .discord
        .change(|state| state.dispatch(None, "GUILD_CREATE", &json!({ "id": SERVER.to_string() })));
    world.wait_for_count(removed, 0);
    world.sql("UPDATE servers SET removed_at = 1");
    world.wait_for_count("games", 0);
}

#[test]
fn a_deleted_thread_or_channel_closes_its_game() {
    let world = World::new();
    let thread = world.game(&[]);
    let channel = world.game(&[]);
    let other = world.game(&[]);
    let place = |channel: &Channel, kind: u8| json!({ "id": channel.id.to_string(), "guild_id": SERVER.to_string(), "parent_id": "1", "type": kind, "name": "pegs" });
    world.discord.change(|state| {
        state.dispatch(None, "THREAD_DELETE", &place(&thread, 11));
        state.dispatch(None, "CHANNEL_DELETE", &place(&channel, 0));
    });
    other.jump(ANA, "4 over 2");
    assert_eq!(world.count("games WHERE closed"), 2);
}

#[test]
fn sigterm_finishes_the_work_in_hand_and_exits_0() {
    let mut world = World::new();
    let channel = world.game(&[]);
    world.inject("POST", "/callback", 1, Effect::Hold);
    let command = channel.run(ANA, "/jump move:4 over 2");
    world.discord.wait_for("the work to be in hand", |state| {
        (state.requests_to(command.id) == 1).then_some(())
    });
    world.bot().terminate();
    world
        .discord
        .wait_for("the bot to begin stopping", |state| {
            (state.connected() == 0).then_some(())
        });
    world.discord.change(|state| state.is_holding = false);
    assert_eq!(world.bot().exit_code(), Some(0));
    assert_eq!(world.assert_board_is_true(&channel), 1);
}

#[test]
fn sigterm_exits_0_while_discord_hangs_or_is_down() {
    for effect in [Effect::Hang, Effect::Error(503, 0)] {
        let mut world = World::without_bot();
        world.inject("GET", "/gateway/bot", 100, effect);
        world.spawn(world.command(&["run"]));
        world.discord.wait_for("a first try", |state| {
            (state.requests_to("/gateway/bot") > 0).then_some(())
        });
        world.bot().terminate();
        assert_eq!(world.bot().exit_code(), Some(0));
    }
}

#[test]
fn the_bot_waits_for_a_discord_that_is_down_when_it_starts() {
    let world = World::with(|state| {
        state.inject("GET", "/gateway/bot", 3, Effect::Error(503, 0));
        state.inject("PUT", "/commands", 3, Effect::Error(503, 0));
    });
    world.game(&[]).jump(ANA, "4 over 2");
}

#[test]
fn an_odd_field_that_the_bot_does_not_need_loses_nothing() {
    let world = World::new();
    let decorated = Person {
        has_decoration: true,
        ..ANA
    };
    let channel = world.channel();
    channel.change(decorated, "/peg start");
    channel.jump(decorated, "4 over 2");
    channel.mention(decorated, "6 over 5");
    channel.shows("12 pegs");
    channel
        .run(decorated, "/peg stats player:Ben")
        .private()
        .says("Ben");
    channel.press(decorated, "Undo");
    channel.shows("13 pegs");
}

#[test]
fn a_command_that_is_replayed_late_is_dropped_and_a_fresh_one_is_not() {
    let mut world = World::new();
    let channel = world.game(&[]);
    channel.play(ANA, "4-1 6-4 1-6");
    // The connection dies with no word, and the bot finds out later.
    let dead = world
        .discord
        .change(|state| state.sessions.get_mut(&0).unwrap().socket.take().unwrap());
    let late = channel.run(ANA, "/peg undo");
    world.discord.change(State::excuse_all);
    world.advance(Duration::from_secs(90));
    channel.run(ANA, "/peg undo");
    drop(dead.send(Outbound::Cut));

    channel.shows("undid 1 over 3");
    world
        .bot()
        .prints("dropped an interaction that came 90 s late");
    assert_eq!(world.assert_board_is_true(&channel), 2);
    assert_eq!(world.discord.lock().requests_to(late.id), 0);
}

#[test]
fn while_one_shards_resume_hangs_its_movers_are_not_idle_and_other_shards_timers_run() {
    let odd = SERVER + (1 << 22);
    let mut world = World::with(|state| {
        state.shards = 2;
        state.servers = vec![SERVER, odd];
        state.hangs_resumes = true;
    });
    let unheard = world.game(&[BEN]);
    let heard = world.channel_in(Some(odd));
    heard.change(ANA, "/peg start");
    heard.change(BEN, "/peg join");
    world
        .discord
        .change(|state| state.disconnect(Outbound::Close(4000), true));
    world
        .discord
        .wait_for("the resume", |state| (state.resumes == 1).then_some(()));
    world.wait_for_count(
        "outages WHERE ended_at IS NULL AND shard = 0 AND shards = 2",
        1,
    );

    world.idle_ping(&heard);
    assert_eq!(world.count("games WHERE idle = 'pinged'"), 1);
    world.advance(Duration::from_secs(30));
    world.discord.wait_for("a new session", |state| {
        (state.identifies == 3 && state.connected() == 2).then_some(())
    });
    world.wait_for_count("outages WHERE ended_at IS NULL", 0);
    unheard.jump(ANA, "4 over 2");
    assert_eq!(
        unheard.public_messages(&world.discord.lock()).len(),
        1,
        "nobody was pinged"
    );
}

#[test]
fn a_connection_whose_heartbeats_go_unanswered_is_replaced() {
    let mut world = World::with(|state| state.heartbeat_millis = 50);
    let channel = world.game(&[]);
    world
        .discord
        .change(|state| state.answers_heartbeats = false);
    world.bot().prints("shard 0 has no session with Discord");
    world
        .discord
        .change(|state| state.answers_heartbeats = true);
    world.discord.wait_for("a new session", |state| {
        (state.identifies == 2 && state.connected() == 1).then_some(())
    });
    channel.jump(ANA, "4 over 2");
}

#[test]
fn the_last_of_the_days_identifies_are_kept_for_the_host() {
    let mut world = World::with(|state| state.identifies_left = 52);
    // Serenity's runner would spin on this code.
    world
        .discord
        .change(|state| state.disconnect(Outbound::Close(4003), false));
    world.discord.wait_for("a second session", |state| {
        (state.identifies == 2 && state.connected() == 1).then_some(())
    });
    world
        .discord
        .change(|state| state.disconnect(Outbound::Close(4009), false));
    world.bot().prints("today's connections are nearly used up");
    assert_eq!(world.discord.lock().identifies_left, 50);

    world.bot().terminate();
    assert_eq!(world.bot().exit_code(), Some(0));
    world.start();
    world.game(&[]).jump(ANA, "4 over 2");
}

#[test]
fn a_server_that_has_only_the_commands_is_told_how_to_invite_the_bot() {
    let world = World::with(|state| state.install_scopes.retain(|&scope| scope != "bot"));
    let channel = world.channel_in(Some(SERVER + 2));
    channel
        .ask(ANA, "/peg start")
        .says("but not the bot")
        .says(&format!("client_id={BOT}&scope=bot"));
    channel.jump(ANA, "4 over 2");
    let report = world.command(&["check"]).output().unwrap().stdout;
    assert!(
        String::from_utf8(report)
            .unwrap()
            .contains("installs the commands without the bot")
    );

    let joined = json!({ "id": (SERVER + 2).to_string() });
    world
        .discord
        .change(|state| state.dispatch(None, "GUILD_CREATE", &joined));
    let other = world.channel_in(Some(SERVER + 2));
    let start = other.run(ANA, "/peg start");
    other.jump(ANA, "4 over 2");
    assert!(start.messages(&world.discord.lock(), true).is_empty());
}

#[test]
fn plain_chat_comes_on_by_itself_after_a_failed_call_at_the_start() {
    let world = World::with(|state| {
        state.has_content_intent = true;
        state.inject("GET", "/oauth2", 3, Effect::Error(500, 0));
    });
    let channel = world.game(&[]);
    world
        .discord
        .wait_for("a session that reads chat", |state| {
            (state.sessions[&0].reads_content && state.connected() == 1).then_some(())
        });
    channel.say(ANA, "4 over 2");
    channel.shows("13 pegs");
}
