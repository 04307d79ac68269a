//! Every kind of message, word for word: its text, its widgets and its files' alt text.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test` rewrites the snapshots.

mod admin;
mod boards;
mod coach;
mod commands;
mod daily;
mod records;
mod refusals;

use std::fmt::Write;

use serde_json::Value;

use super::*;

/// Messages in the order in which a test met them, each under a heading.
#[derive(Default)]
struct Transcript(String);

impl Transcript {
    fn add(&mut self, heading: &str, message: &Message) {
        let audience = if message.is_private {
            "private"
        } else {
            "public"
        };
        writeln!(self.0, "=== {heading} ({audience})").unwrap();
        writeln!(self.0, "{}", without_times(&message.content)).unwrap();
        for row in &message.components {
            let widgets: Vec<String> = items(&row["components"]).iter().map(widget).collect();
            writeln!(self.0, "{}", widgets.join("  ")).unwrap();
        }
        for file in &message.files {
            writeln!(self.0, "<{}> {}", file.name, file.alt_text).unwrap();
        }
        self.0.push('\n');
    }

    /// Adds the private answer to a command.
    fn ask(&mut self, channel: &Channel, person: Person, line: &str) -> Message {
        let answer = channel.ask(person, line);
        self.add(&format!("{}: {line:.80}", person.name), &answer);
        answer
    }

    /// Adds the board that a command posts.
    fn change(&mut self, channel: &Channel, person: Person, line: &str) -> Message {
        let board = channel.change(person, line);
        self.add(&format!("{}: {line:.80}", person.name), &board);
        board
    }

    /// Presses a button of `message`, and adds what becomes of it once it holds `outcome`.
    fn press(
        &mut self,
        channel: &Channel,
        message: &Message,
        person: Person,
        label: &str,
        outcome: &str,
    ) -> Message {
        let updated = channel.press_on(message, person, label).updated(outcome);
        self.add(&format!("{} presses {label}", person.name), &updated);
        updated
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text<'a>(of: &'a Value, field: &str) -> &'a str {
    of[field].as_str().unwrap_or_default()
}

fn widget(widget: &Value) -> String {
    let id = text(widget, "custom_id");
    if let Some(style) = widget["style"].as_u64() {
        let colour = ["blue", "grey", "green", "red"][style as usize - 1];
        let disabled = if widget["disabled"] == true {
            ", disabled"
        } else {
            ""
        };
        return format!("[{}]({colour}{disabled}, {id})", text(widget, "label"));
    }
    let mut menu = format!("[{} v]({id})", text(widget, "placeholder"));
    for option in items(&widget["options"]) {
        let [label, description, value] =
            ["label", "description", "value"].map(|field| text(option, field));
        write!(menu, "\n    {label} | {description} | {value}").unwrap();
    }
    menu
}

/// A deadline and the time of day depend on when the test runs.
fn without_times(content: &str) -> String {
    let mut content = content.to_owned();
    for (before_it, stand_in) in [
        ("<t:", "DEADLINE:"),
        ("it is now ", "TIME"),
        ("ready in <#", "THREAD"),
    ] {
        let mut parts = content.split(before_it);
        let start = parts.next().unwrap().to_owned();
        content = parts.fold(start, |before, rest| {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
            format!("{before}{before_it}{stand_in}{after}")
        });
    }
    content
}
