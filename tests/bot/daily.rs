//! The daily puzzle: private boards, results, the announcement, and playing it together.

use serde_json::json;

use super::*;

fn at_noon() -> (World, Channel) {
    let world = World::new();
    let channel = world.channel();
    world.set_noon(&channel);
    (world, channel)
}

fn public(channel: &Channel) -> Vec<Message> {
    channel.public_messages(&channel.discord.lock())
}

#[test]
fn thirty_people_solve_it_at_once_beside_a_shared_game_and_the_channel_sees_no_jump() {
    let world = World::new();
    let channel = world.game(&[BEN]);
    let announcement = world.announce(&channel);
    let solution = world.solution(&announcement);
    world.confirm_help(&[Person::new(100, "")]);

    std::thread::scope(|scope| {
        for number in 0..30 {
            let (channel, announcement, solution) = (&channel, &announcement, &solution);
            scope.spawn(move || {
                let person = Person::new(100 + number, "Someone");
                let mut board = channel.own_board(
                    person,
                    channel.press_on(announcement, person, "Play").private(),
                );
                for _ in 0..number % 10 {
                    board.press(&solution[0]);
                    board.press("Undo");
                }
                board
                    .play(solution)
                    .says("Well done!")
                    .says("Daily streak: 1 day");
                assert!(board.ask("Review").says("**Review**").files.len() == 1);
                board.ask("Share").says("onepeg 20");
            });
        }
        channel.jump(ANA, "4 over 2");
    });

    let results = channel
        .press_on(&announcement, Person::new(102, "Someone"), "Results")
        .private();
    results
        .says("`#1` **Someone** · ★★☆, no take-backs")
        .says("`#4` **Someone** · ★★☆, 1 take-back\n")
        .says("Your rank: 7 of 30");
    channel.press_on(&results, ANA, "Show everyone");
    assert!(channel.reads("**Results**").pinged.is_empty());

    let shared = channel.shows("Last jump: 4 over 2");
    let others: Vec<_> = public(&channel)
        .into_iter()
        .filter(|message| message.id != shared.id)
        .collect();
    assert_eq!(others.len(), 1 + 30 + 1);
    for message in others {
        assert!(
            !message.content.contains(" over ") && message.jumps().is_empty(),
            "{message:?}"
        );
        assert!(message.files.is_empty() || message.alt_text() == announcement.alt_text());
    }
    assert_eq!(
        world.discord.lock().requests_to("PATCH /api/v10/channels"),
        0
    );
}

#[test]
fn a_dismissed_board_a_restart_another_device_and_a_late_press_all_find_the_same_position() {
    let (mut world, channel) = at_noon();
    let mut phone = channel.today(ANA);
    let solution = world.solution(&phone.message);
    let after_one = phone.press(&solution[0]).alt_text().to_owned();
    world
        .discord
        .change(|state| state.remove_message(phone.message.id));
    world.kill();
    world.start();

    let mut laptop = channel.today(ANA);
    let mut tablet = world.channel().today(ANA);
    assert_eq!(
        [laptop.message.alt_text(), tablet.message.alt_text()],
        [&after_one; 2]
    );
    world.advance(Duration::from_secs(20 * 60));
    let after_two = laptop.press(&solution[1]).alt_text().to_owned();
    assert_eq!(
        tablet.press("Undo").says("had moved on").alt_text(),
        after_two
    );

    world.sql(
        "INSERT INTO notices (kind, game_id, due_at, expires_at) VALUES ('redraw', 1, 0, 5e12)",
    );
    world.wait_for_count("notices", 0);
    assert_eq!(world.count("games"), 1);
    assert_eq!(world.discord.lock().requests_to("/channels/"), 0);
    let stranger = channel.press_on(&laptop.message, MANAGER, "Undo").private();
    assert!(stranger.says("no game here").files.is_empty());
}

