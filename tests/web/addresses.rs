//! The site's addresses, and what a chat makes of them.

use super::*;

/// The content of an Open Graph tag.
fn tag<'a>(html: &'a str, name: &str) -> &'a str {
    let after = html.split_once(&format!(r#"property="og:{name}" content=""#));
    after.unwrap().1.split('"').next().unwrap()
}

#[test]
fn every_link_has_a_preview_whose_fetching_stores_nothing() {
    let world = World::serving(&[("ONEPEG_PUBLIC_URL", "https://pegs.example.org")]);
    let (site, cross) = (world.site(), start_of("english", "cross"));
    let mut pictures = std::collections::HashSet::new();
    for (path, title) in [
        ("/", "peg solitaire"),
        ("/daily", "Daily puzzle"),
        ("/daily/2025-01-06", "Monday 6 January 2025"),
        ("/levels", "Levels"),
        ("/level/21", "Level 21"),
        ("/boards", "Boards"),
        ("/boards/hexagon", "Hexagon"),
        (&cross.path(), "English board, the cross"),
        (
            &format!("{}?moves=4-1%2C+6-4", start_of("triangle21", "1").path()),
            "21-hole triangle",
        ),
    ] {
        let html = site.text(path);
        assert!(
            tag(&html, "title").contains(title),
            "{}",
            tag(&html, "title")
        );
        assert!(tag(&html, "description").len() > 20);
        let picture = tag(&html, "image")
            .strip_prefix("https://pegs.example.org")
            .unwrap();
        let (head, png) = site.fetch(&format!("GET {picture}"));
        assert!(
            png.starts_with(b"\x89PNG") && !head.contains("set-cookie"),
            "{head}"
        );
        assert!(pictures.insert(png), "{path} has another's picture");
    }
    assert_eq!(["games", "guests"].map(|rows| world.count(rows)), [0; 2]);
    assert!(
        site.with("accept-language", "de")
            .text("/level/21")
            .contains("Solitär")
    );
}

#[test]
fn an_address_that_opens_nothing_says_why_and_leads_on() {
    let world = World::serving(&[]);
    let (site, triangle) = (world.site(), start_of("triangle", "1").path());
    for (path, status, cause, lead) in [
        ("/level/73", 404, "no level 73", "/levels"),
        ("/level/%3Cb%3E", 404, "no level", "/levels"),
        ("/daily/2999-01-01", 404, "has not come", "/daily"),
        ("/daily/01-02-2027", 404, "year first", "/daily"),
        (&triangle[..triangle.len() - 1], 404, "damaged", "/boards"),
        (
            &format!("{triangle}?moves=4-1,4-1"),
            400,
            "jump 2",
            &triangle,
        ),
        (
            &pegs_on(Board::TRIANGLE, &[1, 15], None).path(),
            400,
            "No peg can jump",
            "/edit/",
        ),
        ("/nowhere", 404, "nothing at this address", "/"),
    ] {
        let html = site.text(path);
        assert_eq!(site.status(&format!("GET {path}")), status, "{path}");
        assert!(
            tag(&html, "description").contains(cause),
            "{}",
            tag(&html, "description")
        );
        assert!(
            html.contains(&format!(r#"primary" href="{lead}"#)),
            "{path}"
        );
    }
    assert!(
        site.try_open("/level/73")
            .is_err_and(|why| why.contains("no level 73"))
    );
    assert_eq!(site.status("GET /preview/daily/2999-01-01.png"), 404);
}

#[test]
fn a_line_stays_text() {
    let world = World::serving(&[]);
    let path = start_of("triangle", "1").path();
    for (moves, markup) in [
        ("4%22%3E%3Cb%3Ex", "<b>"),
        ("4%3C/script%3E", "4</script>"),
        ("4{{setup}}", "4{\""),
    ] {
        let html = world.site().text(&format!("{path}?moves={moves}"));
        assert!(
            html.contains("cannot be played") && !html.contains(markup),
            "{html}"
        );
    }
}

#[test]
fn the_manifest_has_its_icons() {
    let world = World::serving(&[]);
    let manifest: Value =
        serde_json::from_str(&world.site().text("/manifest.webmanifest")).unwrap();
    let icons = manifest["icons"].as_array().unwrap();
    assert_eq!(icons.len(), 4);
    for icon in icons {
        let (_, png) = world
            .site()
            .fetch(&format!("GET {}", icon["src"].as_str().unwrap()));
        let picture = image::load_from_memory(&png).unwrap();
        assert_eq!(
            icon["sizes"],
            format!("{}x{}", picture.width(), picture.height())
        );
    }
}

#[test]
fn the_editor_is_told_whether_its_puzzle_can_be_solved_and_stores_nothing() {
    let world = World::serving(&[]);
    let mut page = world.site().open("/boards/french");
    let about = |wish, pegs: Vec<u8>, finish: Option<u8>| json!({ "type": wish, "puzzle": { "board": "french", "holes": [], "pegs": pegs, "finish": finish } });
    let but = |empty| (1..=37).filter(|&hole| hole != empty).collect();
    for (pegs, finish, text, is_solvable) in [
        (vec![18, 19], None, "can be solved", true),
        (vec![18, 19], Some(1), "can end in: 17, 20", false),
        (but(19), None, "empty instead: 1, 3,", false),
    ] {
        let answer = page.ask(about("judge", pegs, finish));
        assert!(
            answer["text"].to_string().contains(text) && answer["isSolvable"] == is_solvable,
            "{answer}"
        );
    }
    page.is_refused(about("locate", vec![18], None), "at least two");
    page.is_refused(about("locate", vec![18, 19, 38], None), "No such hole: 38");
    let links = page.ask(about("locate", vec![18, 19], Some(20)));
    let puzzle = pegs_on(Board::FRENCH, &[18, 19], Some(20));
    assert_eq!(links["path"], puzzle.path());
    let (head, _) = world
        .site()
        .fetch(&format!("GET {}/a4", links["kit"].as_str().unwrap()));
    assert!(
        head.contains(&format!("filename=onepeg-{}-kit.pdf", puzzle.code())),
        "{head}"
    );
    assert_eq!(world.count("guests"), 0);
}

#[test]
fn in_a_puzzle_with_no_solution_the_solver_marks_the_jumps_to_the_fewest_pegs() {
    let world = World::serving(&[]);
    let puzzle = pegs_on(Board::ENGLISH, &[1, 15, 16, 18], None);
    let answer = world.site().newcomer().open(&puzzle.path()).ask("solve");
    assert_eq!(answer["winning"], json!([[15, 16, 17]]));
    assert!(answer["summary"].to_string().contains("end with 2 pegs"));
}

#[test]
fn a_puzzle_with_no_solution_plays_and_says_the_best_that_it_allows() {
    let world = World::serving(&[]);
    let mut page = world
        .site()
        .newcomer()
        .open(&pegs_on(Board::ENGLISH, &[1, 2, 4, 33], None).path());
    page.sees("One peg is not possible. The best finish is 3 pegs");
    make_first_jump(&mut page);
    assert!(
        page.reloaded().state["lesson"]
            .to_string()
            .contains("3 pegs")
    );
}
