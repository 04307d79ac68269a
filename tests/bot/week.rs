//! Stars, the week's podium and a season's end.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::{Date, Weekday, date};
use jiff::{Timestamp, ToSpan};

use super::*;

fn berlin(day: Date, hour: i8) -> Timestamp {
    day.at(hour, 5, 0, 0)
        .in_tz("Europe/Berlin")
        .unwrap()
        .timestamp()
}

/// The Monday before the clocks go forward next year.
fn first_monday() -> Date {
    let march = date(Timestamp::now().in_tz("UTC").unwrap().year() + 1, 3, 1);
    march.nth_weekday_of_month(-1, Weekday::Sunday).unwrap() - 6.days()
}

/// A line that solves today's daily in par, and one that takes more moves if the coach's own does.
fn lines(world: &World, board: &Message) -> [String; 2] {
    let position = board
        .alt_text()
        .split_inclusive('.')
        .take(2)
        .collect::<String>();
    [&["--par"][..], &[]].map(|more| {
        let line: Vec<[u8; 3]> = serde_json::from_str(
            &world.key(&[&["--board", "english", "--pegs", &position], more].concat()),
        )
        .unwrap();
        line.iter()
            .map(|[from, _, to]| format!("{from}-{to}"))
            .collect::<Vec<_>>()
            .join(", ")
    })
}

fn jump(channel: &Channel, member: Person, line: &str) -> Message {
    channel.ask(member, &format!("/jump move:{line}"))
}

/// A server in Berlin with a daily channel, on the morning of [`first_monday`].
fn server(world: &World) -> Channel {
    let channel = world.channel();
    world.pass_to(berlin(first_monday(), 7));
    channel.ask(
        MANAGER,
        &format!(
            "/peg-admin settings time_zone:Berlin daily_channel:{}",
            channel.id
        ),
    );
    channel
}

fn podiums(channel: &Channel) -> Vec<Message> {
    let mut messages = channel.public_messages(&channel.discord.lock());
    messages.retain(|message| message.content.contains("Stars of the week"));
    messages
}

/// Each player's stars and take-backs in a week, counted from the export alone.
fn count(export: &str, monday: Date) -> Vec<(String, u32, u32)> {
    let mut best: BTreeMap<(String, Date), (u8, Reverse<u32>, u32)> = BTreeMap::new();
    for row in csv::Reader::from_reader(export.as_bytes())
        .deserialize::<BTreeMap<String, String>>()
        .map(Result::unwrap)
    {
        let day: Date = row["daily"].parse().unwrap();
        let finish = (
            row["pegs_left"].parse().unwrap(),
            Reverse(row["stars"].parse().unwrap()),
            row["take_backs"].parse().unwrap(),
        );
        if (monday..monday + 7.days()).contains(&day) {
            let known = best.entry((row["name"].clone(), day)).or_insert(finish);
            *known = finish.min(*known);
        }
    }
    let mut totals: BTreeMap<String, (u32, u32)> = BTreeMap::new();
    for ((name, _), (_, Reverse(stars), take_backs)) in best {
        let total = totals.entry(name).or_default();
        *total = (total.0 + stars, total.1 + take_backs);
    }
    let mut table: Vec<_> = totals
        .into_iter()
        .map(|(name, (stars, take_backs))| (name, stars, take_backs))
        .collect();
    table.sort_by_key(|&(_, stars, take_backs)| (Reverse(stars), take_backs));
    table
}

/// One member's go at the daily. The higher their skill, out of 30, the better it tends to be.
fn play(
    channel: &Channel,
    member: Person,
    skill: u64,
    [par, plain]: &[String; 2],
    random: &mut fastrand::Rng,
) {
    let mut board = channel.today(member);
    match skill + random.u64(..30) {
        0..12 => {
            while let Some(any) = random.choice(board.message.jumps()) {
                board.press(&any);
            }
        }
        12..22 => {
            channel.confirm(member, "/peg hint", "");
            jump(channel, member, par);
        }
        22..34 => drop(jump(channel, member, plain)),
        34..46 => {
            jump(channel, member, plain);
            channel.ask(member, "/peg restart");
            jump(channel, member, par);
        }
        _ => drop(jump(channel, member, par)),
    }
}

