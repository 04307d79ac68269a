//! What those who wait can do.

use super::*;

fn requests(world: &World) -> u64 {
    world.discord.lock().request_count
}

#[test]
fn a_jump_out_of_turn_is_suggested_agreed_replaced_and_withdrawn() {
    let world = World::new();
    let channel = world.game(&[BEN, CY, DEE]);
    let before = requests(&world);
    channel
        .press(BEN, "6 over 3")
        .updated("Ben suggests 6 over 3");
    assert_eq!(requests(&world), before + 1);
    channel
        .ask(CY, "/jump move:4 over 2")
        .says("You suggested 4 over 2");
    channel.shows("Cy suggests 4 over 2");
    channel.mention(DEE, "4-1");
    let board = channel.shows("Cy and Dee suggest 4 over 2");
    assert_eq!(board.jumps(), ["4 over 2", "6 over 3"]);
    assert!(board.pinged.is_empty());
    channel
        .press(BEN, "4 over 2")
        .updated("Ben, Cy and Dee suggest 4 over 2");
    channel
        .press(CY, "4 over 2")
        .updated("Ben and Dee suggest 4 over 2");
    assert_eq!(world.count("plays"), 0);

    // The board from before all that still works.
    let played = channel
        .press_on(&board, ANA, "4 over 2")
        .updated("Last jump");
    assert!(!played.content.contains("suggest"));
    assert_eq!(world.count("participants WHERE suggested_from NOT NULL"), 0);
}

#[test]
fn a_bad_suggestion_is_refused_with_its_cause() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    channel
        .ask(BEN, "/jump move:5 over 2")
        .says("would land off the board");
    channel
        .ask(BEN, "/jump move:4-1 6-4")
        .says("one jump, not several");
    let outsider = channel.press(CY, "4 over 2").private();
    assert_eq!(outsider.labels(), ["Join", "New table"]);
    let old = channel.board();
    channel.jump(ANA, "4 over 2");
    channel
        .press_on(&old, BEN, "6 over 3")
        .private()
        .says("moved on");
    assert_eq!(world.count("participants WHERE suggested_from NOT NULL"), 0);
    world.assert_board_is_true(&channel);
}

#[test]
fn typed_advice_that_crosses_the_movers_jump_is_not_played() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    channel.jump(ANA, "4 over 2");
    // While one board is on its way the next cannot be sent, so Ben has not seen that his turn has come.
    world.inject("POST", "/callback", 1, Effect::Hold);
    channel.press(BEN, "6 over 5");
    world.wait_for_count("participants WHERE suggested_from NOT NULL", 1);
    channel.mention(ANA, "11 over 7");
    world.wait_for_count("plays", 2);
    channel.mention(BEN, "9 over 5");
    channel.mention(ANA, "help");
    channel.reads("begins a game");
    world.discord.change(|state| state.is_holding = false);
    channel.reads("moved on");
    assert_eq!(world.assert_board_is_true(&channel), 2);
    assert_eq!(world.count("participants WHERE suggested_from NOT NULL"), 0);
    channel.play(BEN, "9 over 5").says("by Ben");
}

#[test]
fn a_suggestion_leaves_the_peg_up_and_the_timers_running() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    channel.pick_up(ANA, 4).updated("picked up");
    let timers = || {
        world
            .database()
            .query_row(
                "SELECT idle_since, touched_at, clock_millis, revision FROM games",
                (),
                |row| <(i64, i64, i64, i64)>::try_from(row),
            )
            .unwrap()
    };
    let before = timers();
    world.pass(Duration::from_secs(30));
    let landings = channel.pick_up(BEN, 6).private();
    channel
        .press_on(&landings, BEN, "6 over 3")
        .updated("You suggested");
    let board = channel.shows("Ben suggests 6 over 3");
    assert_eq!(board.labels()[..3], ["6 over 3", "4 ↗ 1", "Put down"]);
    assert!(board.alt_text().contains("Peg 4 is picked up"));
    assert_eq!(timers(), before);
    channel.press_on(&channel.more(ANA), ANA, "Peg 6");
    channel.board_where("the other peg", |board| {
        board.alt_text().contains("Peg 6 is picked up")
    });
}

#[test]
fn a_waiting_players_hint_marks_them_alone_and_their_suggestion_nobody() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.game(&[BEN]);
    let peg = channel.press(BEN, "Hint").private();
    let jump = channel
        .press_on(peg.says("Move peg"), BEN, "Hint")
        .private();
    let hinted = &jump.says("Try ").jumps()[0];
    channel
        .press_on(&jump, BEN, hinted)
        .updated("You suggested");
    assert!(!channel.shows("Ben suggests").content.contains('💡'));
    channel.jump(ANA, hinted);
    assert_eq!(
        [world.count("marks"), world.count("plays WHERE assisted")],
        [1, 0]
    );

    channel.press(BEN, "Hint").private();
    channel.press(ANA, "Hint").private().says("Move peg");
}

#[test]
fn a_text_board_reads_suggestions_out_and_makes_them() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let words = channel.ask(BEN, "/peg board text:true");
    let words = channel
        .press_on(&words, BEN, "6 over 3")
        .updated("Ben suggests 6 over 3");
    assert_eq!(words.labels()[0], "6 over 3");
    channel.shows("Ben suggests 6 over 3");
}

#[test]
fn a_flood_of_suggestions_is_throttled_and_the_mover_plays_on() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    for _ in 0..20 {
        assert_eq!(channel.press(BEN, "6 over 3").response().0, 7);
    }
    channel.press(BEN, "6 over 3").private().says("too fast");
    channel.jump(ANA, "4 over 2");
}

#[test]
fn three_suggestions_by_the_longest_names_fit_a_phone() {
    let world = World::new();
    let mut random = fastrand::Rng::with_seed(5);
    for board in [
        "triangle",
        "triangle21",
        "english",
        "triangle28",
        "hexagon",
        "french",
    ] {
        let channel = world.channel();
        let name = "Maximiliane Wolkenstein-Trostbur";
        let players: Vec<Person> = (0..4)
            .map(|seat| Person::new(channel.id % 100_000 * 10 + seat, name))
            .collect();
        channel.change(players[0], &format!("/peg start board:{board}"));
        for &player in &players[1..] {
            channel.change(player, "/peg join");
        }
        for played in 0..8 {
            let jumps = channel.board().jumps();
            for waiting in 1..4 {
                let jump = random.choice(&jumps).unwrap();
                let shown = channel
                    .press(players[(played / 2 + waiting) % 4], jump)
                    .updated("suggest");
                assert!(
                    phone::height(&shown) <= phone::HEIGHT,
                    "{} {shown:?}",
                    phone::height(&shown)
                );
                assert_eq!(shown.components[0]["components"][0]["style"], 3);
            }
            let shown = channel.board();
            if channel
                .jump(players[played / 2], &shown.jumps()[0])
                .jumps()
                .is_empty()
            {
                break;
            }
        }
    }
}
