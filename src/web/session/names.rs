//! The names that guests give themselves.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::failure::Failure;
use crate::ids::UserId;
use crate::service::View;
use crate::web::limits::LONGEST_NAME;
use crate::words::{Language, tr};

/// It is drawn as a space, and Unicode counts it as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';

/// The name on one line and with single spaces, provided that there is something to see in it.
pub fn tidy(typed: Option<&str>) -> Result<String, Failure> {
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
        .ok_or(Failure::BadName)
}

/// The tidied name, provided that nobody else at the table could be taken for its bearer.
pub fn free_at(view: &View, user: UserId, typed: Option<&str>) -> Result<String, Failure> {
    let name = tidy(typed)?;
    let seated = view.seated.iter().filter_map(|&player| view.person(player));
    let names_of = |name: &str| match name {
        // Each page shows a nameless player in its own language.
        "" => Language::all()
            .map(|lang| tr!(lang, "nameless-player"))
            .collect(),
        _ => vec![name.to_owned()],
    };
    let mut taken = seated
        .filter(|other| other.user != user)
        .flat_map(|other| names_of(&other.name));
    if taken.any(|other| as_seen(&other) == as_seen(&name)) {
        return Err(Failure::NameTaken);
    }
    Ok(name)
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
