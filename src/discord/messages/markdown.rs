//! People's own text, shown as they typed it.

use jiff::Timestamp;

use crate::game::PlayerId;
use crate::service::View;
use crate::words::{Language, tr};

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// Makes text show as it was typed, and leave the text around it alone.
pub fn escape(text: &str) -> String {
    // Its own isolates, or the end of a paragraph, would end ours early.
    let text = text.replace(
        |c| matches!(c, '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}'),
        "",
    );
    let escaped = without_markdown(&text);
    if text.contains(may_reorder) {
        format!("{FIRST_STRONG_ISOLATE}{escaped}{END_OF_ISOLATE}")
    } else {
        escaped
    }
}

/// The blocks that Unicode keeps for writing from right to left, and the marks that set a
/// direction.
fn may_reorder(c: char) -> bool {
    matches!(
        c,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

/// Keeps text from being taken for Markdown, a mention, an emoji code or a link.
fn without_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let opens_a_list = escaped.is_empty() && "-+".contains(c);
        if opens_a_list || r"\*_~`|<>#[]()@:/".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

pub fn name(lang: Language, view: &View, player: PlayerId) -> String {
    match view.person(player) {
        Some(person) => escape(&person.name),
        None => tr!(lang, "former-player"),
    }
}

/// Discord shows it as `in 15 minutes`, in the reader's language.
pub fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.as_second())
}
