//! Jumps as people type them. Text is first parsed, with no board, into a [`Typed`] list of holes.
//! Only against a position does that become jumps.

mod bad_position;
mod custom;
mod drawing;
mod log;
mod parse;
mod position;
mod resolve;
mod scan;
pub mod vocabulary;
mod write;

use std::fmt;

pub use bad_position::BadPosition;
#[cfg(any(test, feature = "internals"))]
pub use position::read_position;
pub use position::{gives_its_board, read_holes, read_puzzle};
pub use write::{as_moves, in_full, record, solution_path};

use super::{Board, Cell, Hole, Illegal, Jump, JumpEnds, Lattice, Position};
use parse::Parsed;

/// The most characters of a text. A longer one is refused unread.
pub const MAX_CHARACTERS: usize = 4000;
/// The most of someone's text that a refusal repeats.
pub const MAX_ECHO: usize = 100;

/// The holes that a text names, with what joins each to the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    mentions: Vec<Mention>,
    /// The first word that is no part of a move. If there is one, `mentions` holds only the whole jumps before it.
    unknown: Option<UnknownWord>,
    /// Whether the text has the look of `(2,4) to (4,4)`.
    has_coordinates: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownWord {
    pub word: String,
    /// The word between its neighbours.
    pub context: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Mention {
    link: Link,
    /// Whether the link is an arrow or a spaced dash, which may also stand between two jumps.
    is_loose: bool,
    /// Whether a word such as `then` or a new line stands before the hole, whatever else does.
    follows_break: bool,
    name: HoleName,
}

/// What stands before a hole, from the loosest tie to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    /// The start of the text, a new line, `then` or `;`.
    Break,
    /// A comma and a space, as in `4, 2`.
    Pause,
    /// A space, as in `4 2`.
    Space,
    /// A bare comma, as in `4,2`.
    Comma,
    /// A dash or a sign like it, as in `4-2`, `4→1` or `4x2`.
    Dash,
    Over,
    To,
}

/// A hole as it was typed, which the board may not have: `17` or `d4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HoleName {
    column: Option<char>,
    digits: String,
}

/// Why a text gives no jumps. Nothing of it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    /// Which jump failed, counted from 1, where the text holds several.
    pub jump: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLong,
    /// The text is no jump at all. This holds its start.
    NotAJump(String),
    UnknownWord(UnknownWord),
    /// The text seems to name holes by row and column.
    Coordinates,
    /// One hole was named; these are the jumps of its peg.
    OneHole(Hole, Vec<Jump>),
    NoSuchHole(HoleName),
    SameHole(Hole),
    NotInLine(Hole, Hole),
    TooFar(Hole, Hole),
    OffTheBoard {
        from: Hole,
        over: Hole,
    },
    /// The text lands on the peg to jump over, as `4 to 2` does.
    LandsOnNeighbour(Jump),
    /// The text jumps over the hole to land in, as `4 over 1` does.
    OverTheLanding(Jump),
    WrongLanding(Jump, Hole),
    /// The text names the wrong peg as the jumped one, as `4 to 1, removing 3` does.
    WrongPeg(Jump, Hole),
    Illegal(Illegal),
}

impl From<Cause> for Misread {
    fn from(cause: Cause) -> Self {
        Self { jump: None, cause }
    }
}

impl Typed {
    /// Reads the holes that a text names, with no board to check them against.
    ///
    /// ```text
    /// 4 over 2, 6 to 4   names the holes 4, 2, 6 and 4
    /// 99 over 2          names 99 and 2, although no board has a hole 99
    /// 4 over             fails as `NotAJump`
    /// ```
    ///
    /// # Errors
    ///
    /// Fails with [`Cause::TooLong`] past [`MAX_CHARACTERS`], and with [`Cause::Empty`] for a blank text.
    /// Fails with [`Cause::NotAJump`] if the text names no hole, or begins or ends in the middle of a jump.
    /// An unknown word in a text with numbers fails later, in [`Self::resolve`].
    pub fn parse(text: &str) -> Result<Self, Misread> {
        let typed = Self::parse_words(text)?;
        match typed.unknown.as_ref().and_then(|_| log::jumps_in(text)) {
            Some(jumps) => Self::parse_words(&jumps),
            None => Ok(typed),
        }
    }

    fn parse_words(text: &str) -> Result<Self, Misread> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(Cause::TooLong.into());
        }
        if text.chars().all(scan::is_blank) {
            return Err(Cause::Empty.into());
        }
        let scanned = scan::scan(text);
        let Parsed {
            mut mentions,
            trailing,
        } = parse::parse(scanned.tokens);
        let has_numbers = text.chars().map(scan::plain).any(|c| c.is_ascii_digit());
        if let Some(at) = scanned.stopped_at.filter(|_| has_numbers) {
            // Unless something parts the word from the last hole, that hole's jump is the word's.
            if trailing.is_none_or(|link| link >= Link::Dash) {
                let opening = mentions
                    .iter()
                    .rposition(|mention| mention.link < Link::Dash);
                mentions.truncate(opening.unwrap_or_default());
            }
            return Ok(Self {
                mentions,
                unknown: Some(UnknownWord::at(text, at)),
                has_coordinates: false,
            });
        }
        let opens_well = mentions
            .first()
            .is_some_and(|first| first.link == Link::Break);
        if !opens_well || trailing >= Some(Link::Over) {
            return Err(Cause::NotAJump(echo(text)).into());
        }
        Ok(Self {
            mentions,
            unknown: None,
            has_coordinates: has_coordinates(text),
        })
    }

    /// Reads a line of conversation, which counts only if all of it is a move and no question.
    pub fn overheard(text: &str) -> Option<Self> {
        let typed = Self::parse_words(text).ok()?;
        let is_question = text.contains(['?', '？', '¿']);
        let mut runs = typed.mentions.chunk_by(|_, next| next.link != Link::Break);
        let has_lone_number = runs.any(|run| run.len() == 1);
        (typed.unknown.is_none() && !is_question && !has_lone_number).then_some(typed)
    }

    /// The jumps that the text means in this position: all of them legal, in order.
    pub fn resolve(&self, position: Position) -> Result<Vec<Jump>, Misread> {
        let jumps = resolve::jumps(&self.mentions, position);
        let Some(unknown) = &self.unknown else {
            return jumps.map_err(|misread| {
                if self.has_coordinates {
                    Cause::Coordinates.into()
                } else {
                    misread
                }
            });
        };
        let before = jumps.map_or(0, |jumps| jumps.len());
        Err(Misread {
            jump: (before > 0).then_some(before + 1),
            cause: Cause::UnknownWord(unknown.clone()),
        })
    }
}

