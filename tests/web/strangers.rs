//! Other origins, floods, and what no page would send.

use super::*;

#[test]
fn another_origin_or_host_cannot_act() {
    let world = World::serving(&[("ONEPEG_PUBLIC_URL", "https://pegs.example.org")]);
    let site = world.site().newcomer();
    for origin in [
        "http://elsewhere.example",
        "null",
        "http://127.0.0.1:1",
        "http://pegs.example.org",
    ] {
        let foreign = site.with("origin", origin);
        assert_eq!(foreign.connect().err(), Some(403));
        assert_eq!(
            [
                "POST /session",
                "DELETE /session",
                "POST /session/devices",
                "PUT /session/devices"
            ]
            .map(|request| foreign.status(request)),
            [403; 4]
        );
    }
    let rebound = site
        .with("host", "elsewhere.example")
        .with("origin", "http://elsewhere.example");
    assert_eq!(
        (rebound.status("GET /"), rebound.connect().err()),
        (421, Some(421))
    );

    let public = site
        .with("host", "pegs.example.org")
        .with("origin", "https://pegs.example.org");
    assert!(
        public
            .fetch("POST /session")
            .0
            .contains("HttpOnly; SameSite=Strict; Secure")
    );
    assert!(
        public
            .open("")
            .link()
            .starts_with("https://pegs.example.org/#table=")
    );
    assert!(
        site.fetch("GET /")
            .0
            .contains("content-security-policy: default-src 'none'")
    );
}

#[test]
fn what_no_page_would_send_is_refused_and_changes_nothing() {
    let world = World::serving(&[]);
    let mut ana = world.site().newcomer().open("");
    ana.does(jump(4, 1));
    ana.is_refused(jump(64, 1), "No such hole: 64");
    ana.is_refused(
        json!({ "type": "rewind", "keep": u64::MAX }),
        "no jump to undo",
    );
    for (message, cause) in [
        (json!("undo"), "could not read"),
        (ana.request(jump(0, 200)), "could not read"),
        (
            ana.request(json!({ "type": "random", "board": "chess", "grade": "hard" })),
            "could not read",
        ),
        (
            ana.request(json!({ "type": "rename", "name": "x".repeat(3000) })),
            "too large",
        ),
    ] {
        let mut tab = ana.reloaded();
        tab.send(&message);
        assert!(tab.answer()["text"].to_string().contains(cause));
        assert!(tab.receive().is_null());
    }
    assert_eq!(world.count("plays"), 1);
}

#[test]
fn a_browsers_flood_is_cut_off_and_its_neighbour_plays_on() {
    let world = World::serving(&[("ONEPEG_TRUSTED_PROXY", "127.0.0.1")]);
    let from = |address| world.site().with("x-forwarded-for", address).newcomer();
    let mut flooder = from("2001:db8::1").open("");
    let answered =
        (0..1000).position(|_| flooder.ask("undo")["text"].to_string().contains("too much"));
    assert_eq!(answered, Some(598));
    assert_eq!(flooder.site.connect().err(), Some(429));
    from("2001:db8::2").open("").does(jump(4, 1));
}

#[test]
fn a_flood_under_many_cookies_is_cut_off_and_another_address_plays_on() {
    let world = World::serving(&[("ONEPEG_TRUSTED_PROXY", "127.0.0.1")]);
    let from = |address| world.site().with("x-forwarded-for", address).newcomer();
    for _ in 0..5 {
        let mut flooder = from("2001:db8::1").open("");
        assert!((0..1000).any(|_| flooder.ask("undo")["text"].to_string().contains("too much")));
    }
    assert_eq!(from("192.0.2.1, 2001:db8::2").connect().err(), Some(429));
    from("192.0.2.1").open("").does(jump(4, 1));
}

#[test]
fn sixty_pupils_at_one_address_meet_no_refusal() {
    let mut world = World::serving(&[]);
    let mut class: Vec<Browser> = (0..60).map(|_| world.site().newcomer().open("")).collect();
    let puzzles = [
        choose_at("/level/1"),
        json!({ "type": "random", "board": "triangle", "grade": "gentle" }),
    ];
    // Each step is a new puzzle and its table, which is the most that a step can cost.
    for step in 0..24 {
        for pupil in &mut class {
            pupil.does(puzzles[step / 12].clone());
            assert_eq!(pupil.ask("solve")["type"], "solution");
        }
        world.advance(Duration::from_secs(2));
    }
}

#[test]
fn one_address_gets_so_many_pages_and_tables_whatever_it_claims() {
    let world = World::serving(&[("ONEPEG_METRICS_LISTEN", "0")]);
    let claiming = |number: u32| {
        world
            .site()
            .with("x-forwarded-for", &format!("192.0.2.{number}"))
    };
    let mut pages: Vec<Browser> = (0..100)
        .map(|number| claiming(number).newcomer().open(""))
        .collect();
    assert_eq!(claiming(100).connect().err(), Some(429));
    pages.iter_mut().for_each(|page| page.does(jump(4, 1)));
    pages.clear();
    let metrics = world.site_after("the metrics are on ");
    eventually("the places to come free", || {
        metrics
            .text("/metrics")
            .contains("onepeg_web_connections 0")
            .then_some(())
    });
    let open = |number| claiming(number).newcomer().open("");
    (100..120).for_each(|number| open(number).does(jump(4, 1)));
    open(120).is_refused(jump(4, 1), "Too many tables");
}

#[test]
fn a_page_that_does_not_read_is_dropped_and_the_table_goes_on() {
    let mut world = World::serving(&[("ONEPEG_METRICS_LISTEN", "0")]);
    let metrics = world.site_after("the metrics are on ");
    let (mut ana, _deaf, _) = table(&world.site());
    ana.does(jump(4, 1));
    assert!(
        metrics
            .text("/metrics")
            .contains("onepeg_web_connections 2")
    );
    for _ in 0..3 {
        world.advance(Duration::from_secs(20));
        ana.next_of(&["alive"]);
        ana.does("undo");
        ana.does("redo");
    }
    eventually("the drop", || {
        metrics
            .text("/metrics")
            .contains("onepeg_web_connections 1")
            .then_some(())
    });
}
