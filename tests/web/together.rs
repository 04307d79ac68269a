//! Guests at one table.

use super::*;

#[test]
fn two_take_turns_of_two_jumps_while_a_third_watches() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, link) = table(&world.site());
    let mut watcher = world.site().newcomer().open(&link);
    ana.does(json!({ "type": "rename", "name": " Ana\n Lee " }));
    ben.sees("Ana Lee to move")
        .is_refused(jump(5, 1), "not in a line");
    for (turn, jumps) in TRIANGLE_KEY.chunks(2).enumerate() {
        let mover = if turn % 2 == 0 { &mut ana } else { &mut ben };
        mover
            .sees(&format!("{} pegs left. Your turn", 14 - 2 * turn))
            .play(jumps);
    }
    let log = &watcher.sees("Genius").state["log"];
    assert_eq!(
        [&log[1], &log[2]],
        ["6 over 5 into 4, by Ana Lee", "1 over 3 into 6, by Ben"]
    );
    ben.sees("Genius").does("nextPuzzle");
    assert_eq!(watcher.sees("14 pegs").state["seats"][1]["name"], "Ben");
    assert_eq!(world.count("guests"), 2, "watching stores nothing");
    assert_eq!(
        world.site().open(&link).state["title"],
        "Triangle from hole 2"
    );
}

#[test]
fn a_watcher_cannot_act_however_long_the_table_has_stood() {
    let world = World::serving(&[]);
    let (mut ana, _, link) = table(&world.site());
    ana.does(jump(4, 1));
    world.pass(Duration::from_hours(23));
    // One of them has a table of their own, and so is a stored guest.
    let known = world.site().newcomer();
    known.open("").does(jump(6, 1));
    for site in [known, world.site().newcomer()] {
        let mut watcher = site.open(&link);
        let plain = [
            "undo",
            "redo",
            "restart",
            "hint",
            "solve",
            "review",
            "nextPuzzle",
            "invite",
            "newLink",
            "leave",
            "skip",
            "stillThinking",
        ];
        let others = [
            jump(6, 4),
            choose("english", "17"),
            choose_at("/daily"),
            json!({ "type": "rewind", "keep": 0 }),
            json!({ "type": "remove", "player": 2 }),
            json!({ "type": "rename", "name": "Eve" }),
        ];
        for wish in plain.map(Value::from).into_iter().chain(others) {
            let answer = watcher.ask(wish.clone());
            assert!(
                answer["type"] == "refusal" && !answer.to_string().contains("/peg"),
                "{wish}: {answer}"
            );
        }
        assert_eq!(
            watcher.state["may"],
            json!(["join", "name", "sendPuzzle", "playAlone", "forget"])
        );
    }
    assert_eq!(ana.reloaded().state["revision"], ana.state["revision"]);
}

#[test]
fn four_sit_and_a_name_is_text() {
    let world = World::serving(&[]);
    let (mut ana, _, link) = table(&world.site());
    let mut newcomer = world.site().newcomer().open(&link);
    for bad in [" \u{200b}", &"x".repeat(33)] {
        newcomer.is_refused(json!({ "type": "join", "name": bad }), "1 to 32");
    }
    newcomer.is_refused(json!({ "type": "join", "name": " BEN" }), "has that name");
    for name in ["**<b>`a`</b>\\ -# ';--", "\u{202e}\u{5d0}"] {
        world.site().join(&link, name);
        while ana.state["seats"].as_array().unwrap().last().unwrap()["name"] != name {
            ana.receive();
        }
        assert!(ana.reads("news").contains(name), "{}", ana.state);
    }
    ana.sees("\u{2069} joined");
    newcomer.is_refused(json!({ "type": "join", "name": "Eve" }), "full");
}

#[test]
fn a_hint_in_company_is_the_movers_alone() {
    let world = World::serving(&[]);
    let (mut ana, ben, _) = table(&world.site());
    ana.does("hint");
    assert_eq!(ana.reloaded().state["hint"]["peg"], 4);
    let seen = ben.reloaded().state;
    assert!(seen["hint"].is_null() && !seen.to_string().contains("Move peg"));
}

