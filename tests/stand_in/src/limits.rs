//! Discord's limits, written out apart from the bot's own constants.
//! Each check names the first breach.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::Message;

const CHANNEL_MENU: u8 = 8;

type Check = Result<(), String>;

fn within(what: &str, size: usize, allowed: RangeInclusive<usize>) -> Check {
    if allowed.contains(&size) {
        Ok(())
    } else {
        Err(format!("{what}: {size} is not in {allowed:?}"))
    }
}

fn text(of: &Value, field: &str, allowed: RangeInclusive<usize>) -> Check {
    within(
        field,
        of[field].as_str().unwrap_or_default().chars().count(),
        allowed,
    )
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn unique(all: &[&Value], field: &str) -> Check {
    let different: HashSet<_> = all.iter().map(|item| item[field].as_str()).collect();
    within(
        &format!("repeats of a {field}"),
        all.len() - different.len(),
        0..=0,
    )
}

pub fn of_message(message: &Message, sent: &Value, file_limit: usize) -> Option<String> {
    let check = || {
        if sent["allowed_mentions"]["parse"] != json!([])
            || sent["allowed_mentions"]["replied_user"] == true
        {
            return Err("mentions are not restricted".into());
        }
        within(
            "content",
            message.content.chars().count(),
            usize::from(message.files.is_empty())..=2000,
        )?;
        within(
            "embeds, which the stand-in does not keep",
            items(&sent["embeds"]).len(),
            0..=0,
        )?;
        text(sent, "nonce", 0..=25)?;
        within("files", message.files.len(), 0..=10)?;
        for file in &message.files {
            within("file size", file.bytes.len(), 0..=file_limit)?;
            within("alt text", file.alt_text.chars().count(), 0..=1024)?;
        }
        within("rows", message.components.len(), 0..=5)?;
        message
            .components
            .iter()
            .try_for_each(|row| of_row(items(&row["components"])))?;
        unique(
            &message
                .components
                .iter()
                .flat_map(|row| items(&row["components"]))
                .collect::<Vec<_>>(),
            "custom_id",
        )
    };
    check().err()
}

fn of_row(widgets: &[Value]) -> Check {
    let has_menu = widgets.iter().any(|widget| widget["type"] != 2);
    within(
        "widgets in a row",
        widgets.len(),
        1..=if has_menu { 1 } else { 5 },
    )?;
    for widget in widgets {
        text(widget, "custom_id", 1..=100)?;
        if widget["type"] == CHANNEL_MENU {
            continue;
        }
        if !has_menu {
            text(widget, "label", 1..=80)?;
            continue;
        }
        let options = items(&widget["options"]);
        text(widget, "placeholder", 0..=150)?;
        within("options", options.len(), 1..=25)?;
        unique(&options.iter().collect::<Vec<_>>(), "value")?;
        for option in options {
            text(option, "label", 1..=100)
                .and(text(option, "value", 1..=100))
                .and(text(option, "description", 0..=100))?;
        }
    }
    Ok(())
}

pub fn of_choices(choices: &Value) -> Option<String> {
    let each = items(choices).iter().try_for_each(|choice| {
        within("a choice", longest(choice, "name"), 1..=100).and(text(choice, "value", 1..=100))
    });
    within("choices", items(choices).len(), 0..=25)
        .and(each)
        .err()
}

/// Commands, subcommands and options all follow the same rules.
pub fn of_commands(commands: &Value) -> Option<String> {
    let commands = items(commands);
    let check = || {
        within("options", commands.len(), 0..=25)?;
        unique(&commands.iter().collect::<Vec<_>>(), "name")?;
        if !commands.is_sorted_by_key(|option| option["required"] != true) {
            return Err("a required option follows an optional one".into());
        }
        for command in commands {
            text(command, "name", 1..=32).and(text(command, "description", 1..=100))?;
            within("a command in all", size(command), 0..=8000)?;
            within(
                "a translated description",
                longest(command, "description"),
                1..=100,
            )?;
            if command["name"]
                .as_str()
                .is_some_and(|name| name.contains(|c: char| c.is_uppercase() || c == ' '))
            {
                return Err(format!("{} is not a lower-case word", command["name"]));
            }
            of_choices(&command["choices"])
                .or(of_commands(&command["options"]))
                .map_or(Ok(()), Err)?;
        }
        Ok(())
    };
    check().err()
}

/// A command may be for people's own installs, and for their private channels, only if the app allows those.
pub fn of_contexts(commands: &Value, allows_user_installs: bool) -> Option<String> {
    let is_for_users = |command: &&Value| {
        items(&command["integration_types"]).contains(&1.into())
            || items(&command["contexts"]).contains(&2.into())
    };
    let command = items(commands)
        .iter()
        .find(is_for_users)
        .filter(|_| !allows_user_installs)?;
    Some(format!(
        "{} has a context that the app does not allow",
        command["name"]
    ))
}

/// In any language.
fn longest(of: &Value, field: &str) -> usize {
    let translations = of[format!("{field}_localizations")]
        .as_object()
        .into_iter()
        .flat_map(|all| all.values());
    translations
        .chain([&of[field]])
        .filter_map(Value::as_str)
        .map(|text| text.chars().count())
        .max()
        .unwrap_or(0)
}

fn size(command: &Value) -> usize {
    let parts = items(&command["options"])
        .iter()
        .chain(items(&command["choices"]));
    ["name", "description", "value"]
        .iter()
        .map(|field| longest(command, field))
        .chain(parts.map(size))
        .sum()
}