#[test]
fn a_share_is_posted_once_and_shows_where_they_turned_back() {
    let (world, channel) = at_noon();
    let mut board = channel.today(Person {
        name: "*Ana*",
        ..ANA
    });
    let solution = world.solution(&board.message);
    board.play(&solution[..2]);
    let question = channel
        .press_on(&board.ask("More"), ANA, "Restart")
        .private();
    let mut board = channel.own_board(board.person, question.says("adds 2 take-backs").clone());
    board.press("Confirm").says("2 take-backs");
    board.play(&solution[..4]);
    board.press("Undo");
    board.play(&solution[3..]);

    let line = format!(
        "★★☆, 3 take-backs · streak 1 🟨🟨🟩🟨{}",
        "🟩".repeat(solution.len() - 4)
    );
    for _ in 0..2 {
        board.ask("Share").says(&format!("{line}\n```"));
    }
    let [posted] = &public(&channel)[..] else {
        panic!("{:?}", public(&channel))
    };
    assert!(
        posted.says("\\*Ana\\*").content.ends_with(&line) && posted.content.lines().count() == 1
    );

    board.press("Undo");
    board
        .play(&solution[solution.len() - 1..])
        .says("Your entry: ★★☆, 3 take-backs.");
    let export = channel.ask(MANAGER, "/peg-admin export");
    assert!(
        String::from_utf8_lossy(&export.files[0].bytes).contains(",,true,3,,true,,,2,english-")
    );
}

#[test]
fn a_typed_jump_goes_to_the_private_board_unless_its_owner_has_a_seat() {
    let (world, channel) = at_noon();
    channel.change(ANA, "/peg start");
    let solution = world.solution(&channel.today(BEN).message);
    channel.today(ANA);

    assert!(
        channel
            .suggestions(BEN, "/jump move:")
            .iter()
            .any(|jump| jump.starts_with(&solution[0]))
    );
    channel
        .ask(BEN, &format!("/jump move:{}", solution[0]))
        .says("your own board")
        .says("Daily puzzle");
    channel
        .ask(BEN, "/jump move:1 over 1")
        .says("Your own board");
    channel.ask(BEN, "/peg undo").says("1 take-back");
    world
        .channel()
        .ask(BEN, "/jump move:4-1")
        .says("no game here");
    channel.play(ANA, "4 over 2").says("Triangle");
    channel.mention(BEN, &solution[0]);
    channel.reads("not your turn");
}

#[test]
fn help_on_a_daily_that_can_rank_asks_first_and_ranks_after_those_without() {
    let (world, channel) = at_noon();
    world.confirm_help(&[ANA]);
    let question = channel.today(ANA).ask("Hint");
    let mut board = channel.own_board(ANA, question.says("one star at most").clone());
    board.press("Confirm").says("Move peg");
    board.press("Hint").says("Try ");
    let solution = world.solution(&board.message);
    board.play(&solution).says("★☆☆, no take-backs");

    let mut board = channel.today(BEN);
    board.press(&solution[0]);
    board.press("Undo");
    board.play(&solution);
    channel
        .ask(CY, "/peg leaderboard by:today")
        .says("`#1` **Ben**")
        .says("`#2` **Ana**");
    channel
        .ask(CY, "/peg leaderboard by:streaks")
        .says("`#1` **Ana** · 1 day")
        .says("`#1` **Ben** · 1 day");
    channel
        .ask(CY, "/peg leaderboard by:today board:english")
        .says("Leave it out");
    assert!(public(&channel).is_empty());

    channel.press_on(
        &channel.ask(CY, "/peg stats player:Ana"),
        CY,
        "Show everyone",
    );
    channel
        .reads("**Stats** · Ana")
        .says("Longest streak: 1 day");
}

#[test]
fn an_earlier_date_is_practice_and_a_later_or_doubtful_one_is_refused() {
    let (world, channel) = at_noon();
    world.confirm_help(&[ANA]);
    channel.ask(ANA, "/peg me text:true");
    assert!(
        channel
            .ask(ANA, "/peg today")
            .says("Legal jumps")
            .files
            .is_empty()
    );
    channel.ask(ANA, "/peg me text:false");

    let mut board = channel.own_board(ANA, channel.ask(ANA, "/peg today date:Jan 6th, 2025"));
    let solution = world.solution(board.message.says("6 January").says("Practice"));
    board.press("Hint").says("Move peg");
    board.play(&solution).says("Practice");
    assert_eq!(world.count("credits"), 0);
    for (date, cause) in [
        ("tomorrow", "in the future"),
        ("9999-12-31", "in the future"),
        ("01/02/2025", "could be"),
        ("2025-02-30", "no day"),
        ("@everyone", "\\@everyone"),
    ] {
        channel
            .ask(ANA, &format!("/peg today date:{date}"))
            .says(cause);
    }
    assert_eq!(world.count("games"), 2);
}

