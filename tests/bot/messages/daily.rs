//! The dates are fixed in the database, so that these read the same on any day.

use super::*;

#[test]
fn a_private_board_and_its_results() {
    let world = World::new();
    let channel = world.channel();
    let mut seen = Transcript::default();
    seen.ask(&channel, ANA, "/peg today date:2025-01-06");
    world.sql(&format!("UPDATE games SET daily = '2099-01-05';
         INSERT INTO players (id, server_id, user_id, name) VALUES (9, {SERVER}, {}, 'Ana');
         INSERT INTO entries (player_id, daily, server_id, game_id) VALUES (9, '2099-01-05', {SERVER}, 1)", ANA.id));
    let mut board = channel.own_board(ANA, channel.ask(ANA, "/peg undo"));
    seen.add("nothing to undo", &board.message);
    let solution = world.solution(&channel.ask(BEN, "/peg today date:2025-01-06"));
    board.message = seen.ask(&channel, ANA, &format!("/jump move:{}", solution[0]));
    seen.add("More", &board.ask("More"));
    seen.add("Hint", &board.ask("Hint"));
    seen.add("Undo", board.press("Undo"));
    seen.add("solved", board.play(&solution));
    seen.add("Share", &board.ask("Share"));
    seen.add("shared", &channel.reads("onepeg 2099"));
    world.sql("UPDATE entries SET daily = '2025-01-06'; UPDATE games SET daily = '2025-01-06' WHERE id = 1");
    seen.add(
        "Results",
        &channel
            .own_board(ANA, channel.ask(ANA, "/peg today date:2025-01-06"))
            .ask("Results"),
    );
    seen.ask(&channel, ANA, "/peg leaderboard by:streaks");
    for date in ["2099-01-05", "1/2/2025", "Tuesday 6 January 2025"] {
        seen.ask(&channel, ANA, &format!("/peg today date:{date}"));
    }
    insta::assert_snapshot!(seen.0);
}
