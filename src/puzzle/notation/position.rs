//! Positions as people write them: a list of holes, the bot's own description, or a drawing.
//! Whatever is not understood is refused by name, because skipping it would give another puzzle.

use super::scan::{is_blank, is_dash, plain, take};
use super::vocabulary::{in_english, is_letter};
use super::{BadPosition, HoleName, MAX_CHARACTERS, custom, drawing, echo};
use crate::puzzle::{Board, BoardChoice, Hole, Named, Position, Puzzle};

const LAST_COLUMN: char = 'i';
/// How often a list may name one hole. A text that does so more often is a grid of numbers.
const MOST_REPEATS: usize = 2;

type Result<T> = std::result::Result<T, BadPosition>;

/// Reads a puzzle in any form. A code, a link or a game ID gives its own board, whichever is chosen.
pub fn read_puzzle(text: &str, choice: BoardChoice) -> Result<Puzzle> {
    match (read_with_its_board(text), choice) {
        (Some(read), _) => read,
        (None, BoardChoice::Named(board)) => match read_position(text, board) {
            // Too few signs to pass for a drawing of this board may still be a board of their own.
            Err(unknown @ BadPosition::Unknown(_)) => Err(custom::read_drawing(text)
                .map_or(unknown, |drawn| BadPosition::OtherBoard(drawn.board()))),
            read => read.map(Puzzle::new),
        },
        (None, BoardChoice::Custom) => custom::read_drawing(text).map(Puzzle::new),
    }
}

/// Whether the text decides the board, and is not just pegs for the one that is chosen.
pub fn gives_its_board(text: &str, choice: BoardChoice) -> bool {
    choice == BoardChoice::Custom || read_with_its_board(text).is_some()
}

fn read_with_its_board(text: &str) -> Option<Result<Puzzle>> {
    let game_id = custom::read_game_id(&tidy(text).ok()?);
    game_id
        .map(|read| read.map(Puzzle::new))
        .or_else(|| read_code(text))
}

/// Reads a puzzle's code, or the link that has one. Gives `None` for a text that is not meant as either.
fn read_code(text: &str) -> Option<Result<Puzzle>> {
    let text = tidy(text).ok()?;
    let text = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '/');
    let is_link = text.contains("://") || text.contains(Puzzle::PATH) && text.contains('-');
    let code = match [Puzzle::PATH, "/edit/"]
        .iter()
        .find_map(|path| text.split_once(path))
    {
        Some((_, rest)) if is_link => rest.split(['?', '#', '/']).next()?,
        None if is_link => return Some(Err(BadPosition::LinkWithoutCode)),
        _ => text,
    };
    let names_a_board = |(name, _)| BoardChoice::named(name).is_some();
    (is_link || code.split_once('-').is_some_and(names_a_board))
        .then(|| Puzzle::of_code(code).ok_or(BadPosition::DamagedCode))
}

pub fn read_position(text: &str, board: Board) -> Result<Position> {
    let text = tidy(text)?;
    if let Some(described) = text.strip_prefix("empty") {
        return description(described, board);
    }
    if let Some((pegs, empty)) = text.split_once("empty")
        && pegs.starts_with("pegs")
    {
        return description(&format!("{empty} {pegs}"), board);
    }
    let is_repeated =
        |pegs: &[Hole], hole| pegs.iter().filter(|&&peg| peg == hole).count() > MOST_REPEATS;
    let listed = list(&text, board);
    let is_plain_list = listed
        .as_ref()
        .is_ok_and(|pegs| !pegs.iter().any(|&hole| is_repeated(pegs, hole)));
    if !is_plain_list
        && !matches!(listed, Err(BadPosition::Pair(_)))
        && drawing::looks_drawn(&text, board)
    {
        return drawing::read(&text, board);
    }
    Ok(Position::new(board, listed?))
}

/// Reads a list of holes, such as `1, 3, 5-9, d4`.
pub fn read_holes(text: &str, board: Board) -> Result<Vec<Hole>> {
    list(&tidy(text)?, board)
}

