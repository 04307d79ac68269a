//! People's own text, shown as they typed it.

use crate::game::PlayerId;
use crate::service::View;
use crate::words::{Language, tr};

/// Keeps text from being taken for Markdown, a mention, an emoji code or a link.
pub fn escape(text: &str) -> String {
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
