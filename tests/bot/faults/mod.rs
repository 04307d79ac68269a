//! Discord's HTTP API going wrong, and people asking too much.

mod repeats;

use super::*;

/// A game with a bystander. Every fault must leave the one true and the other playing.
struct Scene {
    channel: Channel,
    bystander: Channel,
    world: World,
}

impl Scene {
    fn new() -> Self {
        let world = World::new();
        Self {
            channel: world.game(&[]),
            bystander: world.game(&[]),
            world,
        }
    }

    #[track_caller]
    fn ends_with(&self, jumps: u8) {
        assert_eq!(self.world.assert_board_is_true(&self.channel), jumps);
        self.bystander.jump(ANA, "6 over 3");
    }

    fn channel_path(&self) -> String {
        format!("/channels/{}/", self.channel.id)
    }
}

#[test]
fn a_callback_is_retried_after_a_429_or_a_5xx() {
    let scene = Scene::new();
    for (effect, jump) in [
        Effect::RateLimit(0.2),
        Effect::Error(503, 0),
        Effect::LostAnswer,
    ]
    .into_iter()
    .zip(TRIANGLE_KEY)
    {
        scene.world.inject("POST", "/callback", 1, effect);
        let press = scene.channel.press(ANA, jump);
        scene.world.discord.wait_for("the retry", |state| {
            (state.requests_to(press.id) == 2).then_some(())
        });
        scene.channel.shows(&format!("Last jump: {jump}"));
    }
    assert_eq!(
        scene.world.discord.lock().requests_to(scene.channel_path()),
        0
    );
    scene.ends_with(3);
}

#[test]
fn when_retries_run_out_or_the_token_is_dead_the_board_goes_by_the_channel() {
    let scene = Scene::new();
    let faults = [
        (Effect::Error(500, 0), 3),
        (Effect::RateLimit(60.0), 1),
        (Effect::Error(404, 10062), 1),
        (Effect::Error(401, 50027), 1),
    ];
    for ((effect, attempts), jump) in faults.into_iter().zip(TRIANGLE_KEY) {
        scene.world.inject("POST", "/callback", 100, effect);
        let press = scene.channel.press(ANA, jump);
        scene.channel.shows(&format!("Last jump: {jump}"));
        assert_eq!(
            scene.world.discord.lock().requests_to(press.id),
            attempts,
            "{effect:?}"
        );
        scene.world.discord.change(|state| state.faults.clear());
    }
    scene
        .world
        .inject("POST", "/callback", 1, Effect::Error(404, 10062));
    scene.channel.play(ANA, TRIANGLE_KEY[4]);
    scene.ends_with(5);
}

#[test]
fn a_post_whose_answer_is_lost_appears_once() {
    let scene = Scene::new();
    scene
        .world
        .inject("POST", scene.channel_path(), 1, Effect::LostAnswer);
    scene.channel.mention(ANA, "4 over 2");
    scene.channel.shows("13 pegs");
    scene
        .world
        .inject("POST", "/callback", 1, Effect::LostAnswer);
    scene.channel.play(ANA, "6 over 5");
    assert_eq!(
        scene
            .channel
            .public_messages(&scene.world.discord.lock())
            .len(),
        1
    );
    scene.ends_with(2);
}

#[test]
fn a_follow_up_that_may_have_been_posted_is_never_sent_again() {
    let mut world = World::new();
    for (effect, posted) in [
        (Effect::LostAnswer, 1),
        (Effect::Hang, 0),
        (Effect::RateLimit(0.1), 1),
    ] {
        let channel = world.channel();
        channel.win(ANA);
        world.inject("POST", "/webhooks", 1, effect);
        let press = channel.press(ANA, "Next puzzle");
        world.discord.wait_for("the follow-up", |state| {
            (state.requests_to(press.id) > 1).then_some(())
        });
        match effect {
            Effect::RateLimit(_) => drop(channel.shows("from hole 2")),
            _ => {
                world.advance(Duration::from_secs(if posted == 0 { 11 } else { 0 }));
                press.private().says("may not have been posted");
            }
        }
        let boards = channel.public_messages(&world.discord.lock());
        assert_eq!(
            boards
                .iter()
                .filter(|board| board.content.contains("from hole 2"))
                .count(),
            posted
        );
        assert_eq!(world.count("notices"), 0);
    }
}

#[test]
fn registering_the_commands_may_take_far_longer_than_a_response() {
    let mut world = World::without_bot();
    world.inject("PUT", "/commands", 1, Effect::Hold);
    world.spawn(world.command(&[]));
    world.discord.wait_for("the call", |state| {
        (state.requests_to("/commands") == 1).then_some(())
    });
    world.advance(Duration::from_secs(30));
    world.discord.change(|state| state.is_holding = false);
    world.bot().prints("registered the commands");
    assert_eq!(world.discord.lock().requests_to("/commands"), 1);
}

#[test]
fn a_network_failure_is_logged_with_its_cause() {
    let world = World::without_bot();
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let mut command = world.command(&["check"]);
    let output = command
        .env("ONEPEG_API_PROXY", format!("http://{closed}"))
        .output()
        .unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        complaint.contains("Connection refused") && !complaint.contains("/api/"),
        "{complaint}"
    );
}

