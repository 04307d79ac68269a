//! Sentences as Discord's Markdown, with people's own text shown as they typed it.

use jiff::Timestamp;

use crate::game::PlayerId;
use crate::service::View;
use crate::words::{Emphasis, Language, Text, isolated};

pub fn markdown(text: Text) -> String {
    let mut written = String::from(if text.is_list_item { "- " } else { "" });
    for run in text
        .spans
        .chunk_by(|one, next| one.emphasis == next.emphasis)
    {
        let mark = match run[0].emphasis {
            Emphasis::Plain => "",
            Emphasis::Strong => "**",
            Emphasis::Typed => "`",
        };
        written += mark;
        for span in run {
            written += &if span.is_quoted {
                escape(&span.text)
            } else {
                span.text.clone()
            };
        }
        written += mark;
    }
    written
}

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
    markdown(lang.player(view, player))
}

/// The markup for a moment, which Discord shows as `in 15 minutes`, in the reader's language.
pub fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.as_second())
}
