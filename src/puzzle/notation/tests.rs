//! Tests of reading jumps as people type them.

use super::*;
use crate::puzzle::Named;

const OPENING: [[u8; 3]; 3] = [[4, 2, 1], [6, 5, 4], [1, 3, 6]];

fn numbers(text: &str, position: Position) -> Result<Vec<[u8; 3]>, Misread> {
    Ok(read(text, position)?
        .into_iter()
        .map(Jump::numbers)
        .collect())
}

fn triangle() -> Position {
    Position::usual_start(Board::TRIANGLE)
}

#[test]
fn everyday_spellings_give_the_same_jump() {
    for text in [
        "\u{feff}4\u{a0}over\t2\r\n",
        "4 — 1",
        "4 => 1",
        "4 ➡️ 1",
        "4−1",
        "4->2->1",
        "4/2/1",
        "[4,2,1]",
        "Move the peg in hole 4 over the peg in hole 2 and into hole 1.",
        "Move peg #4 to position #1, jumping over peg #2",
        "Take 4 and jump over 2, landing in 1",
        "4 to 1 (removing 2)",
        "4 jumps to 1",
        "Step 1: 4 to 1",
        "**1.** 4 over 2",
        "> 4 over 2",
        "||4 over 2||",
        "4 over 2, 1",
        "4 ↗ 1",
        "4 ↗\u{fe0f} 1",
        "4 to 1, jumping 2",
        "4-1 (jump 2)",
        "4 to 1 via 2",
        "4 to 1 by hopping 2",
        "use 4 to jump 2",
        "use 4 to jump to 1",
        "use 4 to jump over 2 into 1",
        "use 4 to capture 2",
        "Step 1 - 4 over 2",
        "Step 7 – 4 2 1",
        "Step 1 - 4 → 1",
        "Move 1 - 4 to 1",
        "Jump 1 4-1",
        "#1 4 → 1",
        "step 4 to 1",
        "move 4 2 1",
        "jump 4 - 2 - 1",
        "#4 #2 #1",
        "4 over 2 → 1",
    ] {
        assert_eq!(
            numbers(text, triangle()),
            Ok(OPENING[..1].to_vec()),
            "{text}"
        );
    }
}

#[test]
fn lists_are_read_however_they_are_separated() {
    for text in [
        "4,2,1 6,5,4 1,3,6",
        "(4, 2, 1), (6, 5, 4), (1, 3, 6)",
        "[[4,2,1],[6,5,4],[1,3,6]]",
        "4 1 6 4 1 6",
        "4 2 6 5 1 3",
        "4 1, 6 4, 1 6",
        "4 over 2. 6 over 5. 1 over 3.",
        "1. 4 over 2. 2. 6 over 5. 3. 1 over 3.",
        "1. 4 2. 2. 6 5. 3. 1 3.",
        "Move 1: 4-1\nMove 2: 6-4\nMove 3: 1-6",
        "7) 4-1 8) 6-4 9) 1-6",
        "4-1 → 6-4 → 1-6",
        "4-1→6-4→1-6",
        "4-1 -> 6-4 -> 1-6",
        "4 over 2 >> 6 over 5 >> 1 over 3",
        "- 4 to 1 - 6 to 4 - 1 to 6",
        "4-2-1 — 6-5-4 — 1-3-6",
        "4 2 1 - 6 5 4 - 1 3 6",
        "4 - 1 6 - 4 1 - 6",
        "4 → 1, 6 → 4, 1 → 6",
        "+ 4-1 + 6-4 + 1-6",
        "#1 4 to 1 #2 6 to 4 #3 1 to 6",
        "#4 to #1 #6 to #4 #1 to #6",
        "Step 1 - 4 over 2 Step 2 - 6 over 5\nStep 3 - 1 over 3",
        "4 to 1, jumping 2, 6 to 4 jumping 5 1 to 6 jumping 3",
        "4 to 1, jump 6 to 4, jump 1 over 3",
        "4 jumps 2 6 to 4 1 jumps 3",
        "• 4 to 1 • 6 to 4 • 1 to 6",
        "4 over 2 and 6 over 5, then finally 1 over 3",
    ] {
        assert_eq!(numbers(text, triangle()), Ok(OPENING.to_vec()), "{text}");
    }
}

