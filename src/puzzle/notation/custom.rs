//! A board of any shape, as it is drawn or as Simon Tatham's Pegs names it.
//!
//! With no known shape to go by, a sign has to mean one thing. So this is stricter than `drawing`.

use super::scan::plain;
use super::{BadPosition, MAX_CHARACTERS};
use crate::puzzle::Position;

type Result<T> = std::result::Result<T, BadPosition>;

/// Reads rows of `x` for a peg, `.` for an empty hole, and `#` or a space for no hole.
pub fn read_drawing(text: &str) -> Result<Position> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(BadPosition::TooLong);
    }
    // A phone makes one sign of three dots.
    let text = text
        .replace('…', "...")
        .replace("\r\n", "\n")
        .replace(['\u{feff}', '`'], "");
    let text: String = text
        .chars()
        .map(|c| if c == '\u{a0}' { ' ' } else { plain(c) })
        .collect();
    let rows = rows_of(&text)?;
    let mut holes = Vec::new();
    for (row, signs) in rows.iter().enumerate() {
        for (column, sign) in signs.chars().enumerate() {
            match sign {
                'x' | '.' => holes.push(((row, column), sign == 'x')),
                '#' | ' ' => {}
                other => return Err(BadPosition::NoShapeSign(other)),
            }
        }
    }
    let is_spaced_out = rows.iter().all(|row| {
        !["xx", "x.", ".x", ".."]
            .iter()
            .any(|pair| row.contains(pair))
    });
    if is_spaced_out && rows.iter().any(|row| row.trim().contains(' ')) {
        return Err(BadPosition::UnclearSpaces);
    }
    playable(&holes)
}

fn rows_of(text: &str) -> Result<Vec<&str>> {
    let line = text.trim_matches(['\n', '\r']);
    if line.contains(['\n', '\r']) {
        return Ok(line
            .lines()
            .flat_map(|row| row.trim_end_matches(['/', ' ']).split(['/', '\r']))
            .collect());
    }
    let is_padded = line.matches(" / ").count() == line.matches('/').count();
    let rows: Vec<&str> = line.split(if is_padded { " / " } else { "/" }).collect();
    // Discord drops the spaces at the start of an option, which would shift the first row against the others.
    if !rows[0].starts_with([' ', '#']) && rows.iter().any(|row| row.starts_with(' ')) {
        return Err(BadPosition::UnclearSpaces);
    }
    Ok(rows)
}

/// Reads a game ID such as `3x2:PPHOPP`, in small letters. Gives `None` for a text that is not meant as one.
pub(super) fn read_game_id(text: &str) -> Option<Result<Position>> {
    let (size, signs) = text.split_once([':', '#'])?;
    let (width, height) = size
        .trim()
        .trim_end_matches(char::is_alphabetic)
        .split_once(['x', '×'])?;
    let (width, height): (usize, usize) = (width.parse().ok()?, height.parse().ok()?);
    let signs: Vec<char> = signs.chars().filter(|c| !c.is_whitespace()).collect();
    let are_cells = signs.iter().all(|sign| "pho".contains(*sign));
    let Some(cells) = width.checked_mul(height).filter(|_| are_cells) else {
        return Some(Err(BadPosition::BadGameId));
    };
    if signs.len() != cells {
        let letters = signs.len();
        return Some(Err(BadPosition::GameIdLength { letters, cells }));
    }
    let places = (0..signs.len()).filter(|&place| signs[place] != 'o');
    let holes: Vec<_> = places
        .map(|place| ((place / width, place % width), signs[place] == 'p'))
        .collect();
    Some(playable(&holes))
}

fn playable(holes: &[((usize, usize), bool)]) -> Result<Position> {
    match Position::drawn(holes).map_err(BadPosition::Shape)? {
        position if position.peg_count() == 0 => Err(BadPosition::NoPeg),
        position if position.empty_holes().next().is_none() => Err(BadPosition::NoEmptyHole),
        position if position.is_finished() => Err(BadPosition::NoJump),
        position => Ok(position),
    }
}

#[cfg(test)]
mod tests {
    use super::BadPosition::*;
    use crate::puzzle::notation::read_puzzle;
    use crate::puzzle::{BadShape, Board, BoardChoice, Position};

    fn read(text: &str) -> super::Result<Position> {
        Ok(read_puzzle(text, BoardChoice::Custom)?.start)
    }

    #[test]
    fn a_shape_is_the_same_however_it_is_written() {
        let clean = read("#xx./xx#x/...x").unwrap();
        assert_eq!(
            (clean.board().hole_count(), clean.bits()),
            (10, 0b10_0011_1011)
        );
        for text in [
            " xx./xx x/...x",
            "#XX. / XX#X / …X",
            "\u{feff}```\r\n xx.\r\nxx x  \r\n...x\r\n```\r\n",
            "#xx./\nxx#x/\n...x/",
            "######/##xx.#/#xx#x#/#...x#",
            "4x3:OPPHPPOPHHHP",
            " 4x3random:opph ppop hhhp\n",
        ] {
            assert_eq!(read(text), Ok(clean), "{text}");
        }
    }

    #[test]
    fn a_shape_that_has_a_name_is_that_board() {
        let english = "##xxx/##xxx/xxxxxxx/xxx.xxx/xxxxxxx/##xxx/##xxx";
        assert_eq!(read(english), Ok(Position::usual_start(Board::ENGLISH)));
        let (arm, full) = ("OOOPPPOOO".repeat(3), "P".repeat(13));
        assert_eq!(
            read(&format!("9x9cross:{arm}{full}H{full}{arm}")),
            Ok(Position::usual_start(Board::WIEGLEB))
        );
    }

    #[test]
    fn what_is_no_board_is_refused_by_its_cause() {
        for (text, cause) in [
            (
                "xx.xxxxxxx",
                Shape(BadShape::TooLarge {
                    rows: 1,
                    columns: 10,
                }),
            ),
            (&"xx.xxxxx/".repeat(9), Shape(BadShape::TooManyHoles(72))),
            ("##/##", Shape(BadShape::NoHole)),
            ("...", NoPeg),
            ("xxx", NoEmptyHole),
            ("xx#./x", NoJump),
            ("xxo", NoShapeSign('o')),
            ("xx.\n\txx", NoShapeSign('\t')),
            ("x x .\nx x x\n. x x", UnclearSpaces),
            ("xxx/  xxx/xxxxx.x", UnclearSpaces),
            (
                "3x2:PPHOP",
                GameIdLength {
                    letters: 5,
                    cells: 6,
                },
            ),
            ("3x2:PPHOPX", BadGameId),
            ("7x7random#123456", BadGameId),
            ("99999999999x99999999999:P", BadGameId),
            (&"x".repeat(5000), TooLong),
        ] {
            assert_eq!(read(text), Err(cause), "{text}");
        }
    }
}
