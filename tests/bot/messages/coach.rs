use super::*;

#[test]
fn hints_and_tables() {
    let world = World::new();
    let table = world.game(&[]);
    let mut seen = Transcript::default();
    seen.change(&table, ANA, "/peg hint");
    seen.change(&table, ANA, "/peg hint");
    seen.ask(&table, ANA, "/peg solve");
    table.play(ANA, "4-1, 6-4, 13-6, 4-13");
    seen.change(&table, ANA, "/peg hint");
    seen.ask(&table, ANA, "/peg board text:true");
    table.change(ANA, "/peg undo jumps:4");
    table.play(ANA, &TRIANGLE_KEY[..11].join(", "));
    seen.ask(&table, ANA, "/peg solve");
    seen.change(&table, ANA, "/jump move:14-12 11-13");
    seen.ask(&table, ANA, "/peg solve");

    let table = world.table();
    table.change(ANA, "/peg start figure:cross");
    seen.ask(&table, ANA, "/peg solve");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn keys_and_reviews() {
    let world = World::new();
    let table = world.table();
    let mut seen = Transcript::default();
    table.win(ANA);
    let key = seen.ask(&table, ANA, "/peg key");
    table.press_on(&key, ANA, "Follow the key");
    let mut step = table.reads("Following the key");
    seen.add("the first step", &step);
    for number in 1..=13 {
        step = seen.press(&table, &step, ANA, "Next", &format!("Jump {number} of 13"));
    }
    table.run(ANA, "/peg review");
    seen.add("a win's review", &table.reads("**Review**"));

    let table = world.table();
    table.change(ANA, "/peg start figure:cross");
    table.play(ANA, "10-12, 24-10, 10-2");
    table.run(ANA, "/peg review");
    let review = table.reads("**Review**");
    seen.add("a loss's review", &review);
    seen.press(&table, &review, ANA, "Rewind", "**Review**");
    seen.add("rewound", &table.shows("undid"));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn kits() {
    let world = World::new();
    let table = world.table();
    let mut seen = Transcript::default();
    seen.ask(&table, ANA, "/peg kit");
    let kit = seen.ask(&table, ANA, "/peg kit board:english empty:5 paper:letter");
    seen.add(
        "the host key",
        &table.press_on(&kit, ANA, "Host key").private(),
    );
    table.change(BEN, "/peg start host_only:true");
    seen.add("withheld", &table.press_on(&kit, ANA, "Host key").private());
    insta::assert_snapshot!(seen.0);
}