#[test]
fn from_the_welcome_to_two_podiums_that_agree_with_the_export() {
    let mut world = World::new();
    let (server, monday) = (901 << 22, first_monday());
    let channel = world.channel_in(Some(server));
    world.pass_to(berlin(monday, 7));
    world.add_to(server, Some(&channel), Duration::ZERO);
    let step = channel
        .press_on(&channel.reads("Hello"), MANAGER, "Set up the daily")
        .private();
    let step = channel
        .press_on(&step, MANAGER, "This channel")
        .updated("Pick a city");
    channel
        .press_on(&step, MANAGER, "07:05 · Berlin")
        .updated("at 09:00");
    world.discord.change(|state| state.servers.push(server));

    let members: Vec<Person> = (0..30)
        .map(|number| Person::new(100 + number, format!("Member{number:02}").leak()))
        .collect();
    let mut random = fastrand::Rng::with_seed(3);
    for day in (0..=14).map(|days| monday + days.days()) {
        world.pass_to(berlin(day, 8));
        assert_eq!(
            podiums(&channel).len() as i32,
            ((day - monday).get_days() - 1).max(0) / 7
        );
        world.pass_to(berlin(day, 9));
        let lines = lines(
            &world,
            &channel.reads(&day.strftime("%A %-d %B").to_string()),
        );
        if day.weekday() == Weekday::Monday && day > monday {
            let podium = channel.reads(&(day - 1.day()).strftime("– %-d %B").to_string());
            let export = channel.ask(MANAGER, "/peg-admin export");
            let table = count(
                std::str::from_utf8(&export.files[0].bytes).unwrap(),
                day - 7.days(),
            );
            for (name, stars, take_backs) in &table {
                let above = table
                    .iter()
                    .filter(|other| (other.1, Reverse(other.2)) > (*stars, Reverse(*take_backs)))
                    .count();
                let line = podium.content.lines().find(|line| line.contains(name));
                let medal = ["🥇", "🥈", "🥉"].get(above);
                assert_eq!(
                    line.is_some(),
                    medal.is_some(),
                    "{name} in {}",
                    podium.content
                );
                assert!(
                    line.zip(medal)
                        .is_none_or(|(line, medal)| line.starts_with(medal)
                            && line.contains(&format!("★ {stars},")))
                );
            }
            podium.says(&format!(
                "Together you earned ★ {}",
                table.iter().map(|row| row.1).sum::<u32>()
            ));
            assert!(podium.pinged.is_empty() && podium.files.len() == 1);
            channel
                .press_on(&podium, ANA, "Last week")
                .private()
                .says(&format!("`#1` **{}**", table[0].0));
            world.kill();
            world.start();
        }
        for (skill, &member) in (0..).zip(&members) {
            if random.u8(..5) > 0 {
                play(&channel, member, skill, &lines, &mut random);
            }
        }
    }
    assert_eq!(podiums(&channel).len(), 2);
}

#[test]
fn a_late_podium_comes_once_without_the_unranked_and_the_forgotten_and_an_empty_week_has_none() {
    let mut world = World::new();
    let (channel, monday) = (server(&world), first_monday());
    let [par, _] = lines(&world, &channel.today(ANA).message);
    for member in [ANA, BEN, CY] {
        channel.today(member);
        jump(&channel, member, &par).says("★★★");
    }
    channel.confirm(MANAGER, "/peg-admin remove player:Ana", "off the rankings");
    channel.confirm(BEN, "/peg forget", "forgotten");
    world.kill();
    world
        .discord
        .change(|state| state.calendar_ahead += Duration::from_hours(9 * 24 + 6));
    world.inject("POST", channel.id, 1, Effect::LostAnswer);
    world.start();
    let podium = channel.reads("🥇 **Cy** · ★ 3");
    assert!(!podium.content.contains("Ana") && !podium.content.contains("Ben"));

    channel.ask(MANAGER, "/peg-admin settings time_zone:Honolulu");
    world.pass_to(berlin(monday + 15.days(), 23));
    channel.reads(&(monday + 15.days()).strftime("%A %-d %B").to_string());
    world.wait_for_count("notices", 0);
    assert_eq!(podiums(&channel).len(), 1);
}

