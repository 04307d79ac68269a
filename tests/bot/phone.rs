//! The board on a small phone, and for someone who never sees it.

use serde_json::Value;

use super::*;

const WIDTH: usize = 300;
pub const HEIGHT: usize = 540;
const GAMES: u64 = 16;

/// In pixels. Panics at a row of buttons that would wrap.
pub fn height(message: &Message) -> usize {
    let line = |line: &str| {
        let shown = line.replace("-# ", "").replace(['*', '`'], "");
        shown.chars().count().div_ceil(40) * 22
    };
    let row = |row: &Value| {
        let widgets = row["components"].as_array().unwrap();
        if widgets[0]["options"].is_array() {
            return 44;
        }
        let width = |button: &Value| {
            (22 + 7 * button["label"].as_str().unwrap().chars().count()).max(52) + 6
        };
        assert!(
            widgets.iter().map(width).sum::<usize>() - 6 <= WIDTH,
            "{:?}",
            message.labels()
        );
        38
    };
    let number = |at: usize| {
        u32::from_be_bytes(message.files[0].bytes[at..at + 4].try_into().unwrap()) as usize
    };
    let picture = (number(20) * WIDTH).div_ceil(number(16));
    message.content.lines().map(line).sum::<usize>()
        + picture
        + message.components.iter().map(row).sum::<usize>()
}

#[test]
fn the_board_fits_a_small_phone_with_the_mover_next_to_the_picture() {
    let world = World::new();
    let mut random = fastrand::Rng::with_seed(11);
    let any: Vec<u8> = (1..=15).collect();
    for (board, starts) in [
        ("triangle", &any[..]),
        ("triangle21", &any),
        ("english", &any),
        ("triangle28", &[2, 4, 8]),
        ("hexagon", &[2, 6, 12]),
        ("french", &[1, 6, 12]),
        ("asymmetric", &[21]),
        ("diamond41", &[7]),
        ("wiegleb", &[23]),
    ] {
        let mut heights = Vec::new();
        for game in 0..GAMES {
            let channel = world.channel();
            let names = ["Ana", "Benjamin", "Cy", "Dee Dee"];
            let players: Vec<Person> = (0..=game % 4)
                .map(|seat| Person::new(channel.id % 100_000 * 10 + seat, names[seat as usize]))
                .collect();
            let mut shown = channel.change(
                players[0],
                &format!(
                    "/peg start board:{board} empty:{}",
                    random.choice(starts).unwrap()
                ),
            );
            for &player in &players[1..] {
                shown = channel.change(player, "/peg join");
            }
            let mut played = 0;
            while let Some(jump) = random.choice(shown.jumps()) {
                let mover = players[played / 2 % players.len()];
                let turn = format!("**{}** to move, jump {} of 2", mover.name, 1 + played % 2);
                assert_eq!(
                    shown.content.ends_with(&turn),
                    players.len() > 1,
                    "{}",
                    shown.content
                );
                assert!(shown.content.lines().count() <= 3);
                heights.push(height(&shown));
                channel.press_on(&shown, mover, &jump);
                shown =
                    channel.board_where("the jump", |board| board.alt_text() != shown.alt_text());
                played += 1;
            }
            heights.push(height(&shown));
        }
        let fitting = heights.iter().filter(|&&height| height <= HEIGHT).count();
        println!(
            "{board}: {fitting} of {} fit; the tallest is {:?}",
            heights.len(),
            heights.iter().max()
        );
        assert!(fitting * 100 >= heights.len() * 95, "{board}: {heights:?}");
    }
}

#[test]
fn a_press_brings_a_buried_board_down() {
    let world = World::new();
    let channel = world.game(&[]);
    let first = channel.board();
    (0..9).for_each(|_| drop(channel.say(BEN, "chat")));
    assert_eq!(channel.jump(ANA, "4 over 2").id, first.id);
    channel.say(BEN, "a tenth message");
    let moved = channel.jump(ANA, "6 over 5");
    assert!(moved.id > first.id && !world.discord.lock().messages.contains_key(&first.id));
    assert_eq!(channel.jump(ANA, "1 over 3").id, moved.id);

    (0..10).for_each(|_| drop(channel.say(BEN, "chat")));
    world.inject("POST", channel.id, 100, Effect::Error(403, 50001));
    assert_eq!(
        channel.jump(ANA, "7 over 4").id,
        moved.id,
        "it stays where it cannot be posted"
    );
}

#[test]
fn a_game_is_played_from_start_to_finish_on_the_text_board() {
    let world = World::new();
    world.confirm_help(&[BEN]);
    let channel = world.game(&[BEN]);
    let mut words = channel
        .press_on(&channel.more(BEN), BEN, "Text board")
        .private();
    for (index, jump) in TRIANGLE_KEY.into_iter().enumerate() {
        let told = format!("{jump} into");
        if index / 2 % 2 == 0 {
            channel.jump(ANA, jump);
            let label = if index == 4 { "Undo" } else { "Refresh" };
            let expected = if index == 4 {
                "moved on"
            } else {
                &format!("with {} peg", 13 - index)
            };
            words = channel.press_on(&words, BEN, label).updated(expected);
            continue;
        }
        if index == 2 {
            words = channel.press_on(&words, BEN, "Hint").updated("Move peg");
        }
        assert!(words.labels().contains(&jump) && words.files.is_empty());
        words = channel
            .press_on(&words, BEN, jump)
            .updated(&format!("with {} peg", 13 - index));
        channel.shows(&told);
    }
    channel
        .press_on(words.says("Genius"), BEN, "Next puzzle")
        .updated("from hole 2");
    channel.shows("from hole 2");
}
