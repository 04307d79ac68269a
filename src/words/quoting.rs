//! People's own text inside a sentence.

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// Escapes text, and keeps its direction of writing from reordering what is around it.
pub fn isolated(text: &str, escape: fn(&str) -> String) -> String {
    // Its own isolates, or the end of a paragraph, would end ours early.
    let text = text.replace(
        |c| matches!(c, '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}'),
        "",
    );
    let escaped = escape(&text);
    if text.contains(may_reorder) {
        format!("{FIRST_STRONG_ISOLATE}{escaped}{END_OF_ISOLATE}")
    } else {
        escaped
    }
}

/// Whether a character is in a block that Unicode keeps for writing from right to left, or sets a direction.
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