#[test]
fn a_solve_can_be_improved_to_par_and_is_never_made_worse() {
    let world = World::new();
    let channel = server(&world);
    // A Thursday's puzzle has room for a way that is longer than par.
    let long_way = (3..7).find_map(|days| {
        world.pass_to(berlin(first_monday() + days.days(), 12));
        let lines = lines(&world, &channel.today(ANA).message);
        jump(&channel, ANA, &lines[1])
            .content
            .contains("★★☆")
            .then_some(lines)
    });
    let [par, plain] = long_way.unwrap();
    let jumps = par.split(',').count();
    channel.ask(ANA, "/peg restart");
    jump(&channel, ANA, &plain).says("Your entry: ★★☆, no take-backs");
    channel.ask(ANA, "/peg restart");
    jump(&channel, ANA, &par).says(&format!("Your entry: ★★★, {} take-backs", 2 * jumps));
    channel.today(BEN);
    jump(&channel, BEN, &plain);
    channel
        .ask(CY, "/peg leaderboard by:today")
        .says("`#1` **Ana** · ★★★")
        .says("`#2` **Ben** · ★★☆");
    let stats = channel.ask(BEN, "/peg stats");
    assert!(
        !stats
            .says("Dailies solved: 1 · ★ 2")
            .content
            .contains("Games played")
    );
}

#[test]
fn a_season_ends_with_its_standings_and_can_be_looked_at_later() {
    let world = World::new();
    let channel = world.channel();
    channel.win(ANA);
    channel.confirm(MANAGER, "/peg-admin reset", "Season 2");
    assert_eq!(
        channel
            .reads("Final standings")
            .says("🥇 **Ana** · 1 puzzle")
            .files
            .len(),
        1
    );
    channel
        .ask(BEN, "/peg leaderboard season:3")
        .says("no season 3");
    channel
        .ask(BEN, "/peg leaderboard season:1")
        .says("season 1")
        .says("**Ana**");

    let mut table = channel.ask(BEN, "/peg leaderboard");
    for (choice, shown) in [
        ("Season 1", "**Ana**"),
        ("Last week", "last week · season 1"),
        ("English board", "English board"),
        ("Daily stars", "**Daily stars** · last week"),
        ("Last month", "last month"),
        ("Today's puzzle", "**Results**"),
        ("Daily streaks", "streaks"),
        ("Levels solved", "**Levels**"),
    ] {
        table = channel.press_on(&table, BEN, choice).updated(shown);
    }
}

#[test]
fn a_reset_in_midweek_restarts_the_streaks_and_leaves_the_podium_its_whole_week() {
    let world = World::new();
    let channel = server(&world);
    for day in 0..3 {
        world.pass_to(berlin(first_monday() + day.days(), 12));
        if day == 2 {
            channel.confirm(MANAGER, "/peg-admin reset", "Season 2");
        }
        let [par, _] = lines(&world, &channel.today(ANA).message);
        jump(&channel, ANA, &par);
    }
    channel
        .ask(BEN, "/peg leaderboard by:streaks")
        .says("**Ana** · 1 day");
    channel
        .ask(BEN, "/peg leaderboard by:stars period:week")
        .says("**Ana** · ★ 3");
    world.pass_to(berlin(first_monday() + 7.days(), 12));
    let podium = channel.reads("Stars of the week");
    channel
        .press_on(podium.says("**Ana** · ★ 9"), BEN, "Last week")
        .private()
        .says("**Ana** · ★ 9");
}
