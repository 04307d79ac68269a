//! People's own text, shown as they typed it.

use jiff::Timestamp;

use crate::game::PlayerId;
use crate::service::View;
use crate::words::{Language, isolated};

/// Makes text show as it was typed, and leave the text around it alone.
pub fn escape(text: &str) -> String {
    isolated(text, without_markdown)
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
    lang.player(view, player, escape)
}

/// Discord shows it as `in 15 minutes`, in the reader's language.
pub fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.as_second())
}