#[test]
fn a_new_link_shuts_out_those_who_are_not_seated() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, old) = table(&world.site());
    assert_eq!(ana.reloaded().link(), old);
    let bens = ben.link();
    let mut watcher = world.site().open(&old);
    ben.is_refused("newLink", "Only the host");
    let new = ana.ask("newLink")["link"].as_str().unwrap().to_owned();
    assert!(watcher.shut_out().contains("does not work"));
    assert_eq!(
        [&old, &bens, &new].map(|link| world.site().try_open(link).is_ok()),
        [false, false, true]
    );
    assert!(ben.site.open(&old).may("leave"));
}

#[test]
fn a_removed_player_is_shut_out_with_the_link_that_they_had() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, link) = table(&world.site());
    let removal = json!({ "type": "remove", "player": ana.state["seats"][1]["player"] });
    assert_eq!(ana.confirm(removal)["type"], "done");
    assert!(ben.shut_out().contains("were removed"));
    assert!(world.site().newcomer().try_open(&link).is_err());
    ben.site
        .open(&ana.link())
        .is_refused(json!({ "type": "join", "name": "Ben" }), "were removed");
}

#[test]
fn an_altered_link_and_another_tables_secret_let_nobody_in() {
    let world = World::serving(&[]);
    let [one, other] = [(); 2].map(|()| world.site().newcomer().open("").link());
    let (table, secret) = one.rsplit_once('.').unwrap();
    let flipped = if one.ends_with('0') { '1' } else { '0' };
    for link in [
        table.to_owned(),
        format!("{table}."),
        format!("{one}0"),
        one[..one.len() - 1].to_owned(),
        format!("{}{flipped}", &one[..one.len() - 1]),
        format!("{}.{secret}", other.rsplit_once('.').unwrap().0),
        format!("pass={secret}"),
    ] {
        assert!(world.site().newcomer().try_open(&link).is_err(), "{link}");
    }
    let mut visitor = world.site().join(&one, "Eve");
    visitor.state["game"] = 2.into();
    visitor.is_refused("leave", "had moved on");
}

#[test]
fn an_idle_mover_may_be_skipped() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, _) = table(&world.site());
    ben.is_refused("skip", "idle for two minutes");
    world.pass(Duration::from_mins(2));
    assert!(ana.sees("has not moved").may("stillThinking"));
    ben.sees("has not moved").does("skip");
    assert_eq!(ben.sees("Your turn").confirm("leave")["type"], "done");
    assert!(ben.may("join"));
}

#[test]
fn forgetting_a_guest_leaves_the_team_its_game_and_records() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, link) = table(&world.site());
    ana.does(json!({ "type": "rename", "name": "Anastasia" }));
    ana.play(&TRIANGLE_KEY[..2]);
    ben.sees("Your turn").play(&TRIANGLE_KEY[2..4]);
    assert_eq!(ana.sees("10 pegs").confirm("leave")["type"], "shutOut");
    ben.sees("Anastasia left").play(&TRIANGLE_KEY[4..]);
    assert!(ana.site.fetch("DELETE /session").0.contains("Max-Age=0"));
    let mut kept = ben.reloaded();
    assert_eq!(kept.state["log"][0], "4 over 2 into 1, by a former player");
    assert_eq!(kept.next_of(&["records"])["boards"][0]["wins"], "1");
    assert!(world.site().try_open(&link).is_err());

    let secrets =
        [ben.link(), ben.site.cookie().into()].map(|text| text[text.len() - 32..].to_owned());
    let is_clean = |file| {
        let bytes = std::fs::read(world.folder().join(file)).unwrap();
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        let text = String::from_utf8_lossy(&bytes) + hex.as_str();
        !text.contains("Anastasia") && !secrets.iter().any(|secret| text.contains(secret))
    };
    // If a page was reading its records just then, the log is emptied at the next tick.
    eventually("the name to leave the files", || {
        ["onepeg.db", "onepeg.db-wal"]
            .into_iter()
            .all(is_clean)
            .then_some(())
    });
    ben.site.fetch("DELETE /session");
    assert_eq!(
        ["guests", "games", "results", "invites", "players"].map(|rows| world.count(rows)),
        [0; 5]
    );
}

