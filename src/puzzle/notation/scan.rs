//! Characters to tokens.

use super::vocabulary::{in_english, is_letter};
use super::{HoleName, Link};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A hole's name. `dotted` is a number with `.`, `)` or `:` after it, which may be a list marker.
    Hole {
        name: HoleName,
        dotted: bool,
    },
    Link(Link),
    /// An arrow, or a dash with space around it. It may join holes, or stand between two jumps.
    LooseDash,
    /// A word such as `jump`, `hopping` or `via`, which says that a peg is passed, or nothing at all.
    Verb,
    /// A label such as `move` or `#`. The number after it may count the steps.
    Label,
    /// The word `step`. The number after it is likelier to count the steps than after another label.
    Step,
}

pub(super) struct Scanned {
    pub tokens: Vec<Token>,
    /// If the tokens stop short, the index of the first character that is no part of a move.
    pub stopped_at: Option<usize>,
}

/// Words that published solutions put around the numbers, and that change nothing.
const FILLER: &str = "a an at ball by cell counter empty go goes hole holes in is it its marble \
    moved moves moving number numbered of on open peg pegs piece pin place play please pos \
    position put slot solution space spot square take tee that the this use using vacant with";

/// A word or sign is not part of any move.
struct Unknown;

/// What a word or sign means. `Ok(None)` is one that changes nothing.
type Meaning = Result<Option<Token>, Unknown>;

/// Whether a character is blank: white space, and the invisible marks that editors and phones leave in text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}'
        )
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−' | 'ー')
}

fn is_arrow(c: char) -> bool {
    matches!(c, '>' | '»' | '←'..='⇿' | '➔'..='➾' | '⟶' | '⟹' | '⬅'..='⬇')
}

pub(super) fn scan(text: &str) -> Scanned {
    let text: String = text.chars().map(plain).collect();
    let mut rest = text.as_str();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let scanned = if first.is_ascii_digit() || (is_letter(first) && !is_dash(first)) {
            word_and_number(&mut rest, &mut tokens)
        } else {
            rest = &rest[first.len_utf8()..];
            sign(before, first, rest).map(|token| tokens.extend(token))
        };
        if scanned.is_err() {
            return Scanned {
                tokens,
                stopped_at: Some(before.chars().count()),
            };
        }
    }
    Scanned {
        tokens,
        stopped_at: None,
    }
}

fn word_and_number(rest: &mut &str, tokens: &mut Vec<Token>) -> Result<(), Unknown> {
    let mut word = take(rest, |&c| is_letter(c) && !is_dash(c));
    let digits = take(rest, char::is_ascii_digit);
    let mut column = None;
    // In `d2tod4`, the last letter of "tod" belongs to the hole.
    let is_column = word.len() == 1 && word != "x";
    if !digits.is_empty()
        && word.ends_with(|c: char| c.is_ascii())
        && (is_column || meaning(word).is_err())
    {
        column = word.chars().last();
        word = &word[..word.len() - 1];
    }
    if !word.is_empty() {
        let follows_hole = matches!(tokens.last(), Some(Token::Hole { .. }));
        let precedes_hole = !digits.is_empty() || opens_with_hole(rest);
        tokens.extend(match meaning(word)? {
            // `a` and `in` say nothing in English, and `4 a 1` and `4 in 1` are jumps elsewhere.
            None if follows_hole && precedes_hole && in_english(word) == Some("to") => {
                Some(Token::Link(Link::To))
            }
            token => token,
        });
    }
    if !digits.is_empty() {
        let after_markdown = rest.trim_start_matches(['*', '_', '`', '\u{fe0f}']);
        tokens.push(Token::Hole {
            name: HoleName {
                column,
                digits: digits.to_owned(),
            },
            dotted: column.is_none() && after_markdown.starts_with(['.', ')', ':']),
        });
    }
    Ok(())
}

fn opens_with_hole(text: &str) -> bool {
    let mut start = text.trim_start().chars().take(2);
    start.any(|c| c.is_ascii_digit())
}

pub(super) fn take<'a>(rest: &mut &'a str, wanted: fn(&char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|c| !wanted(&c)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

/// A character in lower case, with full-width forms made ASCII.
pub(super) fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '、' => ',',
        '。' => '.',
        // It makes a digit a keycap, which numbers a step.
        '\u{20e3}' => ')',
        _ => c,
    };
    narrow.to_ascii_lowercase()
}

fn meaning(word: &str) -> Meaning {
    english_meaning(word).or_else(|unknown| english_meaning(in_english(word).ok_or(unknown)?))
}

fn english_meaning(word: &str) -> Meaning {
    Ok(Some(match word {
        "over" | "across" | "takes" | "taking" | "capture" | "captures" | "capturing"
        | "remove" | "removes" | "removing" => Token::Link(Link::Over),
        "to" | "into" | "onto" | "land" | "lands" | "landing" => Token::Link(Link::To),
        "x" => Token::Link(Link::Dash),
        "from" | "then" | "and" | "next" | "now" | "first" | "finally" | "last" | "lastly" => {
            Token::Link(Link::Break)
        }
        "jump" | "jumped" | "jumping" | "jumps" | "hop" | "hopping" | "hops" | "leap"
        | "leaping" | "leaps" | "skipping" | "via" => Token::Verb,
        "move" | "turn" | "no" | "nr" => Token::Label,
        "step" => Token::Step,
        _ if FILLER.split(' ').any(|filler| filler == word) => return Ok(None),
        _ => return Err(Unknown),
    }))
}

fn sign(before: &str, c: char, rest: &str) -> Meaning {
    let is_spaced =
        before.ends_with(is_blank) && rest.trim_start_matches(is_dash).starts_with(is_blank);
    Ok(Some(match c {
        '\n' | '\r' | '\u{2028}' | ';' | '.' | ':' | '!' | '?' | '|' | '&' | '+' | '•' | '·'
        | '…' => Token::Link(Link::Break),
        '(' | ')' | '[' | ']' | '{' | '}' => Token::Link(Link::Pause),
        ',' | '/' if rest.starts_with(is_blank) => Token::Link(Link::Pause),
        ',' | '/' => Token::Link(Link::Comma),
        _ if is_arrow(c) || (is_dash(c) && is_spaced) => Token::LooseDash,
        _ if is_dash(c) || matches!(c, '=' | '×') => Token::Link(Link::Dash),
        '#' | '№' => Token::Label,
        // What is struck out must not be played.
        '~' if rest.starts_with('~') => return Err(Unknown),
        '*' | '_' | '`' | '~' | '"' | '\'' | '‘'..='‟' => return Ok(None),
        _ if is_blank(c) => return Ok(None),
        _ => return Err(Unknown),
    }))
}
