//! Tokens to a list of holes, without the list markers.

use super::scan::Token;
use super::{Link, Mention};

/// `None` if the text names no hole, or starts or stops in the middle of a jump.
pub(super) fn mentions(tokens: Vec<Token>) -> Option<Vec<Mention>> {
    let mut holes = Vec::new();
    let mut link = Some(Link::Break);
    for token in tokens {
        match token {
            Token::Link(next) => link = Some(link.map_or(next, |link| joined(link, next))),
            Token::Hole { name, dotted } => {
                holes.push((
                    Mention {
                        link: link.take().unwrap_or(Link::Space),
                        name,
                    },
                    dotted,
                ));
            }
        }
    }
    let mentions = without_markers(&holes);
    let is_whole = mentions.first()?.link == Link::Break && link < Some(Link::Over);
    is_whole.then_some(mentions)
}

/// Two links in a row. A word decides; else the looser one, so a bullet's dash ties nothing.
fn joined(first: Link, second: Link) -> Link {
    match (first, second) {
        (_, Link::Over | Link::To) => second,
        (Link::Over | Link::To, _) => first,
        _ => first.min(second),
    }
}

/// `1.` is a list marker only where the text opens with one and they count up.
fn without_markers(holes: &[(Mention, bool)]) -> Vec<Mention> {
    let marker = |index: usize| {
        let (mention, dotted) = holes.get(index)?;
        mention
            .name
            .number()
            .filter(|_| *dotted && mention.link < Link::Dash)
    };
    let mut expected = marker(0).filter(|_| marker(1).is_none() && holes.len() > 2);
    let mut mentions = Vec::new();
    let mut item_length = None;
    for (index, (mention, _)) in holes.iter().enumerate() {
        let is_marker = expected.is_some()
            && marker(index) == expected
            && item_length.is_none_or(|length| length >= 2)
            // In `1. 7 4 2. 2. …` the first `2.` is a hole.
            && marker(index + 1) != expected
            && index + 1 < holes.len();
        if is_marker {
            expected = expected.and_then(|number| number.checked_add(1));
            item_length = Some(0);
        } else {
            let opens_item = item_length == Some(0) && mention.link < Link::Over;
            mentions.push(Mention {
                link: if opens_item {
                    Link::Break
                } else {
                    mention.link
                },
                ..mention.clone()
            });
            item_length = item_length.map(|length| length + 1);
        }
    }
    mentions
}
