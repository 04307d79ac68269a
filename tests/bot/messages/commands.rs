use super::*;

/// A line for each command, option and choice, with every field that says something.
fn describe(command: &Value, depth: usize, lines: &mut String) {
    write!(
        lines,
        "{}{}: {}",
        "    ".repeat(depth),
        text(command, "name"),
        text(command, "description")
    )
    .unwrap();
    let mut fields: Vec<_> = command.as_object().unwrap().iter().collect();
    fields.sort_by_key(|(name, _)| *name);
    for (name, value) in fields {
        let is_default = matches!(value.to_string().as_str(), "null" | "false" | "[]" | "{}");
        if !is_default
            && !name.ends_with("_localizations")
            && !["name", "description", "options", "choices"].contains(&name.as_str())
        {
            write!(lines, " · {name}={value}").unwrap();
        }
    }
    lines.push('\n');
    for choice in items(&command["choices"]) {
        writeln!(
            lines,
            "{}    - {} = {}",
            "    ".repeat(depth),
            text(choice, "name"),
            choice["value"]
        )
        .unwrap();
    }
    for option in items(&command["options"]) {
        describe(option, depth + 1, lines);
    }
}

#[test]
fn registered() {
    let world = World::new();
    let mut lines = String::new();
    for command in items(&world.discord.lock().commands) {
        describe(command, 0, &mut lines);
    }
    insta::assert_snapshot!(lines);
}

#[test]
fn help() {
    let world = World::new();
    let channel = world.channel();
    let mut seen = Transcript::default();
    seen.ask(&channel, ANA, "/peg help");
    for topic in ["rules", "notation", "scoring", "tips", "starts", "privacy"] {
        seen.ask(&channel, ANA, &format!("/peg help topic:{topic}"));
    }
    insta::assert_snapshot!(seen.0);
}
