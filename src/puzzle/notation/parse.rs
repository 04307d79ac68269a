//! Tokens to a list of holes, without the numbers and dashes that only lay a list out.

use super::scan::Token;
use super::{HoleName, Link, Mention};

/// A number, with all that stood between it and the one before.
#[derive(Clone)]
struct Item {
    name: HoleName,
    dotted: bool,
    gap: Gap,
}

#[derive(Clone, Copy, Default)]
struct Gap {
    link: Option<Link>,
    is_loose: bool,
    has_break: bool,
    has_verb: bool,
    has_label: bool,
    has_step: bool,
}

pub(super) struct Parsed {
    pub mentions: Vec<Mention>,
    /// What follows the last hole.
    pub trailing: Option<Link>,
}

impl Gap {
    fn add(&mut self, token: &Token) {
        match token {
            Token::Link(link) => self.join(*link),
            Token::LooseDash => {
                self.join(Link::Dash);
                self.is_loose = true;
            }
            // `use 4 to jump 2`
            Token::Verb if self.link == Some(Link::To) => self.link = Some(Link::Over),
            Token::Verb => self.has_verb = true,
            Token::Label => self.has_label = true,
            Token::Step => self.has_step = true,
            Token::Hole { .. } => {}
        }
    }

    /// Adds a link to the gap.
    /// Of two links in a row a word decides, or else the looser. So a bullet's dash ties nothing.
    fn join(&mut self, next: Link) {
        self.has_break |= next == Link::Break;
        self.link = Some(match self.link {
            None => next,
            Some(_) if next >= Link::Over => next,
            Some(word) if word >= Link::Over => word,
            Some(sign) => sign.min(next),
        });
    }

    fn link(self) -> Link {
        self.link.unwrap_or(Link::Space)
    }

    fn is_loose_dash(self) -> bool {
        self.link() == Link::Dash && self.is_loose
    }

    /// Whether the gap plainly ties two holes into one jump.
    fn is_tight(self) -> bool {
        self.link() >= Link::Dash && !self.is_loose_dash()
    }
}

pub(super) fn parse(tokens: Vec<Token>) -> Parsed {
    let mut items = Vec::new();
    let mut gap = Gap {
        link: Some(Link::Break),
        ..Gap::default()
    };
    for token in tokens {
        gap.add(&token);
        if let Token::Hole { name, dotted } = token {
            items.push(Item {
                name,
                dotted,
                gap: std::mem::take(&mut gap),
            });
        }
    }
    let items = without_markers(&without_step_numbers(&items));
    let mention = |index: usize| Mention {
        link: link_at(&items, index),
        is_loose: items[index].gap.is_loose_dash(),
        follows_break: items[index].gap.has_break,
        name: items[index].name.clone(),
    };
    Parsed {
        mentions: (0..items.len()).map(mention).collect(),
        trailing: gap.link,
    }
}

fn gap_at(items: &[Item], index: usize) -> Gap {
    let end = Gap {
        link: Some(Link::Break),
        ..Gap::default()
    };
    items.get(index).map_or(end, |item| item.gap)
}

/// What a gap means, given those around it.
fn link_at(items: &[Item], index: usize) -> Link {
    let gap = gap_at(items, index);
    let Some(before) = index.checked_sub(1).map(|before| gap_at(items, before)) else {
        return gap.link();
    };
    let after = gap_at(items, index + 1);
    // `4-1 → 6-4`
    if gap.is_loose_dash() && before.is_tight() && after.is_tight() {
        return Link::Pause;
    }
    // `4 to 1, jumping 2`
    let ends_its_jump = after.link() <= Link::Pause
        || (after.link() == Link::Space && gap_at(items, index + 2).link() >= Link::Dash);
    let follows_a_landing = matches!(before.link(), Link::To | Link::Dash);
    if gap.has_verb && gap.link() < Link::Dash && follows_a_landing && ends_its_jump {
        return Link::Over;
    }
    gap.link()
}

/// Removes the numbers that only count the steps.
/// In `Step 1 - 4 over 2` and `#1 4 to 1`, a whole jump follows the number without being tied to it.
fn without_step_numbers(items: &[Item]) -> Vec<Item> {
    let is_numbered = has_numbered_lines(items);
    let is_step_number = |index: usize| {
        let gap = items[index].gap;
        let next = gap_at(items, index + 1);
        let within_jump = gap_at(items, index + 2);
        let numbers_a_line = is_numbered && gap.link() == Link::Break;
        let is_labelled = gap.has_label || gap.has_step || gap.has_verb || numbers_a_line;
        let opens_a_jump = within_jump.is_tight()
            || (gap.has_step && next.is_loose_dash() && within_jump.link() > Link::Break)
            || ((numbers_a_line || next.link() == Link::Space) && within_jump.is_loose_dash());
        // A labelled hole at the end of a jump, as in `4 to #1 6 to 4`, is no step number.
        let is_tied_back =
            link_at(items, index) >= Link::Dash || (gap.has_verb && gap.link.is_none());
        let is_apart = next.link() == Link::Space || next.is_loose_dash();
        is_labelled && !is_tied_back && is_apart && opens_a_jump
    };
    let mut kept = Vec::new();
    let mut follows_number = false;
    for (index, item) in items.iter().enumerate() {
        if !follows_number && is_step_number(index) {
            follows_number = true;
        } else {
            kept.push(if follows_number {
                opening(item)
            } else {
                item.clone()
            });
            follows_number = false;
        }
    }
    kept
}

/// Whether there are several lines, which open with 1, 2 and so on, and then name a whole jump.
fn has_numbered_lines(items: &[Item]) -> bool {
    let lines: Vec<&[Item]> = items
        .chunk_by(|_, next| next.gap.link() != Link::Break)
        .collect();
    let is_numbered = |(number, line): (usize, &&[Item])| {
        line.len() > 2 && line[0].name.number().map(usize::from) == Some(number)
    };
    lines.len() > 1 && (1..).zip(&lines).all(is_numbered)
}

/// Removes list markers. `1.` is one only where the text opens with one and they count up.
fn without_markers(items: &[Item]) -> Vec<Item> {
    let marker = |index: usize| {
        let item = items.get(index)?;
        item.name
            .number()
            .filter(|_| item.dotted && item.gap.link() < Link::Dash)
    };
    let mut expected = marker(0).filter(|_| marker(1).is_none() && items.len() > 2);
    let mut kept = Vec::new();
    let mut holes_since_marker = None;
    for (index, item) in items.iter().enumerate() {
        let is_marker = expected.is_some()
            && marker(index) == expected
            && holes_since_marker.is_none_or(|holes| holes >= 2)
            // In `1. 7 4 2. 2. …` the first `2.` is a hole.
            && marker(index + 1) != expected
            && index + 1 < items.len();
        if is_marker {
            expected = expected.and_then(|number| number.checked_add(1));
            holes_since_marker = Some(0);
        } else {
            let opens = holes_since_marker == Some(0) && item.gap.link() < Link::Over;
            kept.push(if opens { opening(item) } else { item.clone() });
            holes_since_marker = holes_since_marker.map(|holes| holes + 1);
        }
    }
    kept
}

/// The item, as the first of a new jump.
fn opening(item: &Item) -> Item {
    Item {
        gap: Gap {
            link: Some(Link::Break),
            ..Gap::default()
        },
        ..item.clone()
    }
}
