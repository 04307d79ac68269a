//! One guest, from the first visit to being forgotten.

use super::*;

#[test]
fn a_visit_opens_a_triangle_and_stores_nothing_until_the_first_jump() {
    let world = World::serving(&[]);
    let (head, _) = world.site().fetch("GET /");
    assert!(head.starts_with("HTTP/1.1 200") && !head.contains("set-cookie"));
    let mut without_cookie = world.site().open("");
    assert_eq!(without_cookie.state["jumps"], json!([[4, 2, 1], [6, 3, 1]]));
    without_cookie.is_refused(jump(4, 1), "cookie");
    let mut ana = world.site().newcomer().open("");
    assert_eq!(
        ["games", "guests", "players"].map(|rows| world.count(rows)),
        [0; 3]
    );
    ana.does(jump(4, 1));
    assert_eq!(ana.site.open("").state["log"], json!(["4 over 2 into 1"]));
    assert_eq!(world.site().newcomer().open("").state["log"], json!([]));
}

#[test]
fn a_win_is_rated_recorded_and_followed_by_the_next_puzzle() {
    let world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.play(&TRIANGLE_KEY);
    let records = ana
        .sees("Genius! One peg is left, in hole 13")
        .next_of(&["records"]);
    assert_eq!(
        records["boards"][0],
        json!({ "board": "Triangle", "played": "1", "fewest": "1", "wins": "1", "stars": "2" })
    );
    ana.does("undo");
    ana.does("redo");
    ana.does("nextPuzzle");
    assert_eq!(ana.state["title"], "Triangle from hole 2");
    assert_eq!(ana.records()["boards"], records["boards"]);
}

#[test]
fn the_coach_hints_marks_the_winning_jumps_and_reviews() {
    let world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.does("hint");
    assert_eq!(
        ana.state["hint"],
        json!({ "peg": 4, "jump": null, "rings": null, "rewind": null })
    );
    ana.does("hint");
    ana.sees("Try 4 over 2 into 1").play(&TRIANGLE_KEY[..2]);
    let winning = ana.ask("solve")["winning"].clone();
    assert!(winning.as_array().unwrap().contains(&json!([1, 3, 6])));
    ana.does(jump(13, 6));
    assert!(!winning.as_array().unwrap().contains(&json!([13, 9, 6])));
    assert_eq!(ana.ask("solve")["winning"], json!([]));
    while let Some([from, _, to]) = ana.state["jumps"][0].as_array().map(Vec::as_slice) {
        ana.does(json!({ "type": "jump", "from": from, "to": to }));
    }
    let review = ana.ask("review");
    assert!(
        review["rewind"] == 2 && review["steps"][3]["arrows"][0].is_array(),
        "{review}"
    );
    assert_eq!(
        review["steps"][3]["pegs"], review["steps"][2]["pegs"],
        "the better jump is drawn where it was possible"
    );
    ana.does(json!({ "type": "rewind", "keep": 2 }));
    ana.sees("12 pegs left");
}

#[test]
fn what_would_lose_jumps_asks_first() {
    let world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.does(choose("english", "cross"));
    ana.does(jump(10, 8));
    assert_eq!(ana.confirm("restart")["type"], "done");
    ana.does(jump(10, 8));
    assert_eq!(ana.confirm(choose("triangle21", "5"))["type"], "done");
    assert_eq!(ana.state["title"], "21-hole triangle from hole 5");

    ana.is_refused(choose_at("/p/triangle-fzz00n"), "damaged");
    ana.does(choose_at("/daily"));
    ana.sees("Par is");
    assert_eq!(world.count("games WHERE NOT closed"), 1);
}

#[test]
fn levels_finishes_pegs_and_random_puzzles_can_be_chosen() {
    let world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.is_refused(choose_at("/level/73"), "1 to 72");
    ana.is_refused(choose_at("/boards"), "nothing at this address");
    ana.is_refused(choose_at("/daily/2025-01-06"), "nothing at this address");
    ana.is_refused(
        choose_at(&pegs_on(Board::HEXAGON, &[], None).path()),
        "No peg can jump",
    );
    ana.does(json!({ "type": "random", "board": "hexagon", "grade": "gentle" }));
    ana.sees("Par is");
    ana.does(choose_at(
        &pegs_on(Board::FRENCH, &[18, 19], Some(20)).path(),
    ));
    assert_eq!(ana.ask("solve")["winning"], json!([[18, 19, 20]]));
    ana.does(jump(19, 17));
    ana.sees("is in hole 17, and has to end in 20")
        .does(choose_at("/level/1"));
    assert_eq!(
        world
            .site()
            .status(&format!("GET {}/a4", ana.state["kit"].as_str().unwrap())),
        200
    );
    while let Some([from, _, to]) = ana.state["jumps"][0].as_array().map(Vec::as_slice) {
        ana.does(json!({ "type": "jump", "from": from, "to": to }));
    }
    assert!(
        ana.next_of(&["records"])["achievements"]
            .to_string()
            .contains("1 of 72")
    );
    ana.does("nextPuzzle");
    assert_eq!(ana.state["title"], "Level 2");
}

