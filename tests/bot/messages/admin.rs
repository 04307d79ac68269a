use super::*;

#[test]
fn settings_seasons_and_the_export() {
    let world = World::new();
    let channel = world.channel();
    let mut seen = Transcript::default();
    channel.win(ANA);
    seen.ask(&channel, ANA, "/peg-admin export");
    for line in [
        "settings",
        "settings board:triangle21 minutes:1 time_zone:berlin daily_channel:7 daily_hour:23",
        "settings minutes:0 daily_off:true",
        "settings time_zone:Europe/Berln",
        "settings daily_hour:24",
        "remove player:Ben restore:true",
        "remove player:Ana restore:true",
        "export",
    ] {
        seen.ask(&channel, MANAGER, &format!("/peg-admin {line}"));
    }
    let question = seen.ask(&channel, MANAGER, "/peg-admin remove player:Ana");
    seen.press(&channel, &question, MANAGER, "Confirm", "off the rankings");
    let question = seen.ask(&channel, MANAGER, "/peg-admin reset");
    seen.press(&channel, &question, MANAGER, "Confirm", "has begun");
    seen.add(
        "confirmed twice",
        &channel.press_on(&question, MANAGER, "Confirm").private(),
    );
    seen.ask(&channel, ANA, "/peg leaderboard");

    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 99)
         INSERT INTO results (server_id, game_id, attempt, board, start_pegs, pegs_left, assisted, moves, finished_at)
         SELECT server_id, i, 1, board, start_pegs, 1, 0, moves, finished_at FROM results, n",
    );
    world.discord.change(|state| state.file_limit = 8 << 10);
    seen.ask(&channel, MANAGER, "/peg-admin export");
    insta::assert_snapshot!(seen.0);
}