fn tidy(text: &str) -> Result<String> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(BadPosition::TooLong);
    }
    let tidy = |c: char| match plain(c) {
        '\r' | '\n' => '\n',
        c if is_blank(c) || c == '`' => ' ',
        c if is_dash(c) => '-',
        c => c,
    };
    Ok(
        with_english_labels(&text.chars().map(tidy).collect::<Vec<_>>())
            .trim()
            .into(),
    )
}

/// Puts the labels of a description into English, since the bot describes a position in every language.
fn with_english_labels(text: &[char]) -> String {
    let translate = |run: &[char]| {
        let run: String = run.iter().collect();
        let label = in_english(&run).filter(|english| ["empty", "pegs", "none"].contains(english));
        label.map_or(run, String::from)
    };
    text.chunk_by(|&a, &b| is_letter(a) && is_letter(b))
        .map(translate)
        .collect()
}

/// Reads a description such as `Empty: 1. Pegs: 2, 3.`, from after its first word.
fn description(text: &str, board: Board) -> Result<Position> {
    let text = text.trim_start_matches([':', ' ']);
    let Some((empty, pegs)) = text.split_once("pegs") else {
        let empty = list(text, board)?;
        return Ok(Position::new(
            board,
            board.holes().filter(|hole| !empty.contains(hole)),
        ));
    };
    let empty = list(empty, board)?;
    let pegs = pegs.trim_start_matches([':', ' ']);
    // A picture's alt text goes on with other sentences. They add nothing once every hole is named.
    let first_sentence = pegs
        .split_once(". ")
        .and_then(|(first, _)| list(first, board).ok());
    let pegs = match first_sentence {
        Some(first)
            if board
                .holes()
                .all(|hole| first.contains(&hole) || empty.contains(&hole)) =>
        {
            first
        }
        _ => list(pegs, board)?,
    };
    match empty.into_iter().find(|hole| pegs.contains(hole)) {
        Some(hole) => Err(BadPosition::BothEmptyAndPeg(hole)),
        None => Ok(Position::new(board, pegs)),
    }
}

fn list(text: &str, board: Board) -> Result<Vec<Hole>> {
    if let Some(pair) = find_pair(text).or_else(|| find_digit_pairs(text, board)) {
        return Err(BadPosition::Pair(echo(pair)));
    }
    let text = text.trim();
    let text = text.strip_suffix('.').unwrap_or(text);
    let labels = ["pegs", "peg", "holes", "hole", "none"];
    let unlabelled = labels.iter().find_map(|label| text.strip_prefix(label));
    let mut rest = unlabelled.map_or(text, |rest| rest.trim_start_matches(':'));
    let mut holes = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;#()[]{}".contains(c));
        if rest.is_empty() {
            return Ok(holes);
        }
        holes.extend(hole_or_range(&mut rest, board)?);
    }
}

fn hole_or_range(rest: &mut &str, board: Board) -> Result<Vec<Hole>> {
    let start = *rest;
    let first = hole_name(rest)?;
    let on_board = |name: &HoleName| {
        name.on(board).map_err(|_| match name.column {
            // No board is that wide, so the letter is no column.
            Some(letter) if letter > LAST_COLUMN => BadPosition::Unknown(name.to_string()),
            _ => BadPosition::NoSuchHole(name.clone()),
        })
    };
    let after = rest.trim_start_matches(' ');
    let Some(to_last) = ["-", "...", "..", "…"]
        .iter()
        .find_map(|sign| after.strip_prefix(sign))
    else {
        return Ok(vec![on_board(&first)?]);
    };
    *rest = to_last.trim_start_matches(' ');
    let last = hole_name(rest);
    let bad_range = BadPosition::BadRange(echo(&start[..start.len() - rest.len()]));
    // `d2-d4` could be a column, or all the holes between in reading order.
    let Some(last) = last
        .ok()
        .filter(|last| last.column.or(first.column).is_none())
    else {
        return Err(bad_range);
    };
    let range = on_board(&first)?..=on_board(&last)?;
    if range.is_empty() {
        return Err(bad_range);
    }
    Ok(board.holes().filter(|hole| range.contains(hole)).collect())
}

