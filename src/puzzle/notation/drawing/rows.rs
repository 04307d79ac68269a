//! A drawing's text becomes rows of signs, without its labels, brackets and lines.

/// A drawing's rows of signs. Each row has at least one.
pub(super) struct Rows(pub Vec<Vec<char>>);

/// How to read `-`, which is an empty hole in some drawings, and joins holes or parts rows in others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dashes {
    AreSigns,
    AreLines,
}

impl Rows {
    pub fn read(text: &str, dashes: Dashes) -> Self {
        // A matrix may have -1 where the board has no hole.
        let is_matrix =
            text.contains([' ', ',']) && text.matches('-').count() == text.matches("-1").count();
        let text = if is_matrix {
            text.replace("-1", "#")
        } else {
            text.into()
        };
        let has_lines = text.contains('\n');
        let ends_row = |c: char| match c {
            '\n' => true,
            '/' | '|' | ';' | ']' | '}' | ')' => !has_lines,
            _ => false,
        };
        let is_sign = |c: &char| match c {
            '-' => dashes == Dashes::AreSigns,
            _ => !c.is_whitespace() && !",;'\"[]{}()|/\\".contains(*c) && !('─'..='╿').contains(c),
        };
        let signs_of = |row: &str| row.chars().filter(is_sign).collect::<Vec<char>>();
        let mut rows: Vec<Vec<char>> = text.split(ends_row).map(signs_of).collect();
        rows.retain(|row| !row.is_empty() && !names_columns(row));
        Self(without_row_labels(rows))
    }
}

/// Whether a row only labels the columns, as `abcdefg` or `1234567` does.
fn names_columns(row: &[char]) -> bool {
    row.len() > 3 && is_series(row)
}

fn is_series(labels: &[char]) -> bool {
    let steps_by = |step| {
        labels
            .windows(2)
            .all(|pair| pair[1] as i32 - pair[0] as i32 == step)
    };
    labels.iter().all(char::is_ascii_alphanumeric) && (steps_by(1) || steps_by(-1))
}

/// Removes the rows' labels, which may stand before the rows, after them, or both.
fn without_row_labels(mut rows: Vec<Vec<char>>) -> Vec<Vec<char>> {
    for _side in ["after", "before"] {
        let labels: Vec<char> = rows
            .iter()
            .filter(|row| row.len() > 1)
            .filter_map(|row| row.last().copied())
            .collect();
        let are_labels = labels.len() == rows.len() && names_columns(&labels);
        for row in &mut rows {
            row.truncate(row.len() - usize::from(are_labels));
            row.reverse();
        }
    }
    rows
}
