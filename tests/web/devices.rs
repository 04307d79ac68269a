//! One guest in several browsers.

use super::*;

fn device_link(site: &Site) -> String {
    let sending: Value = serde_json::from_slice(&site.fetch("POST /session/devices").1).unwrap();
    path_of(sending["link"].as_str().unwrap()).into()
}

fn follow(site: &Site, link: &str, confirmed: bool) -> u16 {
    let request = format!("PUT /session/devices?confirmed={confirmed}");
    let (head, _) = site.fetch_with(&request, link.strip_prefix("/device#").unwrap());
    head[9..12].parse().unwrap()
}

fn stars_of_level_1(site: &Site) -> Value {
    site.open("/levels").next_of(&["records"])["levels"][0].take()
}

fn solver_of_level_1(world: &World) -> Site {
    let mut page = world.site().newcomer().open("/level/1");
    solve(&mut page);
    page.site
}

#[test]
fn a_link_works_once_within_ten_minutes_and_no_preview_spends_it() {
    let world = World::serving(&[]);
    let phone = solver_of_level_1(&world);
    let [laptop, stranger] = [(); 2].map(|()| world.site().newcomer());
    let link = device_link(&phone);
    assert_eq!(stranger.status("GET /device"), 200);
    assert_eq!(follow(&stranger, &link[..link.len() - 1], true), 410);
    assert_eq!(follow(&phone, &link, true), 400);
    assert_eq!(
        [
            follow(&laptop, &link, false),
            follow(&stranger, &link, true)
        ],
        [204, 410]
    );

    let late = device_link(&laptop);
    world.pass(Duration::from_mins(10));
    assert_eq!(follow(&stranger, &late, true), 410);
    assert_eq!([&laptop, &stranger].map(stars_of_level_1), [3, 0]);
    world.wait_for_count("device_links", 0);
}

#[test]
fn a_browsers_own_records_are_replaced_only_once_it_agrees() {
    let world = World::serving(&[]);
    let laptop = solver_of_level_1(&world);
    let mut phone = world.site().newcomer().open("");
    phone.does(jump(4, 1));
    let link = device_link(&phone.site);
    assert_eq!(
        (follow(&laptop, &link, false), stars_of_level_1(&laptop)),
        (409, json!(3))
    );
    assert_eq!(
        (follow(&laptop, &link, true), stars_of_level_1(&laptop)),
        (204, json!(0))
    );
    assert_eq!(["guests", "results"].map(|rows| world.count(rows)), [1, 0]);

    laptop.open("").does(jump(6, 4));
    phone.sees("12 pegs");
}

#[test]
fn both_devices_can_invite_and_forgetting_on_either_covers_both() {
    let world = World::serving(&[]);
    let (phone, laptop) = (solver_of_level_1(&world), world.site().newcomer());
    follow(&laptop, &device_link(&phone), false);
    for link in [phone.open("").link(), laptop.open("").link()] {
        assert!(world.site().open(&link).may("join"));
    }

    let mut left_open = phone.open("/level/21");
    make_first_jump(&mut left_open);
    assert_eq!(laptop.status("DELETE /session"), 204);
    assert_eq!(stars_of_level_1(&phone), 0);
    assert_eq!(left_open.ask("undo")["type"], "refusal");
    for rows in ["guests", "browsers", "players", "games", "results"] {
        assert_eq!(world.count(rows), 0, "{rows}");
    }
}
