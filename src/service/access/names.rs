//! The names that guests give themselves.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::service::context::Context;
use crate::service::{Caller, Problem, Result, Target};

/// The most characters that a name may have, as in Discord.
pub const LONGEST_NAME: usize = 32;

/// The empty Braille cell, which is drawn as a space although Unicode counts it as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';

/// A name that a guest has typed, on one line and with single spaces.
pub struct GuestName {
    text: String,
    /// What the table's pages call a player who has given no name. It is taken while one sits there.
    nameless: Vec<String>,
}

impl GuestName {
    pub fn new(typed: Option<&str>, nameless: Vec<String>) -> Result<Self> {
        Ok(Self {
            text: tidy(typed)?,
            nameless,
        })
    }
}

impl Context<'_> {
    /// The caller under this name, provided that nobody else at the table could be taken for them.
    pub fn named(&self, caller: &Caller, target: Target, name: GuestName) -> Result<Caller> {
        let row = self.game(caller, target)?;
        let seated = row
            .game
            .table
            .seated()
            .filter_map(|player| row.players.get(&player));
        let mut taken = seated
            .filter(|other| other.user != caller.person.user)
            .flat_map(|other| match other.name.as_str() {
                "" => name.nameless.as_slice(),
                _ => std::slice::from_ref(&other.name),
            });
        if taken.any(|other| as_seen(other) == as_seen(&name.text)) {
            return Err(Problem::NameTaken);
        }
        let mut named = caller.clone();
        named.person.name = name.text;
        Ok(named)
    }
}

/// Puts a typed name on one line, with single spaces.
/// Refuses a name that is too long, or in which there is nothing to see.
fn tidy(typed: Option<&str>) -> Result<String> {
    let is_gap = |c: char| {
        c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}' | BLANK_BRAILLE)
    };
    // Within a word, what is invisible may join letters or make an emoji.
    let is_visible = |word: &&str| {
        word.chars()
            .any(|c| !is_invisible(c) && !is_combining_mark(c))
    };
    let words: Vec<&str> = typed
        .unwrap_or_default()
        .split(is_gap)
        .filter(is_visible)
        .collect();
    let name = words.join(" ");
    (1..=LONGEST_NAME)
        .contains(&name.chars().count())
        .then_some(name)
        .ok_or(Problem::BadName)
}

/// What is left of a name without its letter case, its invisible characters and its way of encoding accents.
fn as_seen(name: &str) -> String {
    name.nfkc()
        .filter(|&c| !is_invisible(c))
        .flat_map(char::to_lowercase)
        .collect()
}

fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}
