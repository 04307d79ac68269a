//! A game of Discord's, opened in the browser.

use super::*;

fn bot_with_page() -> World {
    let mut world = World::without_bot();
    let mut command = world.command(&[]);
    command
        .env("ONEPEG_LISTEN", "127.0.0.1:0")
        .env("ONEPEG_PUBLIC_URL", "https://pegs.example.org/");
    world.launch(command);
    world
}

fn link_under(more: &Message, channel: &Channel, person: Person) -> String {
    let answer = channel.press_on(more, person, "Open in browser").private();
    answer
        .says("<https://pegs.example.org/#pass=")
        .content
        .split(['<', '>'])
        .nth(1)
        .unwrap()
        .into()
}

fn link(channel: &Channel, person: Person) -> String {
    link_under(&channel.more(person), channel, person)
}

fn open(world: &World, channel: &Channel, person: Person) -> Browser {
    world.site().newcomer().open(&link(channel, person))
}

#[test]
fn a_jump_on_either_side_shows_on_the_other_and_counts_for_the_server() {
    let world = bot_with_page();
    let channel = world.game(&[BEN]);
    let mut ana = open(&world, &channel, ANA);
    assert!(!ana.may("invite") && !ana.may("forget"));
    ana.is_refused("invite", "belongs to Discord");
    for (turn, jumps) in TRIANGLE_KEY.chunks(2).enumerate() {
        if turn % 2 == 0 {
            ana.sees(&format!("{} pegs left. Your turn", 14 - 2 * turn))
                .play(jumps);
        } else {
            channel.shows(&format!("· {} pegs", 14 - 2 * turn));
            channel.play(BEN, &jumps.join(", "));
        }
    }
    channel.shows("Solved by Ana and Ben.");
    channel.ask(CY, "/peg leaderboard").says("Ana").says("Ben");
    ana.does("nextPuzzle");
    channel.shows("from hole 2");
    channel.play(BEN, "7-2");
    ana.sees("Ben jumped 7 over 4 into 2");
}

#[test]
fn a_quick_player_costs_the_channel_a_few_edits() {
    let world = bot_with_page();
    let channel = world.game(&[]);
    let mut ana = open(&world, &channel, ANA);
    let began = std::time::Instant::now();
    ana.does(jump(4, 1));
    for _ in 0..50 {
        ana.does("undo");
        ana.does("redo");
    }
    ana.play(&TRIANGLE_KEY[1..]);
    channel.shows("Genius");
    let edits = world
        .discord
        .lock()
        .requests_to(format!("/channels/{}/messages", channel.id)) as u64;
    assert!(
        (1..=began.elapsed().as_secs() + 1).contains(&edits),
        "{edits}"
    );
}

#[test]
fn a_link_works_once_and_fetching_it_spends_nothing() {
    let world = bot_with_page();
    let channel = world.game(&[]);
    let link = link(&channel, ANA);
    assert_eq!(world.site().status("GET /"), 200);
    assert!(world.site().try_open(&link).is_err(), "it needs a cookie");
    let ana = world.site().newcomer().open(&link);
    assert!(
        world
            .site()
            .newcomer()
            .try_open(&link)
            .err()
            .unwrap()
            .contains("has been used")
    );
    assert_eq!(ana.state["fragment"], "discord");
    ana.site.open("").does(jump(4, 1));
    assert_eq!(ana.site.open("own").state["log"], json!([]));
    assert_eq!(
        world.count("passes WHERE (expires_at / 1000 - unixepoch() + 60) / 3600 = 12"),
        1
    );

    let unopened = self::link(&channel, BEN);
    assert_eq!(
        world.count("passes WHERE (expires_at / 1000 - unixepoch() + 50) / 60 = 10"),
        1
    );
    world.pass(Duration::from_mins(10));
    assert!(world.site().newcomer().try_open(&unopened).is_err());
}

