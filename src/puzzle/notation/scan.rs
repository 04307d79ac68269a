//! Characters to tokens.

use super::{HoleName, Link};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `dotted` is a number with `.`, `)` or `:` after it, which may be a list marker.
    Hole {
        name: HoleName,
        dotted: bool,
    },
    Link(Link),
}

/// Words that published solutions put around the numbers, and that change nothing.
const FILLER: &str = "a an at ball by cell counter empty go goes hole holes hop hops in is it its jump jumped \
    jumping jumps leap leaps marble move moved moves moving no nr number numbered of on open peg pegs piece pin \
    place play please pos position put slot solution space spot square step take tee that the this turn use \
    using vacant with";

/// White space, and the invisible marks that editors and phones leave in text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}'
        )
}

/// `None` if the text holds anything that is no part of a move.
pub(super) fn tokens(text: &str) -> Option<Vec<Token>> {
    let text: String = text.chars().map(plain).collect();
    let mut rest = text.as_str();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_alphanumeric() {
            let mut word = take(&mut rest, char::is_ascii_alphabetic);
            let digits = take(&mut rest, char::is_ascii_digit);
            let mut column = None;
            // In `d2tod4`, the last letter of "tod" belongs to the hole.
            if !digits.is_empty() && !word.is_empty() && (word == "a" || meaning(word).is_none()) {
                column = word.chars().last();
                word = &word[..word.len() - 1];
            }
            if !word.is_empty() {
                tokens.extend(meaning(word)?.map(Token::Link));
            }
            if !digits.is_empty() {
                let dotted = column.is_none()
                    && rest
                        .trim_start_matches(['*', '_', '`'])
                        .starts_with(['.', ')', ':']);
                tokens.push(Token::Hole {
                    name: HoleName {
                        column,
                        digits: digits.to_owned(),
                    },
                    dotted,
                });
            }
        } else {
            rest = &rest[first.len_utf8()..];
            tokens.extend(punctuation(first, rest)?.map(Token::Link));
        }
    }
    Some(tokens)
}

fn take<'a>(rest: &mut &'a str, wanted: fn(&char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|c| !wanted(&c)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

/// Lower case, with full-width forms made ASCII.
fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        '、' => ',',
        '。' => '.',
        _ => c,
    };
    narrow.to_ascii_lowercase()
}

/// The outer `None` is an unknown word; the inner one, a word that links nothing.
fn meaning(word: &str) -> Option<Option<Link>> {
    Some(Some(match word {
        "over" | "across" | "takes" | "taking" | "captures" | "capturing" | "remove"
        | "removes" | "removing" => Link::Over,
        "to" | "into" | "onto" | "land" | "lands" | "landing" => Link::To,
        "x" => Link::Dash,
        "from" | "then" | "and" | "next" | "now" | "first" | "finally" | "last" | "lastly" => {
            Link::Break
        }
        _ => {
            return FILLER
                .split(' ')
                .any(|filler| filler == word)
                .then_some(None);
        }
    }))
}

/// As [`meaning`], for a character that is followed by `rest`.
fn punctuation(c: char, rest: &str) -> Option<Option<Link>> {
    Some(match c {
        '\n' | '\r' | '\u{2028}' | ';' | '.' | ':' | '!' | '?' | '|' | '&' | '•' | '…' => {
            Some(Link::Break)
        }
        '(' | ')' | '[' | ']' | '{' | '}' => Some(Link::Pause),
        ',' | '/' if rest.starts_with(is_blank) => Some(Link::Pause),
        ',' | '/' => Some(Link::Comma),
        '-'
        | '‐'..='―'
        | '−'
        | 'ー'
        | '>'
        | '='
        | '×'
        | '»'
        | '←'..='⇿'
        | '➔'..='➾'
        | '⟶'
        | '⟹' => Some(Link::Dash),
        '#' | '№' | '*' | '_' | '`' | '~' | '"' | '\'' | '‘'..='‟' => None,
        _ if is_blank(c) => None,
        _ => return None,
    })
}
