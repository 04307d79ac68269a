//! Nothing that a guest opens ends something else.

use super::*;

#[test]
fn a_free_game_the_daily_a_level_and_a_sent_puzzle_each_keep_their_place() {
    let world = World::serving(&[]);
    let site = world.site().newcomer();
    let english = start_of("english", "17").path();
    let paths = [&english, "/#own", "/daily", "/level/21", "/level/22"];
    let mut tabs = paths.map(|path| site.open(path));
    assert_eq!(world.count("guests"), 0);
    tabs.iter_mut().for_each(make_first_jump);

    for (path, tab) in paths.iter().zip(&tabs) {
        let again = site.open(path);
        assert_eq!(
            [&again.state["game"], &again.state["pegs"]],
            [&tab.state["game"], &tab.state["pegs"]]
        );
        assert_eq!(again.state["log"].as_array().unwrap().len(), 1, "{path}");
    }
    assert_eq!(site.open("/").state["game"], tabs[1].state["game"]);
    world.pass(Duration::from_secs(1));
    make_first_jump(&mut tabs[0]);
    assert_eq!(site.open("/").state["path"], english);
}

#[test]
fn two_tabs_of_one_level_keep_step() {
    let world = World::serving(&[]);
    let site = world.site().newcomer();
    site.open("/level/2").does("hint");
    let [mut first, mut second] = [(); 2].map(|()| site.open("/level/21"));
    solve(&mut first);
    second.sees("Solved");
}

#[test]
fn a_solved_level_stays_for_a_reload_and_starts_afresh_from_its_link() {
    let world = World::serving(&[]);
    let mut page = world.site().newcomer().open("/level/1");
    solve(&mut page);
    assert_eq!(page.reloaded().state["stars"], 3);
    assert_eq!(page.follows("nextPuzzle").state["path"], "/level/2");

    let mut again = page.site.open("/level/1");
    assert_eq!(again.state["stars"], 0);
    again.does("hint");
    solve(&mut again);
    assert_eq!(
        (&again.state["stars"], &again.records()["levels"][0]),
        (&json!(1), &json!(3))
    );
}

#[test]
fn next_puzzle_gives_more_of_what_is_played() {
    let world = World::serving(&[]);
    let site = world.site().newcomer();
    let mut random = site
        .open("/boards/hexagon")
        .follows(json!({ "type": "findRandom", "board": "hexagon", "grade": "medium" }));
    let mut figure = site.open(&start_of("english", "cross").path());
    let mut whole = site.open(&start_of("triangle", "1").path());
    for (page, title) in [
        (&mut random, "Hexagon, 9 pegs"),
        (&mut figure, "English board, the plus"),
        (&mut whole, "Triangle from hole 2"),
    ] {
        solve(page);
        let next = page.follows("nextPuzzle");
        assert!(
            next.state["title"] == title && next.state["path"] != page.state["path"],
            "{}",
            next.state
        );
    }
    assert_eq!(whole.records()["boards"][0]["wins"], "1");
}

#[test]
fn a_host_plays_alone_without_leaving_and_finds_every_table_again() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, _) = table(&world.site());
    assert!(ana.may("playAlone") && ana.state["isAlone"] == false);
    let mut alone = ana.site.open("/#own");
    alone.does(jump(6, 1));

    let mut level = ana.site.open("/level/21");
    let mut second_table = level.follows("invite");
    assert_eq!(second_table.state["title"], "Level 21");
    world.site().join(&second_table.link(), "Cy");

    let games = level.records()["games"].take();
    let notes: Vec<&Value> = games
        .as_array()
        .unwrap()
        .iter()
        .map(|game| &game["note"])
        .collect();
    assert_eq!(notes, ["With Cy", "13 pegs left.", "With Ben"]);
    ana = ana.site.open(games[2]["path"].as_str().unwrap());
    ana.does(jump(4, 1));
    ben.sees("13 pegs");
}

#[test]
fn a_class_without_cookies_opens_one_link_and_each_gets_a_board() {
    let world = World::serving(&[]);
    for path in [
        "/level/21".into(),
        pegs_on(Board::FRENCH, &[18, 19, 21], None).path(),
    ] {
        for _ in 0..60 {
            assert_eq!(world.site().open(&path).state["path"], path);
            solve(&mut world.site().newcomer().open(&path));
        }
    }
    assert_eq!(world.count("guests"), 120);
}
