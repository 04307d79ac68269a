//! The daily, by a visitor's own date.

use super::*;

const CHICAGO: i32 = -6;
const TOKYO: i32 = 9;

fn at(world: &World, moment: &str) {
    world.pass_to(moment.parse().unwrap());
}

/// Solves today's daily, and gives its date and the streak.
fn solve_today(site: &Site) -> (Value, Value) {
    let mut page = site.open("/daily");
    solve(&mut page);
    (
        page.state["daily"]["date"].clone(),
        page.records()["dailies"]["streak"].take(),
    )
}

#[test]
fn three_evenings_in_chicago_are_a_streak_and_a_missed_day_ends_it() {
    let world = World::serving(&[]);
    let site = world.site().newcomer().in_zone(CHICAGO);
    // These fall on the 6th, the 6th again and the 8th in UTC.
    for (evening, date, streak) in [
        ("05T21:00", "05", 1),
        ("06T17:00", "06", 2),
        ("07T23:00", "07", 3),
    ] {
        at(&world, &format!("2099-01-{evening}-06:00"));
        assert_eq!(
            solve_today(&site),
            (json!(format!("2099-01-{date}")), json!(streak))
        );
    }
    let mut solved = site.open("/daily");
    assert!(solved.state["stars"] != 0 && !solved.may("sendSolution") && !solved.may("invite"));
    solved.is_refused("sendSolution", "No spoilers");
    assert!(
        solved.ask("share")["link"]
            .to_string()
            .contains("streak 3 🟩")
    );

    at(&world, "2099-01-09T12:00-06:00");
    let dailies = solved.records()["dailies"].take();
    assert_eq!([&dailies["streak"], &dailies["longest"]], [0, 3]);
    assert!(site.open("/daily/2099-01-07").may("sendSolution"));
}

#[test]
fn an_earlier_daily_is_practice_and_a_later_one_has_not_come() {
    let world = World::serving(&[]);
    at(&world, "2099-01-05T21:00-06:00");
    let site = world.site().newcomer().in_zone(CHICAGO);
    assert!(
        site.try_open("/daily/2099-01-06")
            .is_err_and(|why| why.contains("has not come"))
    );
    assert_eq!(
        site.in_zone(100).open("/daily").state["daily"]["date"],
        "2099-01-06",
        "no place is so far east"
    );

    let mut page = site.open("/daily/2099-01-04");
    assert!(page.state["lesson"].to_string().contains("Practice"));
    solve(&mut page);
    let dailies = page.records()["dailies"].take();
    assert!(
        dailies["streak"] == 0
            && dailies["solved"] == json!({})
            && dailies["practised"]["2099-01-04"].is_u64()
    );
    assert_eq!(
        page.follows("nextPuzzle").state["path"],
        "/daily/2099-01-03"
    );
}

#[test]
fn a_daily_that_is_opened_just_before_midnight_counts() {
    let world = World::serving(&[]);
    at(&world, "2099-01-05T23:59-06:00");
    let mut page = world.site().newcomer().in_zone(CHICAGO).open("/daily");
    at(&world, "2099-01-06T00:05-06:00");
    solve(&mut page);
    page.sees("Streak: 1 day");
}

#[test]
fn a_flight_neither_breaks_a_streak_nor_doubles_a_day() {
    let world = World::serving(&[]);
    let browser = world.site().newcomer();
    let (chicago, tokyo) = (browser.in_zone(CHICAGO), browser.in_zone(TOKYO));
    at(&world, "2099-01-05T08:00-06:00");
    solve_today(&chicago);

    // The 6th has gone by in the air, although it is still that day at home.
    at(&world, "2099-01-07T09:00+09:00");
    assert_eq!(tokyo.open("/daily").records()["dailies"]["streak"], 1);
    assert_eq!(solve_today(&tokyo), (json!("2099-01-07"), json!(2)));

    at(&world, "2099-01-07T20:00-06:00");
    let again = chicago.open("/daily");
    assert!(again.state["stars"] != 0 && again.records()["dailies"]["streak"] == 2);
    at(&world, "2099-01-08T23:00-06:00");
    assert_eq!(solve_today(&chicago).1, 3);

    // A day that is over at both ends of the flight is missed.
    at(&world, "2099-01-11T09:00+09:00");
    assert_eq!(solve_today(&tokyo).1, 1);
}

#[test]
fn the_code_of_todays_daily_opens_the_daily() {
    let world = World::serving(&[]);
    at(&world, "2099-01-05T12:00Z");
    let link = Puzzle::new(Daily::of(jiff::civil::date(2099, 1, 5)).start).path();
    assert_eq!(world.site().open(&link).state["path"], "/daily/2099-01-05");
}
