//! From one puzzle to the next, and a second table.

use super::*;

const TEAM: [Person; 4] = [ANA, BEN, CY, DEE];

/// Taps the best line, each jump by whoever the board says is to move.
fn solve_by_taps(world: &World, channel: &Channel, title: &str, start: &[&str]) -> Message {
    let mut board = channel.shows(title);
    for [from, over, _] in serde_json::from_str::<Vec<[u8; 3]>>(&world.key(start)).unwrap() {
        let is_to_move = |person: &Person| {
            board
                .content
                .contains(&format!("**{}** to move", person.name))
        };
        board = channel.jump(
            TEAM.into_iter().find(is_to_move).unwrap(),
            &format!("{from} over {over}"),
        );
    }
    board
}

#[test]
fn four_players_go_through_three_puzzles_with_nothing_but_taps() {
    let world = World::new();
    let channel = world.game(&TEAM[1..]);
    let first = solve_by_taps(&world, &channel, "from hole 1", &[]);
    channel
        .press(EVE, "Next puzzle")
        .private()
        .says("frees up <t:");
    let taps = [DEE, CY].map(|person| channel.press_on(&first, person, "Next puzzle"));
    taps.iter().for_each(|tap| assert!(tap.response().0 > 0));
    channel.shows("from hole 2").says("**Ben** to move");
    solve_by_taps(&world, &channel, "from hole 2", &["--empty", "2"])
        .says("Solved by Ana, Ben, Cy and Dee.");

    let boards = channel.press(CY, "Choose puzzle").private();
    let holes = channel
        .press_on(&boards, CY, "English board")
        .updated("Which hole");
    channel.press_on(&holes, CY, "Hole 17").updated("set up");
    solve_by_taps(
        &world,
        &channel,
        "English board from hole 17",
        &["--board", "english"],
    )
    .says("Master alchemist");
    assert_eq!(
        [
            world.count("games"),
            world.count("credits WHERE pegs_left = 1 AND NOT assisted")
        ],
        [3, 12]
    );
    assert!(
        world.discord.lock().messages[&first.id]
            .says("Genius")
            .components
            .is_empty()
    );
}

#[test]
fn the_next_puzzle_keeps_the_settings_and_helpers_and_only_the_host_chooses_in_play() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start seats:2 minutes:0 hints:false");
    channel.change(BEN, "/peg join");
    channel.change(ANA, "/peg helper user:Dee");
    assert!(channel.more(BEN).control("Choose puzzle").is_none());
    let boards = channel
        .press_on(&channel.more(ANA), ANA, "Choose puzzle")
        .updated("Which board");
    let figures = channel
        .press_on(&boards, ANA, "Classic figures")
        .updated("Which figure");
    channel.press_on(&figures, ANA, "Plus, 9 pegs");
    assert!(
        channel
            .shows("the plus")
            .says("No timer")
            .says("helped by Dee")
            .control("Join")
            .is_none()
    );
    channel.ask(BEN, "/peg solve").says("without hints");

    channel.jump(DEE, "10 over 5");
    assert!(channel.more(ANA).control("Choose puzzle").is_none());
}

#[test]
fn a_full_table_offers_a_new_one_in_a_thread_or_says_how() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start figure:plus seats:1 minutes:0");
    let full = channel.ask(BEN, "/peg join");
    let taps = [(); 2].map(|()| channel.press_on(&full, BEN, "New table"));
    let told = taps[0].updated("ready");
    taps[1].private().says("too fast");
    let threads = world.discord.lock().threads.clone();
    told.says(&format!("<#{}>", threads[0]));
    let thread = Channel {
        id: threads[0],
        kind: ChannelKind::Thread,
        ..channel.clone()
    };
    thread.shows("the plus").says("No timer");
    thread.jump(BEN, "10 over 5");
    thread
        .press_on(&thread.ask(CY, "/peg start"), CY, "New table")
        .updated("Open one yourself");

    world
        .discord
        .change(|state| state.app_permissions &= !(1 << 35));
    channel
        .press_on(&channel.ask(DEE, "/peg start"), DEE, "New table")
        .updated("Create Public Threads");
    assert_eq!(world.discord.lock().threads.len(), 1);
}

fn latest_thread(world: &World, first: &Channel) -> Channel {
    Channel {
        id: *world.discord.lock().threads.last().unwrap(),
        kind: ChannelKind::Thread,
        ..first.clone()
    }
}

#[test]
fn a_pupils_new_table_keeps_the_teacher_as_its_host() {
    let world = World::new();
    for (pupil, options, refusal) in [
        (BEN, "host_only:true", "Only the host"),
        (CY, "hints:false", "without hints"),
    ] {
        let channel = world.channel();
        channel.change(ANA, &format!("/peg start {options}"));
        channel
            .press_on(&channel.more(pupil), pupil, "New table")
            .updated("same host");
        let thread = latest_thread(&world, &channel);
        channel.reads(&format!("<#{}>", thread.id));
        thread
            .more(pupil)
            .says(&format!("Team: Ana (host), {}", pupil.name));
        for help in ["/peg key", "/peg solve"] {
            thread.ask(pupil, help).says(refusal);
        }
        thread.jump(pupil, "4 over 2");
        thread.ask(ANA, "/peg key");
    }
    assert_eq!(world.count("marks"), 0);
}

#[test]
fn a_teacher_opens_seven_tables_at_once_and_the_class_gets_a_link_to_each() {
    let world = World::new();
    let channel = world.channel();
    channel.change(ANA, "/peg start hints:false");
    let mut offer = channel.more(ANA);
    for opened in 1..=7 {
        let press = channel.press_on(&offer, ANA, "New table");
        world.discord.wait_for("the thread", |state| {
            (state.threads.len() == opened).then_some(())
        });
        let thread = latest_thread(&world, &channel);
        offer = press.updated(&format!("<#{}>", thread.id));
        channel.reads(&format!("<#{}>", thread.id));
        thread.shows("Nobody is seated");
    }
    channel
        .press_on(&offer, ANA, "New table")
        .private()
        .says("too fast");
}

#[test]
fn new_table_works_among_announcements_and_blames_no_permission_where_there_are_no_threads() {
    let world = World::new();
    for (person, kind, outcome) in [
        (BEN, ChannelKind::Announcements, "ready in"),
        (CY, ChannelKind::Voice, "has no threads"),
        (DEE, ChannelKind::Thread, "has no threads"),
    ] {
        let channel = Channel {
            kind,
            ..world.channel()
        };
        channel.change(ANA, "/peg start");
        let told = channel
            .press_on(&channel.more(person), person, "New table")
            .updated(outcome);
        assert!(!told.content.contains("permission"));
    }
}