#[test]
fn a_chain_follows_the_peg_but_never_crosses_into_the_next_pair() {
    let board = Board::TRIANGLE;
    let position = Position::new(board, read_holes("2 3 4 5", board).unwrap());
    for text in [
        "4-1-6",
        "4 1 6",
        "4 to 1 to 6",
        "4 over 2 over 3",
        "4 over 2, then over 3",
        "4 2 1 3",
        "4-2 1-3",
    ] {
        assert_eq!(
            numbers(text, position),
            Ok(vec![[4, 2, 1], [1, 3, 6]]),
            "{text}"
        );
    }
    // The chain 4-1-6-4 is legal here, but it is not what these say.
    for text in ["4-1, 6-4", "4 1, 6 4", "4 to 1 6 to 4"] {
        let no_peg = Cause::Illegal(Illegal::NoPeg(board.hole(6).unwrap()));
        assert_eq!(
            numbers(text, position),
            Err(Misread {
                jump: Some(2),
                cause: no_peg
            }),
            "{text}"
        );
    }
    assert!(matches!(
        numbers("4-2-3", position).unwrap_err().cause,
        Cause::WrongLanding(..)
    ));
}

#[test]
fn half_a_jump_is_no_jump() {
    for text in ["4 over", "over 2", "to 1", "peg", "4 over 2 into"] {
        assert_eq!(
            read(text, triangle()),
            Err(Cause::NotAJump(text.into()).into()),
            "{text}"
        );
    }
}

#[test]
fn text_is_read_up_to_the_limit_and_echoed_in_part() {
    let padded = |length: usize| format!("{:<length$}", "4 over 2");
    assert!(read(&padded(MAX_CHARACTERS), triangle()).is_ok());
    assert_eq!(
        read(&padded(MAX_CHARACTERS + 1), triangle()),
        Err(Cause::TooLong.into())
    );
    assert_eq!(echo(&"é".repeat(500)).chars().count(), MAX_ECHO);
}

#[test]
fn conversation_is_not_overheard_as_a_move() {
    for text in ["4 over 2?", "maybe 4 over 2", "4", "10:30", "3.5", "", "ok"] {
        assert_eq!(Typed::overheard(text), None, "{text}");
    }
    assert!(Typed::overheard("4 over 2, 6 over 5!").is_some());
}

