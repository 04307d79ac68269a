//! The text files in `assets`, which are compiled into the program.

use super::{Board, Jump};

/// Reads each line that is no comment.
///
/// # Panics
///
/// If a line does not parse. A test reads every file, so no release has such a line.
pub fn entries<T>(file: &str, read: impl Fn(&str) -> Option<T>) -> Vec<T> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| read(line).unwrap_or_else(|| panic!("a data file has a bad line: {line}")))
        .collect()
}

/// Reads jumps that are written as their ends, such as `4-1`.
pub fn jumps<'a>(board: Board, words: impl Iterator<Item = &'a str>) -> Option<Vec<Jump>> {
    let jump = |word: &str| {
        let (from, to) = word.split_once('-')?;
        board.jump(from.parse::<u8>().ok()?, to.parse::<u8>().ok()?)
    };
    words.map(jump).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    #[should_panic(expected = "bad line: x")]
    fn a_bad_line_is_never_skipped() {
        super::entries("# Numbers\n1\nx\n2", |line| line.parse::<u8>().ok());
    }
}