fn hole_name(rest: &mut &str) -> Result<HoleName> {
    let start = *rest;
    let letters = take(rest, |c| c.is_alphabetic());
    let digits = take(rest, char::is_ascii_digit);
    if digits.is_empty() || letters.len() > 1 {
        let sign: String = start.chars().take(1).collect();
        return Err(BadPosition::Unknown(echo(if letters.is_empty() {
            &sign
        } else {
            letters
        })));
    }
    Ok(HoleName {
        column: letters.chars().next(),
        digits: digits.into(),
    })
}

/// Finds what looks like a row and a column: `(2,1)`, or the first of `[2,1], [3,2]` or of `2,1 3,2`.
fn find_pair(text: &str) -> Option<&str> {
    // `r2c3`
    let is_labelled = |word: &&str| {
        word.chars()
            .filter(|c| !c.is_ascii_digit())
            .eq("rc".chars())
            && word.len() > 3
    };
    if let Some(word) = text.split(|c: char| !c.is_alphanumeric()).find(is_labelled) {
        return Some(word);
    }
    let is_pair = |group: &&str| {
        let inside = group.trim_matches(|c| "()[]{},".contains(c));
        let numbers: Vec<&str> = inside
            .split([',', ' '])
            .filter(|part| !part.is_empty())
            .collect();
        numbers.len() == 2 && numbers.iter().all(|number| number.parse::<u8>().is_ok())
    };
    let bracketed: Vec<&str> = text
        .split_inclusive([')', ']', '}'])
        .filter_map(|part| Some(&part[part.rfind(['(', '[', '{'])?..]))
        .collect();
    let spaced: Vec<&str> = text.split_whitespace().collect();
    let in_parentheses = bracketed
        .iter()
        .copied()
        .filter(is_pair)
        .find(|pair| pair.starts_with('('));
    let all_pairs = [bracketed, spaced]
        .into_iter()
        .find(|groups| groups.len() > 1 && groups.iter().all(is_pair));
    in_parentheses.or(all_pairs.map(|groups| groups[0]))
}

/// Finds a number that is a digit for the row and one for the column, as in `44, 45` on a board with no such holes.
fn find_digit_pairs(text: &str, board: Board) -> Option<&str> {
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let is_pair = |number: &str| {
        number.len() == 2
            && number
                .bytes()
                .all(|digit| digit - b'0' <= board.row_count() as u8)
    };
    let mut missing = numbers.clone().filter(|number| {
        number
            .parse()
            .is_ok_and(|number: u8| number > board.hole_count())
    });
    missing
        .next()
        .filter(|_| missing.next().is_some() && numbers.clone().all(is_pair))
}

#[cfg(test)]
mod tests {
    use super::BadPosition::*;
    use super::*;

    fn pegs(text: &str, board: Board) -> Result<Vec<u8>> {
        Ok(read_position(text, board)?
            .pegs()
            .map(Hole::number)
            .collect())
    }

    #[test]
    fn lists_ranges_descriptions_and_drawings_give_the_same_position() {
        for text in [
            "1 2 3 5 6 7 8 9 10 11 12 13 14 15",
            "\u{feff}[1, 2, 3,\r\n5-15]",
            "1–3; 5 - 15.",
            "1..3 5...15",
            "Pegs: 1-3, 5-15. Empty: 4.",
            "Pegs: １-３, 5-15",
            "Empty: 4",
            "EMPTY: 4. PEGS: 1, 2, 3, 5-15.",
            "Empty: 4. Pegs: 1, 2, 3, 5-15. Last jump: 4 over 2 into 1.",
            "x / x x / . x x / x x x x / x x x x x",
            "    X\r\n   X X\r\n  O X X\r\n X X X X\r\nX X X X X\r\n",
            "o oo .oo oooo ooooo",
            "111011111111111",
            "1 1 1 0 1 1 1 1 1 1 1 1 1 1 1",
            "●-●●-○●●-●●●●-●●●●●",
            "```\n*\n**\n_**\n****\n*****\n```",
        ] {
            assert_eq!(
                pegs(text, Board::TRIANGLE),
                Ok((1..=15).filter(|&hole| hole != 4).collect()),
                "{text}"
            );
        }
        for (text, expected) in [
            ("Empty: 2, 4. Pegs: 1, 3, 5", &[1, 3, 5][..]),
            ("[2,1]", &[1, 2]),
            ("1 10 11", &[1, 10, 11]),
            ("(1, 2, 3)", &[1, 2, 3]),
        ] {
            assert_eq!(
                pegs(text, Board::TRIANGLE).as_deref(),
                Ok(expected),
                "{text}"
            );
        }
        assert_eq!(pegs("D4, 1 d2", Board::ENGLISH), Ok(vec![1, 5, 17]));
    }