#[test]
fn a_pass_ends_with_time_a_removal_forgetting_or_a_newer_link() {
    let world = bot_with_page();
    let endings: [&dyn Fn(&Channel); 4] = [
        &|_| world.pass(Duration::from_hours(12)),
        &|channel| drop(channel.change(ANA, "/peg remove player:Ben")),
        &|channel| drop(channel.confirm(BEN, "/peg forget", "forgotten")),
        &|channel| drop(link(channel, BEN)),
    ];
    for end in endings {
        let channel = world.game(&[BEN]);
        channel.play(ANA, "4-1 6-4");
        let mut ben = open(&world, &channel, BEN);
        end(&channel);
        let _ = ben.socket.send(ben.request(jump(1, 6)).to_string().into());
        assert!(ben.site.try_open("discord").is_err());
        while !ben.receive().is_null() {}
    }
    assert_eq!(world.count("plays"), 8);
}

#[test]
fn a_pass_gives_no_moderators_rights_and_no_later_game() {
    let world = bot_with_page();
    let channel = world.game(&[]);
    channel.play(ANA, "4-1");
    let mut max = open(&world, &channel, MANAGER);
    max.is_refused("undo", "with a seat");
    max.is_refused(choose("english", "17"), "still on");
    max.does("join");
    assert_eq!(max.state["seats"][1]["name"], "Max");
    channel.confirm(ANA, "/peg end", "Done");
    channel.change(MANAGER, "/peg start");
    max.sees("has ended").state["game"] = 2.into();
    max.state["revision"] = 1.into();
    max.is_refused(jump(4, 1), "had moved on");
}

#[test]
fn a_private_daily_opens_too_and_help_says_its_cost_first() {
    let world = bot_with_page();
    let channel = world.channel();
    world.set_noon(&channel);
    let own = channel.today(ANA);
    let mut ana = world
        .site()
        .newcomer()
        .open(&link_under(&own.ask("More"), &channel, ANA));
    assert_eq!(ana.confirm("hint")["type"], "done");
    ana.is_refused(choose("triangle", "1"), "keeps its puzzle");
    let solution = world.solution(&own.message);
    ana.play(&solution.iter().map(String::as_str).collect::<Vec<_>>());
    channel.ask(ANA, "/peg leaderboard by:today").says("★☆☆");
    assert!(channel.public_messages(&world.discord.lock()).is_empty());
}

#[test]
fn without_a_public_url_there_is_no_such_button() {
    assert!(
        World::new()
            .game(&[])
            .more(ANA)
            .control("Open in browser")
            .is_none()
    );
}

#[test]
fn the_channels_board_says_what_was_done_in_the_browser() {
    let world = bot_with_page();
    let channel = world.game(&[BEN, CY]);
    let mut ana = open(&world, &channel, ANA);
    ana.does(jump(4, 1));
    ana.does("undo");
    channel.shows("**Ana** undid 4 over 2");
    ana.does("skip");
    channel.shows("**Ana**'s turn was skipped");
    ana.confirm(json!({ "type": "remove", "player": 3 }));
    channel.shows("**Cy** was removed");
    ana.confirm("restart");
    channel.shows("Fresh start: attempt 2");
}

#[test]
fn a_puzzle_and_its_solution_go_from_the_page_to_discord_and_back() {
    let world = bot_with_page();
    let puzzle = pegs_on(Board::FRENCH, &[18, 19, 21], Some(19));
    let link = world.site().open(&puzzle.path()).ask("sendPuzzle")["link"].take();
    assert_eq!(link, format!("https://pegs.example.org{}", puzzle.path()));

    let channel = world.channel();
    channel
        .change(
            ANA,
            &format!("/peg start board:triangle pegs:{}", link.as_str().unwrap()),
        )
        .says("French");
    let send = |label| channel.press_on(&channel.more(ANA), ANA, label).private();
    send("Send puzzle").says(link.as_str().unwrap());
    channel.play(ANA, "18-20, 21-19");
    let sent = send("Send solution")
        .says("?moves=18-20,21-19")
        .content
        .clone();
    assert!(
        world
            .site()
            .text(path_of(&sent))
            .contains("Jump 2 of 2: 21 over 20 into 19")
    );
}