#[test]
fn whole_random_games_are_read_back_in_every_style() {
    let styles: [fn(Jump) -> String; 5] = [
        |jump| in_full([jump]) + "\n",
        |jump| record([jump]) + ", ",
        |jump| format!("{}-{} ", jump.from, jump.to),
        |jump| format!("{} {} {} ", jump.from, jump.over, jump.to),
        |jump| format!("{} {} ", jump.from, jump.to),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..300 {
        let start = Position::usual_start(Board::ALL[round % Board::ALL.len()]);
        let mut position = start;
        let mut game = Vec::new();
        while let Some(jump) = random.choice(position.jumps().collect::<Vec<_>>()) {
            position = position.after(jump);
            game.push(jump);
        }
        for style in styles {
            let text: String = game.iter().copied().map(style).collect();
            assert_eq!(read(&text, start).as_ref(), Ok(&game), "{text}");
        }
    }
}

#[test]
fn noise_gives_legal_jumps_or_a_refusal() {
    let pieces = [
        "4", "2", "1", "6", "5", "17", "d2", "z0", "999", " ", "-", ",", ".", ")", "over", "to",
        "\n", "é", " → ", "step", "#", "jump",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for round in 0..30_000 {
        let text: String = (0..random.usize(..9))
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        let mut position = Position::usual_start(Board::ALL[round % Board::ALL.len()]);
        for jump in read(&text, position).unwrap_or_default() {
            assert_eq!(position.check(jump), Ok(()), "{text}");
            position = position.after(jump);
            accepted += 1;
        }
    }
    assert!(accepted > 10, "the noise should sometimes be a move");
}

#[test]
fn an_unknown_word_is_named_with_its_neighbours_and_its_jump() {
    let late = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13"
        .replace(' ', ", ")
        .replace("14-12", "14 ovr 13");
    for (text, jump, word, context) in [
        ("4 over 2 lol", None, "lol", "2 lol"),
        ("4 över 2", None, "över", "4 över 2"),
        ("4 over 2, 6 ovr 5", Some(2), "ovr", "6 ovr 5"),
        ("4-1-6, 7 over 4 inot 2", None, "inot", "4 inot 2"),
        ("4 over 2, thne 6 over 5", Some(2), "thne", "2, thne 6"),
        ("4-1 6%4", Some(2), "%", "6%4"),
        (&late, Some(12), "ovr", "14 ovr 13,"),
    ] {
        let cause = Cause::UnknownWord(UnknownWord {
            word: word.into(),
            context: context.into(),
        });
        assert_eq!(
            read(text, triangle()),
            Err(Misread { jump, cause }),
            "{text}"
        );
    }
    let Cause::UnknownWord(long) = read(&format!("4 {}", "é".repeat(3000)), triangle())
        .unwrap_err()
        .cause
    else {
        panic!()
    };
    assert!(long.word.chars().count() + long.context.chars().count() <= MAX_ECHO);
}

#[test]
fn a_note_on_the_jumped_peg_is_never_a_second_jump() {
    let position = read_position("2 3 4 15", Board::TRIANGLE).unwrap();
    for text in [
        "4 to 1 (removes 3)",
        "4 → 1 (over 3)",
        "4 over 2 into 1, removing 3",
    ] {
        let cause = numbers(text, position).unwrap_err().cause;
        assert!(matches!(cause, Cause::WrongPeg(..)), "{text}: {cause:?}");
    }
    assert_eq!(
        numbers("4 over 2 into 1 (removes 2)", position),
        Ok(vec![[4, 2, 1]])
    );
    assert_eq!(
        numbers("4 to 1, then over 3", position),
        Ok(vec![[4, 2, 1], [1, 3, 6]])
    );
}

#[test]
fn lines_may_be_numbered_without_dots_and_what_is_struck_out_is_refused() {
    for text in [
        "1 - 4 to 1\n2 - 6 to 4",
        "1 4-1\n2 6-4",
        "1 - 4 → 1\n2 - 6 → 4",
        "1️⃣ 4 → 1\n2️⃣ 6 → 4",
    ] {
        assert_eq!(
            numbers(text, triangle()),
            Ok(OPENING[..2].to_vec()),
            "{text}"
        );
    }
    assert!(numbers("~~4-1~~", triangle()).is_err());
}

#[test]
fn every_buttons_label_is_read_as_its_jump() {
    for &board in Board::ALL {
        for jump in board.jumps() {
            let label = format!("{} {} {}", jump.from, board.arrow(jump), jump.to);
            assert_eq!(
                read(&label, Position::new(board, [jump.from, jump.over])),
                Ok(vec![jump]),
                "{label}"
            );
        }
    }
}

#[test]
fn no_word_means_two_things() {
    let mut meanings = std::collections::HashMap::new();
    for (word, english) in vocabulary::pairs() {
        let earlier = meanings.entry(word.clone()).or_insert(english.clone());
        assert_eq!(*earlier, english, "{word}");
    }
    assert!(meanings.len() > 200);
}

#[test]
fn each_languages_words_are_read_with_or_without_their_accents() {
    let start = Position::usual_start(Board::TRIANGLE);
    let expected = read("4 over 2, 6 over 5", start);
    for text in [
        "4 über 2, dann 6 nach 4",
        "4 UBER 2 in 1 und 6 ueber 5",
        "von 4 nach 1, 6 u\u{308}ber 5",
        "4 sobre 2 a 1, luego de 6 a 4",
        "4 por encima de 2 y despues 6 al 4",
        "4 par-dessus 2 puis 6 à 4",
        "4 au-dessus de 2 vers 1, 6 par dessus 5 en 4",
        "4 por cima do 2 para 1, entao 6 até 4",
        "4 через 2 в 1, затем ИЗ 6 НА 4",
        "4через2 6в4",
    ] {
        assert_eq!(read(text, start), expected, "{text}");
    }
    for text in ["4 a 2", "4 in 2", "4 à 2"] {
        assert!(
            matches!(
                read(text, start).unwrap_err().cause,
                Cause::LandsOnNeighbour(_)
            ),
            "{text}"
        );
    }
    let english = Position::usual_start(Board::ENGLISH);
    assert_eq!(
        read("d2 a d4 e b3 sobre c3", english),
        read("d2-d4 b3-d3", english)
    );
}

#[test]
fn a_letter_is_the_place_in_a_triangles_row() {
    for board in [Board::TRIANGLE, Board::TRIANGLE21, Board::TRIANGLE28] {
        let start = Position::start(board, board.hole(1).unwrap());
        assert_eq!(read("A3-a1, c3 over b3", start), read("4-1, 6-4", start));
        for beyond in ["c2-a1", "a0-a1", "a8-a1"] {
            assert!(
                matches!(read(beyond, start).unwrap_err().cause, Cause::NoSuchHole(_)),
                "{beyond}"
            );
        }
    }
}

#[test]
fn rows_and_columns_are_called_so() {
    let start = Position::usual_start(Board::ENGLISH);
    for text in ["(2,4) -> (4,4)", "(1, 3) to (3, 3)", "[3,1]-[3,3]"] {
        assert_eq!(read(text, start), Err(Cause::Coordinates.into()), "{text}");
    }
}

#[test]
fn what_only_looks_like_a_log_loses_no_jump() {
    let start = Position::usual_start(Board::TRIANGLE);
    for text in [
        "1. 4 over 2 into 1, by Ana 2. 6 over 5, by Ben",
        "4 over 2 into 1 (then 6 ovr 5)",
        "6-1 and maybe 4 over 2 into 1, by Ana",
    ] {
        assert!(
            matches!(read(text, start).unwrap_err().cause, Cause::UnknownWord(_)),
            "{text}"
        );
    }
}
