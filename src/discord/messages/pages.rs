//! Lists that are too long for one message.

use super::{Button, Message, Style};
use crate::discord::input::custom_id::CustomId;
use crate::words::{Language, tr};

pub struct Page<'a, T> {
    pub items: &'a [T],
    /// How many items are on the pages before this one.
    pub skipped: usize,
    index: usize,
    last: usize,
}

impl<'a, T> Page<'a, T> {
    /// The page at `index`, with `size` items a page. An index past the end gives the last page.
    pub fn of(all: &'a [T], index: usize, size: usize) -> Self {
        let last = all.len().saturating_sub(1) / size;
        let index = index.min(last);
        Self {
            items: all.chunks(size).nth(index).unwrap_or_default(),
            skipped: index * size,
            index,
            last,
        }
    }

    /// A message of these lines, with the page's number and the buttons that turn it.
    pub fn message(
        &self,
        lang: Language,
        mut lines: Vec<String>,
        custom_id: impl Fn(usize) -> CustomId,
    ) -> Message {
        if self.last > 0 {
            lines.push(tr!(
                lang,
                "page-number",
                page = self.index + 1,
                pages = self.last + 1
            ));
        }
        Message::lines(lines).buttons(back_and_next(lang, self.index, self.last, custom_id))
    }
}

/// The buttons that turn a page, of which there are none if there is only one page.
pub fn back_and_next(
    lang: Language,
    index: usize,
    last: usize,
    custom_id: impl Fn(usize) -> CustomId,
) -> Vec<Button> {
    if last == 0 {
        return Vec::new();
    }
    let turn_to = |page, label, style| Button {
        is_enabled: page != index,
        ..Button::new(custom_id(page), label, style)
    };
    vec![
        turn_to(
            index.saturating_sub(1),
            tr!(lang, "button-back"),
            Style::Secondary,
        ),
        turn_to(
            last.min(index + 1),
            tr!(lang, "button-next"),
            Style::Primary,
        ),
    ]
}
