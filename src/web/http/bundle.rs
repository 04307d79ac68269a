//! Joins the page's modules into one script for each screen, and its styles into one sheet.
//!
//! Sent one by one they would take a phone several round trips, and their headers a quarter of the first load.
//! The joining goes by whole lines, as Prettier writes them. So no two modules may have the same name for
//! a file or at their top level, and an import may not rename anything.

use std::collections::HashSet;

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/page"]
struct Sources;

/// The sheets, each of which overrides those before it.
const STYLES: [&str; 7] = [
    "base.css",
    "shell.css",
    "board.css",
    "play.css",
    "panels.css",
    "choosing.css",
    "dialogs.css",
];

/// The text of the page's file of this name, in whichever folder it is.
pub fn source(name: &str) -> String {
    let path = Sources::iter().find(|path| path.rsplit('/').next() == Some(name));
    let file = path
        .and_then(|path| Sources::get(&path))
        .expect("the page names only files that it has");
    String::from_utf8_lossy(&file.data).into_owned()
}

pub fn styles() -> String {
    STYLES
        .map(|name| code_lines(&source(name)).collect::<Vec<_>>().join("\n"))
        .join("\n")
}

/// A module, after all that it imports and in the order in which a browser would run them.
pub fn script(name: &str) -> String {
    let mut script = String::new();
    add_module(name, &mut HashSet::new(), &mut script);
    script
}

fn add_module(name: &str, added: &mut HashSet<String>, script: &mut String) {
    if !added.insert(name.into()) {
        return;
    }
    for line in code_lines(&source(name)) {
        match line
            .strip_prefix("import ")
            .and_then(|import| import.rsplit_once('/'))
        {
            Some((_, file)) => add_module(file.trim_end_matches("\";"), added, script),
            None => script.extend([line.trim_start_matches("export "), "\n"]),
        }
    }
}

/// The lines that are neither blank nor only a comment, without their indentation.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut is_in_comment = false;
    source.lines().map(str::trim).filter(move |line| {
        let is_comment = is_in_comment
            || line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_of_comment_are_dropped() {
        let source = "// a\n/**\n * b\n */\n  * {\n\n/** c */\n  /** @type {D} */ (d);\ne; // f";
        assert_eq!(
            code_lines(source).collect::<Vec<_>>(),
            ["* {", "/** @type {D} */ (d);", "e; // f"]
        );
    }

    #[test]
    fn no_two_files_have_the_same_name() {
        let names: HashSet<String> = Sources::iter()
            .filter_map(|path| Some(path.rsplit('/').next()?.into()))
            .collect();
        assert_eq!(names.len(), Sources::iter().count());
    }
}