#[test]
fn the_environments_proxy_never_gets_a_call_that_is_meant_for_the_api_proxy() {
    let (world, bystander) = (World::without_bot(), World::without_bot());
    let proxy = format!("http://{}", bystander.discord.lock().address);
    let mut command = world.command(&["check"]);
    command
        .env_remove("NO_PROXY")
        .env("HTTP_PROXY", &proxy)
        .env("ALL_PROXY", &proxy);
    assert!(command.output().unwrap().status.success());
    assert_eq!(bystander.discord.lock().request_count, 0);
}

#[test]
fn a_request_that_hangs_holds_up_neither_the_next_player_nor_another_channel() {
    let mut scene = Scene::new();
    let board = scene.channel.board();
    scene.world.inject("POST", "/callback", 1, Effect::Hang);
    let hung = scene.channel.press(ANA, "4 over 2");
    scene.world.discord.wait_for("the hang", |state| {
        (state.requests_to(hung.id) == 1).then_some(())
    });
    let join = scene.channel.press_on(&board, BEN, "Join");
    let command = scene.channel.run(ANA, "/jump move:6 over 5");
    assert_eq!(scene.bystander.press(ANA, "4 over 2").response().0, 7);
    scene.world.advance(Duration::from_millis(1500));
    assert_eq!(
        [join.response().0, command.response().0],
        [6, 5],
        "both are deferred"
    );
    scene.world.advance(Duration::from_secs(3));
    scene
        .channel
        .board_where("the reposted board", |live| live.id != board.id)
        .says("**Ben** to move");
    assert_eq!(scene.world.assert_board_is_true(&scene.channel), 2);
}

#[test]
fn a_board_that_could_not_be_drawn_catches_up_by_itself() {
    let scene = Scene::new();
    scene
        .world
        .inject("POST", "/callback", 3, Effect::Error(500, 0));
    scene
        .world
        .inject("PATCH", scene.channel_path(), 3, Effect::Error(502, 0));
    scene.channel.press(ANA, "4 over 2");
    scene.channel.shows("13 pegs");
    scene.ends_with(1);
}

#[test]
fn a_deleted_board_or_an_archived_thread_gets_a_new_board() {
    let scene = Scene::new();
    let deleted = scene.channel.board();
    scene
        .world
        .discord
        .change(|state| state.remove_message(deleted.id).map(|_| state.excuse_all()));
    scene.channel.press_on(&deleted, ANA, "4 over 2");
    let reposted = scene.channel.shows("13 pegs");
    scene.world.discord.change(State::excuse_all);

    scene.world.inject(
        "PATCH",
        scene.channel_path(),
        100,
        Effect::Error(400, 50083),
    );
    let offer = scene.channel.ask(BEN, "/peg start");
    scene.channel.press_on(&offer, BEN, "Join");
    let reopened = scene.channel.shows("joined");
    assert!(reopened.id > reposted.id);

    // Nobody is there to see what a timer draws, so it leaves the thread archived.
    scene.world.sql(&format!(
        "UPDATE games SET clock_millis = 1, due_at = 1 WHERE channel_id = {}",
        scene.channel.id
    ));
    scene
        .world
        .wait_for_count("games WHERE clock = 'expired'", 1);
    scene.world.wait_for_count("notices", 0);
    assert_eq!(scene.channel.board().id, reopened.id);
    scene.ends_with(1);
}

#[test]
fn a_channel_that_turns_out_to_be_gone_closes_its_game() {
    let scene = Scene::new();
    scene
        .world
        .inject("POST", scene.channel_path(), 100, Effect::Error(404, 10003));
    scene.channel.mention(ANA, "4 over 2");
    scene
        .world
        .wait_for_count("games WHERE closed AND played = 1", 1);
    scene.bystander.jump(ANA, "4 over 2");
}

#[test]
fn lost_permissions_keep_the_game_are_named_and_cause_no_loop() {
    let mut scene = Scene::new();
    let behind = scene.channel.board();
    scene
        .world
        .inject("", scene.channel_path(), 100, Effect::Error(403, 50013));
    scene.channel.mention(ANA, "4 over 2");
    scene
        .world
        .bot()
        .prints("could not draw a board: the bot needs View Channel");
    scene.world.sql(&format!(
        "UPDATE games SET clock_millis = 1, due_at = 1 WHERE channel_id = {}",
        scene.channel.id
    ));
    scene
        .world
        .wait_for_count("games WHERE clock = 'expired'", 1);
    scene.world.wait_for_count("notices", 0);
    assert_eq!(
        scene.world.discord.lock().requests_to(scene.channel_path()),
        4,
        "the board and the pause, each with its picture and without"
    );

    // Responses still work, so the next press brings the board up to date.
    scene
        .channel
        .press_on(&behind, ANA, "6 over 3")
        .private()
        .says("moved on");
    scene.ends_with(1);
    scene
        .world
        .discord
        .change(|state| state.app_permissions &= !(1 << 15));
    scene
        .world
        .channel()
        .ask(ANA, "/peg start")
        .says("allow it: Attach Files.");
}
