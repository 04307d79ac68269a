use super::*;

#[test]
fn stats_and_rankings() {
    let world = World::new();
    let table = world.table();
    let mut seen = Transcript::default();
    seen.ask(&table, ANA, "/peg leaderboard");
    seen.ask(&world.table_in(None), ANA, "/peg stats");
    table.win(ANA);
    table.change(ANA, "/peg start empty:5");
    table.play(ANA, &world.key(&["--empty", "5"]));
    let other = world.table();
    other.change(BEN, "/peg start board:english");
    other.play(BEN, ENGLISH_DEAD_END);
    for line in [
        "stats",
        "stats player:Ben",
        "leaderboard period:week",
        "leaderboard board:english period:month",
    ] {
        seen.ask(&table, ANA, &format!("/peg {line}"));
    }
    for number in 20..30 {
        world.table().win(Person::new(number, "*Someone*"));
    }
    let first = seen.ask(&table, BEN, "/peg leaderboard");
    seen.press(&table, &first, BEN, "Next", "Page 2");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn a_long_log_and_a_former_player() {
    let world = World::new();
    let table = world.table();
    let mut seen = Transcript::default();
    table.change(BEN, "/peg start board:triangle21");
    table.play(BEN, &world.key(&["--board", "triangle21"]));
    let question = seen.ask(&table, BEN, "/peg forget");
    seen.press(&table, &question, BEN, "Confirm", "forgotten");
    seen.add("the board", &table.shows("former player"));
    let log = seen.ask(&table, ANA, "/peg log");
    seen.press(&table, &log, ANA, "Next", "Page 2");
    insta::assert_snapshot!(seen.0);
}