impl UnknownWord {
    /// The word or sign around the character with this index.
    fn at(text: &str, index: usize) -> Self {
        const LONGEST_PART: usize = 30;
        let chars: Vec<char> = text.chars().collect();
        let mut start = index;
        let mut end = index + 1;
        if vocabulary::is_letter(chars[index]) {
            start -= chars[..start]
                .iter()
                .rev()
                .take_while(|&&c| vocabulary::is_letter(c))
                .count();
            end += chars[end..]
                .iter()
                .take_while(|&&c| vocabulary::is_letter(c))
                .count();
        }
        let shown_end = end.min(start + LONGEST_PART);
        let before = neighbour(chars[..start].iter().rev()).min(LONGEST_PART);
        let after = neighbour(chars[end..].iter()).min(LONGEST_PART);
        let quote = |chars: &[char]| echo(&chars.iter().collect::<String>());
        let context = quote(&chars[start - before..end + after]);
        Self {
            word: quote(&chars[start..shown_end]),
            context: context.chars().take(MAX_ECHO - LONGEST_PART).collect(),
        }
    }
}

/// Whether two pairs of numbers in brackets are joined as two holes would be.
fn has_coordinates(text: &str) -> bool {
    let bare: String = text
        .chars()
        .map(scan::plain)
        .filter(|&c| !scan::is_blank(c) && !c.is_ascii_digit())
        .collect();
    let joins = ["-", "->", "→", "=>", "to", "over"];
    joins.iter().any(|join| {
        bare.contains(&format!("(,){join}(,)")) || bare.contains(&format!("[,]{join}[,]"))
    })
}

/// How many of these characters it takes to get past the next word.
fn neighbour<'a>(chars: impl Iterator<Item = &'a char> + Clone) -> usize {
    let blanks = chars.clone().take_while(|&&c| scan::is_blank(c)).count();
    blanks
        + chars
            .skip(blanks)
            .take_while(|&&c| !scan::is_blank(c))
            .count()
}

impl JumpEnds {
    /// The legal jump between these holes, or the cause that typing them would give.
    pub fn resolve(self, position: Position) -> Result<Jump, Misread> {
        let board = position.board();
        let on_board = |hole: Hole| {
            board
                .hole(hole.number())
                .ok_or_else(|| Cause::NoSuchHole(hole.into()))
        };
        let jump = resolve::along_line(board, on_board(self.from)?, on_board(self.to)?, Link::To)?;
        position.check(jump).map_err(Cause::Illegal)?;
        Ok(jump)
    }
}

/// Parses and resolves in one go.
pub fn read(text: &str, position: Position) -> Result<Vec<Jump>, Misread> {
    Typed::parse(text)?.resolve(position)
}

/// The start of someone's text, on one line, for a refusal to repeat.
pub fn echo(text: &str) -> String {
    let line = text
        .split(scan::is_blank)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    let printable = line.chars().filter(|c| !c.is_control());
    if line.chars().count() > MAX_ECHO {
        printable.take(MAX_ECHO - 1).chain(['…']).collect()
    } else {
        printable.collect()
    }
}

impl From<Hole> for HoleName {
    fn from(hole: Hole) -> Self {
        Self {
            column: None,
            digits: hole.to_string(),
        }
    }
}

impl HoleName {
    fn number(&self) -> Option<u8> {
        self.digits.parse().ok()
    }

    fn on(&self, board: Board) -> Result<Hole, Cause> {
        let hole = self.number().and_then(|number| {
            let Some(letter) = self.column else {
                return board.hole(number);
            };
            let (row, place) = (i8::try_from(number).ok()? - 1, letter as u8 - b'a');
            match board.lattice() {
                Lattice::Square => board.hole_at(Cell::new(row, place as i8)),
                // On a triangle the letter is the place in the row. The hexagon has no such custom.
                Lattice::Triangular if board.row(0).count() == 1 => {
                    board.row(row).nth(place.into())
                }
                Lattice::Triangular => None,
            }
        });
        hole.ok_or_else(|| Cause::NoSuchHole(self.clone()))
    }
}

impl fmt::Display for HoleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let typed: String = self.column.into_iter().chain(self.digits.chars()).collect();
        f.write_str(&echo(&typed))
    }
}

#[cfg(test)]
mod tests;