#[test]
fn a_double_tap_and_a_second_tab_double_nothing() {
    let world = World::serving(&[]);
    let mut first = world.site().newcomer().open("");
    let mut second = first.site.open("");
    let tap = first.request(jump(4, 1));
    first.send(&tap);
    first.send(&tap);
    assert_eq!(
        [first.answer(), first.answer()].map(|answer| answer["type"].clone()),
        ["done", "refusal"]
    );
    second.is_refused(jump(6, 1), "had moved on");
    assert_eq!(second.state["pegs"], first.state["pegs"]);
    second.does(jump(6, 4));
    first
        .sees("6 over 5 into 4")
        .is_refused(jump(4, 1), "nothing to jump over in 2");
    assert_eq!([world.count("games"), world.count("plays")], [1, 2]);
}

#[test]
fn a_killed_server_keeps_every_jump_that_it_showed() {
    let mut world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.play(&TRIANGLE_KEY[..5]);
    world.kill();
    world.serve(&[]);
    let mut again = world.site().with("cookie", ana.site.cookie()).open("");
    assert_eq!(again.state["log"], ana.state["log"]);
    again.play(&TRIANGLE_KEY[5..]);
    again.sees("Genius");
}

#[test]
fn abandoned_tables_and_absent_guests_are_erased() {
    let world = World::serving(&[]);
    let [mut idle, mut busy] = [(); 2].map(|()| world.site().newcomer().open(""));
    idle.play(&TRIANGLE_KEY);
    busy.does(jump(4, 1));
    world.sql("UPDATE games SET touched_at = touched_at - 91 * 86400000 WHERE id = 1");
    world.wait_for_count("games", 1);
    assert_eq!(
        idle.site.open("").next_of(&["records"])["boards"][0]["wins"],
        "1"
    );
    world.sql(
        "UPDATE guests SET seen_at = seen_at - 367 * 86400000
        WHERE user_id = (SELECT user_id FROM players WHERE id = 1)",
    );
    world.wait_for_count("guests", 1);
    assert_eq!(world.count("results"), 0);
    busy.does("undo");
}

#[test]
fn whatever_a_new_browser_asks_first_its_next_jump_is_made() {
    let world = World::serving(&[]);
    for first in ["solve", "invite", "hint", "undo"] {
        let mut page = world.site().newcomer().open("");
        page.ask(first);
        page.does(jump(4, 1));
    }
}

#[test]
fn a_jump_does_not_wait_for_its_own_pages_solve_table() {
    let world = World::serving(&[]);
    let mut page = world.site().newcomer().open("");
    page.does(choose("french", "1"));
    // In a test the solver has ten minutes, and this table would take them all.
    page.does(jump(11, 1));
    page.send(&page.request("solve"));
    page.send(&page.request("undo"));
    assert_eq!(
        [page.answer()["type"].take(), page.answer()["type"].take()],
        ["dropped", "done"]
    );
}

#[test]
fn a_hint_that_names_its_stage_can_be_sent_twice() {
    let world = World::serving(&[]);
    let mut page = world.site().newcomer().open("");
    for _ in 0..2 {
        page.does(json!({ "type": "hint", "showsJump": false }));
    }
    assert_eq!(
        page.state["hint"],
        json!({ "peg": 4, "jump": null, "rings": null, "rewind": null })
    );
}

#[test]
fn a_lost_games_table_offers_rewind_and_its_review_shows_both_jumps_where_they_can_be_made() {
    let world = World::serving(&[]);
    let mut page = world.site().newcomer().open("");
    assert!(page.ask("solve")["rewind"].is_null());
    let dead_end = [
        [4, 1],
        [9, 2],
        [1, 4],
        [7, 2],
        [12, 5],
        [3, 8],
        [10, 3],
        [14, 12],
        [11, 13],
        [13, 4],
        [4, 1],
        [1, 6],
    ];
    for [from, to] in &dead_end[..11] {
        page.does(jump(*from, *to));
    }
    let rewind = page.ask("solve")["rewind"].take();
    page.does(jump(1, 6));
    let review = page.ask("review");
    assert!(rewind.is_u64() && rewind == review["rewind"]);
    let slips = review["steps"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|step| step["slip"].is_array());
    let is_legal = |step: &serde_json::Value, jump: &serde_json::Value| {
        let has_peg = |end: usize| step["pegs"].as_array().unwrap().contains(&jump[end]);
        [0, 1, 2].map(has_peg) == [true, true, false]
    };
    assert!(
        slips.clone().count() > 0
            && slips
                .clone()
                .all(|step| is_legal(step, &step["slip"]) && is_legal(step, &step["arrows"][0]))
    );
}

#[test]
fn every_page_gets_its_records_when_more_come_at_once_than_the_queue_takes() {
    let world = World::serving(&[("ONEPEG_TRUSTED_PROXY", "127.0.0.1")]);
    let ana = world.site().newcomer();
    ana.open("").play(&TRIANGLE_KEY);
    // A long history makes each reading slow enough for the queue to fill.
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
         INSERT INTO credits (player_id, game_id, attempt, result_id, board, start_pegs, pegs_left, assisted, finished_at)
         SELECT 1, i, 1, 1, 'triangle', 32766, 2, 0, 0 FROM n",
    );
    let hello = |number: u32| {
        let mut socket = ana
            .with("x-forwarded-for", &format!("192.0.2.{}", number % 8))
            .connect()
            .unwrap();
        socket.send(r#"{"fragment":""}"#.into()).unwrap();
        socket
    };
    for mut socket in (0..290).map(hello).collect::<Vec<_>>() {
        while !socket
            .read()
            .unwrap()
            .to_string()
            .contains(r#""played":"5,000""#)
        {}
    }
}