#[test]
fn the_announcement_comes_once_and_keeps_count() {
    let mut world = World::new();
    let channel = world.channel();
    let announcement = world.announce(&channel);
    world.wait_for_count("notices", 0);
    world.kill();
    world.start();

    let undated = json!({ "component_type": 2, "custom_id": "1:daily" });
    channel
        .interact(ANA, 3, undated, Some(&announcement))
        .private()
        .says("today's puzzle");
    let board = channel.press_on(&announcement, ANA, "Play").private();
    assert_eq!(
        board.alt_text(),
        announcement.says("Nobody has solved it").alt_text()
    );
    channel
        .own_board(ANA, board)
        .play(&world.solution(&announcement));
    world.pass(Duration::from_mins(1));
    let counted = channel.reads("Solved by 1 player");
    assert_eq!(
        (counted.id, counted.alt_text()),
        (announcement.id, announcement.alt_text())
    );

    world
        .discord
        .change(|state| state.remove_message(announcement.id));
    channel.today(BEN).play(&world.solution(&announcement));
    world.pass(Duration::from_mins(1));
    world.wait_for_count("announcements", 0);
    assert!(public(&channel).is_empty());
}

#[test]
fn the_shared_daily_is_the_teams_secret_and_counts_as_help_for_their_own() {
    let (world, channel) = at_noon();
    world.confirm_help(&[ANA]);
    let solution = world.solution(channel.daily_together(ANA).says("as assisted"));
    channel.change(ANA, "/peg helper user:Dee");
    channel.change(ANA, "/peg helper user:Cy");
    channel.confirm(CY, &format!("/jump move:{}", solution[0]), "Done");
    channel
        .play(CY, &solution[1..].join(", "))
        .says("Solved by Ana")
        .says("Ana: 1 day · this server: 1 day");

    channel.ask(BEN, "/peg log").says("No spoilers");
    assert!(
        !channel
            .ask(BEN, "/peg board text:true")
            .content
            .contains(&solution[0])
    );
    channel.ask(ANA, "/peg log").says(&solution[0]);
    assert!(
        channel
            .ask(ANA, "/peg review")
            .says("**Review**")
            .labels()
            .is_empty()
    );
    assert!(channel.ask(ANA, "/peg key").labels().is_empty());
    channel
        .ask(BEN, "/peg leaderboard by:today")
        .says("has no entries");
    channel.today(CY).play(&solution).says("★☆☆");
    channel.today(DEE).play(&solution).says("★★☆");

    world.sql("UPDATE games SET daily = '2025-01-06' WHERE owner_id IS NULL");
    channel.ask(BEN, "/peg log").says(&solution[0]);
}

#[test]
fn a_server_can_keep_the_daily_private() {
    let world = World::new();
    let channel = world.channel();
    let settings = channel.ask(MANAGER, "/peg-admin settings daily_channel:7");
    channel
        .press_on(&settings, ANA, "Make the daily solo only")
        .private()
        .says("Manage Server");
    channel
        .press_on(&settings, MANAGER, "Make the daily solo only")
        .updated("together: off");
    channel.ask(ANA, "/peg daily").says("Only you see");
    channel.ask(MANAGER, "/peg-admin settings daily_together:true");
    channel.daily_together(ANA);
}

#[test]
fn a_player_is_warned_where_the_daily_meets_a_shared_game() {
    let world = World::new();
    let channel = world.channel();
    world.set_noon(&channel);
    channel.daily_together(ANA);
    channel.today(ANA).message.says("Use the buttons");
    channel.today(BEN).message.says("Only you see this board");
    channel.confirm(BEN, "/peg join", "joined");
}

#[test]
fn an_announcement_that_takes_no_edit_for_now_is_counted_later() {
    let world = World::new();
    let channel = world.channel();
    let announcement = world.announce(&channel);
    world.inject("PATCH", announcement.id, 1, Effect::Error(429, 30046));
    let mut board = channel.today(ANA);
    let solution = world.solution(&board.message);
    board.play(&solution);
    world.pass(Duration::from_mins(1));
    world.wait_for_count("announcements WHERE solvers < 0", 1);
    // The route rests for a few real seconds after a 429, and a try in that time is put off again.
    stand_in::eventually("a second try", || {
        world.pass(Duration::from_mins(1));
        std::thread::sleep(Duration::from_secs(1));
        (world.discord.lock().requests_to(announcement.id) == 2).then_some(())
    });
    channel.reads("Solved by 1");
}