    #[test]
    fn whatever_else_is_written_is_refused_by_name() {
        for (text, expected) in [
            ("3 pegs: 1, 6, 10", Unknown("pegs".into())),
            ("1, 2 but not 3", Unknown("but".into())),
            ("1.5", Unknown(".".into())),
            ("2 to 15", Unknown("to".into())),
            ("1-3-6", Unknown("-".into())),
            ("Empty: 1. Pegs: 2, 3. 4", Unknown(".".into())),
            ("(2,1)", Pair("(2,1)".into())),
            ("[[2, 1], [3, 2]]", Pair("[2, 1]".into())),
            ("2,1 3,2", Pair("2,1".into())),
            ("9-5", BadRange("9-5".into())),
            ("5-", BadRange("5-".into())),
            (
                "Empty: 1, 2. Pegs: 2, 3",
                BothEmptyAndPeg(Hole::new(2).unwrap()),
            ),
            ("x xx .xx xxxx xxxx", SignCount(14)),
            (
                "xx/x/.xx/xxxx/xxxxx",
                RowLength {
                    row: 1,
                    signs: 2,
                    holes: 1,
                },
            ),
            ("x xx .ox xxxx xxxxx", AmbiguousSigns(vec!['x', '.', 'o'])),
            ("r2c1 r3c2", Pair("r2c1".into())),
            ("21, 32, 33", Pair("21".into())),
            ("x7", Unknown("x7".into())),
            (&"1 ".repeat(2001), TooLong),
        ] {
            assert_eq!(pegs(text, Board::TRIANGLE), Err(expected), "{text}");
        }
        assert_eq!(pegs("d2-d4", Board::ENGLISH), Err(BadRange("d2-d4".into())));
        assert!(matches!(pegs("2-16", Board::TRIANGLE), Err(NoSuchHole(_))));
    }

    #[test]
    fn a_code_is_found_in_its_link_and_a_damaged_one_is_never_read_as_a_list() {
        let puzzle = Puzzle::new(Position::usual_start(Board::HEXAGON));
        let code = puzzle.code();
        for text in [
            format!("\u{feff} `{code}`.\r\n"),
            code.to_uppercase().replace('-', "–"),
            format!("<https://pegs.example.org/p/{code}>"),
            format!("pegs.example.org/p/{code}/?moves=4-1#top"),
        ] {
            assert_eq!(read_code(&text), Some(Ok(puzzle)), "{text}");
        }
        for text in [&code[..code.len() - 1], "english-17"] {
            assert_eq!(read_code(text), Some(Err(DamagedCode)), "{text}");
        }
        assert_eq!(
            read_code("https://pegs.example.org/level/21"),
            Some(Err(LinkWithoutCode))
        );
        for text in ["1-3, 5", "d2-d4", "x/xx/-xx/xxxx/xxxxx"] {
            assert_eq!(read_code(text), None, "{text}");
        }
    }

    #[test]
    fn noise_gives_a_position_or_a_refusal() {
        let pieces = [
            "1", "0", "15", "d4", "é", " ", "-", "..", ",", "(", ")", "x", "o", "/", "empty",
            "pegs", ". ",
        ];
        let mut random = fastrand::Rng::with_seed(3);
        let mut noise = || -> String {
            (0..random.usize(..9))
                .map(|_| pieces[random.usize(..pieces.len())])
                .collect()
        };
        let read = (0..20_000)
            .filter(|_| pegs(&noise(), Board::ENGLISH).is_ok())
            .count();
        assert!((1000..19_000).contains(&read), "{read}");
    }
}
