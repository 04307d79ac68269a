use super::*;

#[test]
fn hints_and_tables() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.game(&[]);
    let mut seen = Transcript::default();
    seen.change(&channel, ANA, "/peg hint");
    seen.change(&channel, ANA, "/peg hint");
    seen.ask(&channel, ANA, "/peg solve");
    channel.play(ANA, "4-1, 6-4, 13-6, 4-13");
    seen.change(&channel, ANA, "/peg hint");
    seen.ask(&channel, ANA, "/peg board text:true");
    channel.change(ANA, "/peg undo jumps:4");
    channel.play(ANA, &TRIANGLE_KEY[..11].join(", "));
    seen.ask(&channel, ANA, "/peg solve");
    seen.change(&channel, ANA, "/jump move:14-12 11-13");
    seen.ask(&channel, ANA, "/peg solve");

    let channel = world.channel();
    channel.change(ANA, "/peg start figure:cross");
    seen.ask(&channel, ANA, "/peg solve");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn keys_and_reviews() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.channel();
    let mut seen = Transcript::default();
    channel.win(ANA);
    let key = seen.ask(&channel, ANA, "/peg key");
    channel.press_on(&key, ANA, "Follow the key");
    let mut step = channel.reads("Following the key");
    seen.add("the first step", &step);
    for number in 1..=13 {
        step = seen.press(
            &channel,
            &step,
            ANA,
            "Next",
            &format!("Jump {number} of 13"),
        );
    }
    channel.run(ANA, "/peg review");
    seen.add("a win's review", &channel.reads("**Review**"));

    let channel = world.channel();
    channel.change(ANA, "/peg start figure:cross");
    channel.play(ANA, "10-12, 24-10, 10-2");
    channel.run(ANA, "/peg review");
    let review = channel.reads("**Review**");
    seen.add("a loss's review", &review);
    seen.press(&channel, &review, ANA, "Rewind", "**Review**");
    seen.add("rewound", &channel.shows("undid"));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn kits() {
    let world = World::new();
    world.confirm_help(&[ANA, BEN]);
    let channel = world.channel();
    let mut seen = Transcript::default();
    seen.ask(&channel, ANA, "/peg kit");
    let kit = seen.ask(&channel, ANA, "/peg kit board:english empty:5 paper:letter");
    seen.add(
        "the host key",
        &channel.press_on(&kit, ANA, "Host key").private(),
    );
    channel.change(BEN, "/peg start host_only:true");
    seen.add(
        "withheld",
        &channel.press_on(&kit, ANA, "Host key").private(),
    );
    insta::assert_snapshot!(seen.0);
}