#[test]
fn a_guest_who_inherits_a_table_keeps_their_own() {
    let world = World::serving(&[]);
    let cy = world.site().newcomer();
    cy.open("").does(jump(6, 1));
    let mut ana = world.site().newcomer().open("");
    let mut visiting = cy.open(&ana.link());
    visiting.does(json!({ "type": "join", "name": "Cy" }));
    ana.sees("Cy joined").confirm("leave");
    assert!(visiting.sees("Guest left").may("playAlone"));
    assert_eq!(cy.open("own").state["log"], json!(["6 over 3 into 1"]));
}

#[test]
fn a_guest_has_a_name_at_each_table() {
    let world = World::serving(&[]);
    let (mut ana, ben, _) = table(&world.site());
    ana.does(json!({ "type": "rename", "name": "Ana" }));
    let other_link = world.site().newcomer().open("").link();
    let mut elsewhere = ben.site.open(&other_link);
    elsewhere.does(json!({ "type": "join", "name": "Ana" }));
    let names =
        |page: &Browser| [0, 1].map(|seat| page.reloaded().state["seats"][seat]["name"].take());
    assert_eq!(
        [names(&ben), names(&elsewhere)],
        [["Ana", "Ben"], ["Guest", "Ana"]]
    );
    ben.site.fetch("DELETE /session");
    assert_eq!(world.count("table_names"), 1);
}

#[test]
fn a_name_must_be_visible_and_must_not_look_like_another_at_the_table() {
    let world = World::serving(&[]);
    let (_ana, mut ben, link) = table(&world.site());
    ben.does(json!({ "type": "rename", "name": "René" }));
    let mut cy = world.site().newcomer().open(&link);
    let join = |name: &str| json!({ "type": "join", "name": name });
    for unseen in [
        "\u{3164}",
        "\u{2800}\u{2800}",
        "\u{200d} \u{2060}",
        "\u{ad}",
        "\u{301}",
        "\u{e0041}",
    ] {
        cy.is_refused(join(unseen), "Give a name");
    }
    for alike in [
        "guest",
        "Gast",
        "Гость",
        "Gu\u{200d}est",
        "RENE\u{301}",
        "Ｒené \u{3164}",
    ] {
        cy.is_refused(join(alike), "has that name");
    }
    cy.does(join("👩\u{200d}🚀"));
}

#[test]
fn a_host_who_is_unseated_as_idle_is_told_and_can_join_again_or_play_alone() {
    let world = World::serving(&[]);
    let (ana, mut ben, _) = table(&world.site());
    world.sql("UPDATE games SET idle = 'pinged'; UPDATE participants SET idle_skips = 1");
    ben.does("skip");
    ben.sees("can join again");
    assert_eq!(ana.site.open("own").state["game"], 0);
    ana.site.open("").sees("Your seat was freed");
    let mut back = ana.reloaded();
    back.sees("Your seat was freed")
        .does(json!({ "type": "join", "name": "Ana" }));
    ben.sees("Ana joined");
    assert_eq!(back.confirm("leave")["instead"], "own");
}

#[test]
fn a_friend_who_joins_a_finished_game_may_go_on_after_two_minutes() {
    let world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.play(&TRIANGLE_KEY);
    let mut ben = world.site().join(&ana.link(), "Ben");
    ben.is_refused("nextPuzzle", "two minutes");
    world.pass(Duration::from_mins(2));
    ben.does("nextPuzzle");
    ana.sees("14 pegs left");
}
