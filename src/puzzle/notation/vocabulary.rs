//! The other languages' words for jumps, positions and dates. All of them are read everywhere.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(rust_embed::RustEmbed)]
#[folder = "locales"]
struct Locales;

/// The English word that this one is read as, whatever its letter case and accents.
pub fn in_english(word: &str) -> Option<&'static str> {
    static WORDS: LazyLock<HashMap<String, String>> =
        LazyLock::new(|| pairs().into_iter().collect());
    WORDS.get(&bare(word)).map(String::as_str)
}

/// Whether a character is part of a word. That includes an accent, which may be a character of its own.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || (is_combining_mark(c) && c < '\u{1000}')
}

/// Each word of each language, with its English one.
pub(super) fn pairs() -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    let files = Locales::iter().filter(|path| path.ends_with("/words.txt"));
    for file in files.filter_map(|path| Locales::get(&path)) {
        for (english, words) in String::from_utf8_lossy(&file.data)
            .lines()
            .filter_map(|line| line.split_once('='))
        {
            pairs.extend(
                words
                    .split_whitespace()
                    .map(|word| (bare(word), english.trim().to_owned())),
            );
        }
    }
    pairs
}

fn bare(word: &str) -> String {
    word.to_lowercase()
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .collect()
}
