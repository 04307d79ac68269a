//! Suggestions between pages, and who is here.

use super::*;

fn suggest(from: u8, to: u8) -> Value {
    json!({ "type": "suggest", "from": from, "to": to })
}

#[track_caller]
fn until(browser: &mut Browser, is_so: impl Fn(&Browser) -> bool) {
    while !is_so(browser) {
        browser.next_of(&["state"]);
    }
}

#[test]
fn a_suggestion_shows_live_is_safe_to_send_twice_and_is_never_played() {
    let world = World::serving(&[]);
    let (mut ana, mut ben, _) = table(&world.site());
    assert!(ben.state["suggests"] == true && ben.state["barred"].is_null());
    ben.does(suggest(4, 1));
    ben.does(suggest(4, 1));
    until(&mut ana, |ana| {
        ana.state["suggestions"][0]["text"] == "Ben suggests 4 over 2"
    });
    assert_eq!(ana.state["isAwaited"], true);
    ben.does("withdraw");
    until(&mut ana, |ana| ana.state["suggestions"] == json!([]));
    ben.is_refused(suggest(5, 1), "not in a line");

    ana.does("skip");
    ben.sees("Your turn")
        .is_refused(suggest(4, 1), "your turn now");
    assert_eq!(world.count("plays"), 0);
}

#[test]
fn a_mover_who_has_been_gone_for_twenty_seconds_can_be_skipped() {
    let mut world = World::serving(&[]);
    let (ana, mut ben, _) = table(&world.site());
    assert_eq!(ben.state["seats"][0]["isHere"], true);
    drop(ana);
    until(&mut ben, |ben| ben.state["seats"][0]["isHere"] == false);
    world.advance(Duration::from_secs(19));
    ben.is_refused("skip", "idle");
    world.advance(Duration::from_secs(1));
    assert!(ben.sees("has left the page").may("skip"));
    ben.does("skip");
    ben.sees("Your turn");
}

#[test]
fn a_second_tab_keeps_a_player_here() {
    let mut world = World::serving(&[]);
    let (ana, mut ben, _) = table(&world.site());
    let _other_tab = ana.reloaded();
    drop(ana);
    world.advance(Duration::from_secs(21));
    ben.is_refused("skip", "idle");
    assert_eq!(ben.state["seats"][0]["isHere"], true);
}
