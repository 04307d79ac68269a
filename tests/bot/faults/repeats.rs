//! Repeats, floods, forged buttons and kills.

use super::*;

#[test]
fn a_repeated_event_acts_once_also_after_a_restart() {
    let mut scene = Scene::new();
    let command = scene.channel.run(ANA, "/jump move:4 over 2");
    command.repeat();
    scene.channel.shows("13 pegs");
    let said = scene.channel.mention(ANA, "6 over 5");
    scene.channel.shows("12 pegs");
    let undo = scene.channel.run(ANA, "/peg undo");
    scene.channel.shows("undid");
    for is_restarted in [false, true] {
        if is_restarted {
            scene.world.kill();
            scene.world.start();
        }
        undo.repeat();
        scene
            .world
            .discord
            .change(|state| state.dispatch(Some(SERVER), "MESSAGE_CREATE", &said));
        scene
            .channel
            .ask(ANA, "/peg board text:true")
            .says("13 pegs");
    }
    assert_eq!(
        [command.id, undo.id].map(|id| scene.world.discord.lock().requests_to(id)),
        [1, 1]
    );
    scene.ends_with(1);
}

#[test]
fn one_persons_flood_is_refused_and_others_play_on() {
    let scene = Scene::new();
    for (line, flood, burst) in [("/peg kit", 30, 15), ("/peg hint", 200, 90)] {
        let sent: Vec<_> = (0..flood).map(|_| scene.channel.run(BEN, line)).collect();
        let refused: Vec<bool> = sent
            .iter()
            .map(|sent| sent.private().content.contains("too fast"))
            .collect();
        assert!(
            !refused[..burst].contains(&true) && refused.contains(&true),
            "{line}"
        );
    }
    scene.channel.jump(ANA, "4 over 2");
    scene.ends_with(1);
}

#[test]
fn whatever_a_button_holds_gets_an_answer() {
    let scene = Scene::new();
    let board = scene.channel.board();
    let most = u64::MAX;
    let ids = [
        format!("1:b:{most}:1:0:undo"),
        format!("1:log:1:{most}"),
        format!("1:b:1:1:0:rewind:{most}"),
        format!("1:top:any:all:{most}"),
    ];
    for id in ids.iter().map(String::as_str).chain([
        "",
        "9:x",
        "1:b:2:1:0:jump:4:1",
        "1:b:1:1:0:jump:0:255",
        "1:b:1:1:0:pegs",
        "1:b:1:1:0:jumps:0",
    ]) {
        let aside = scene.channel.ask(ANA, "/peg help");
        let pressed = if id.starts_with("1:b") {
            &board
        } else {
            &aside
        };
        let data = serde_json::json!({ "component_type": 2, "custom_id": id });
        assert!(
            matches!(
                scene
                    .channel
                    .interact(ANA, 3, data, Some(pressed))
                    .response()
                    .0,
                4 | 7
            ),
            "{id}"
        );
    }
    scene.ends_with(0);
}

#[test]
fn killed_at_random_moments_it_loses_no_shown_jump_and_doubles_none() {
    let mut world = World::new();
    let mut random = fastrand::Rng::with_seed(6);
    let channels = [world.channel(), world.channel(), world.channel()];
    let key: Vec<[u8; 3]> = serde_json::from_str(&world.key(&["--board", "english"])).unwrap();
    channels
        .iter()
        .for_each(|channel| drop(channel.change(ANA, "/peg start board:english")));
    let mut stored = [0_u8; 3];
    for _ in 0..25 {
        for (index, channel) in channels.iter().enumerate() {
            let [from, over, _] = key[usize::from(stored[index])];
            let jump = format!("{from} over {over}");
            match index {
                0 => drop(channel.press(ANA, &jump)),
                1 => drop(channel.run(ANA, &format!("/jump move:{jump}"))),
                _ => drop(channel.mention(ANA, &jump)),
            }
        }
        std::thread::sleep(Duration::from_micros(random.u64(..30_000)));
        world.kill();
        world.start();
        for (channel, stored) in channels.iter().zip(&mut stored) {
            let before = *stored;
            *stored = world.count(&format!(
                "plays JOIN games ON id = game_id WHERE channel_id = {}",
                channel.id
            )) as u8;
            assert!((before..=before + 1).contains(stored));
            // A kill between posting a board and removing the last leaves two.
            // A press on each settles that.
            let boards = channel.public_messages(&world.discord.lock());
            for board in boards.into_iter().rev() {
                assert!(
                    !board.content.contains(&format!("· {} peg", 31 - *stored)),
                    "a shown jump was lost"
                );
                channel.press_on(&board, ANA, "Join").private();
            }
            assert_eq!(world.assert_board_is_true(channel), *stored);
        }
    }
    assert!(stored.iter().any(|&jumps| jumps > 0));
}
