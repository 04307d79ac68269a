//! The bot's own move log, pasted back whole. Its heading and its players' names are no part of any jump.

use super::scan::is_blank;
use super::vocabulary::in_english;

/// The word after a jump's comma in the log, in the languages that have one. The others have a sign before the name.
const BY: [&str; 4] = ["by", "von", "de", "por"];
const SIGNS_BEFORE_NAME: [char; 2] = ['(', '—'];
/// The sign that parts the log's name from the puzzle's.
const HEADING_SIGN: char = '·';
/// A line of the log has this many words before the name: `4 over 2 into 1, by`.
const JUMP_WORDS: usize = 5;

/// A pasted log's jumps alone, each on a line. Returns `None` unless the whole text is a log.
///
/// A command's option has no line ends, so this goes by words.
pub(super) fn jumps_in(text: &str) -> Option<String> {
    let words: Vec<&str> = text
        .split(is_blank)
        .filter(|word| !word.is_empty())
        .collect();
    let starts: Vec<usize> = (0..words.len())
        .filter(|&at| is_logged_jump(&words[at..]))
        .collect();
    let heading = &words[..*starts.first()?];
    let has_heading = heading.iter().any(|word| word.contains(HEADING_SIGN));
    let is_list_marker = |word: &&str| is_number(word.trim_end_matches('.'));
    let opens_well = has_heading || (heading.len() <= 1 && heading.iter().all(is_list_marker));
    // One jump with a remark in brackets need not come from a log.
    let is_signed = has_heading || starts.len() > 1 || BY.contains(&words[starts[0] + JUMP_WORDS]);
    // A jump that is written in any other way would be lost.
    let has_other_jump = (1..words.len())
        .any(|at| is_number(words[at - 1]) && says_over(words[at]) && !starts.contains(&(at - 1)));

    let jump = |&at: &usize| words[at..at + JUMP_WORDS].join(" ") + "\n";
    (opens_well && is_signed && !has_other_jump).then(|| starts.iter().map(jump).collect())
}

fn is_logged_jump(words: &[&str]) -> bool {
    let [from, over, jumped, _into, to, next, ..] = *words else {
        return false;
    };
    let is_signed = match to.strip_suffix(',') {
        Some(to) => is_number(to) && BY.contains(&next),
        None => is_number(to) && next.starts_with(SIGNS_BEFORE_NAME),
    };
    is_number(from) && says_over(over) && is_number(jumped) && is_signed
}

fn is_number(word: &str) -> bool {
    word.parse::<u8>().is_ok()
}

/// Whether a word means "over" in any language. French has two words for it, with a dash between.
fn says_over(word: &str) -> bool {
    word.split('-')
        .any(|part| part == "over" || in_english(part) == Some("over"))
}
