use super::*;

#[test]
fn stats_and_rankings() {
    let world = World::new();
    let channel = world.channel();
    let mut seen = Transcript::default();
    seen.ask(&channel, ANA, "/peg leaderboard");
    seen.ask(&world.channel_in(None), ANA, "/peg stats");
    channel.win(ANA);
    channel.change(ANA, "/peg start empty:5");
    channel.play(ANA, &world.key(&["--empty", "5"]));
    let other = world.channel();
    other.change(BEN, "/peg start board:english");
    other.play(BEN, ENGLISH_DEAD_END);
    for line in [
        "stats",
        "stats player:Ben",
        "leaderboard period:week",
        "leaderboard board:english period:month",
    ] {
        seen.ask(&channel, ANA, &format!("/peg {line}"));
    }
    for number in 20..30 {
        world.channel().win(Person::new(number, "*Someone*"));
    }
    let first = seen.ask(&channel, BEN, "/peg leaderboard");
    seen.press(&channel, &first, BEN, "Next", "Page 2");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn a_long_log_and_a_former_player() {
    let world = World::new();
    let channel = world.channel();
    let mut seen = Transcript::default();
    channel.change(BEN, "/peg start board:triangle21");
    channel.play(BEN, &world.key(&["--board", "triangle21"]));
    // Ana's seat makes it her game too, so its jumps stay.
    channel.change(ANA, "/peg join");
    let question = seen.ask(&channel, BEN, "/peg forget");
    seen.press(&channel, &question, BEN, "Confirm", "forgotten");
    seen.add("the board", &channel.shows("former player"));
    let log = seen.ask(&channel, ANA, "/peg log");
    seen.press(&channel, &log, ANA, "Next", "Page 2");
    insta::assert_snapshot!(seen.0);
}
