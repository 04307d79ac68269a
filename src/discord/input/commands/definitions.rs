//! The slash commands, as they are registered.

use serde_json::{Value, json};
use serenity::all::CommandOptionType::{Boolean, Channel, Integer, SubCommand, User};
use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::options::AUTOMATIC;
use crate::discord::input::HelpTopic;
use crate::discord::input::choices::Choice;
use crate::discord::input::custom_id::RankBy;
use crate::discord::input::permissions::Installs;
use crate::game::{Minutes, Seats};
use crate::puzzle::{Board, BoardChoice, Figure, Hole, Level};
use crate::render::Paper;
use crate::service::{Hour, Period};
use crate::solver::random::Grade;
use crate::words::{Language, tr};

const TEXT: CommandOptionType = CommandOptionType::String;

/// The JSON that registers the commands. Descriptions and choices are in every language, and names in English alone.
pub fn definitions(installs: Installs) -> Vec<Value> {
    let mut commands = in_language(Language::english(), installs).map(|command| json!(command));
    for lang in Language::all().skip(1) {
        let locales = tr!(lang, "language-discord-locales");
        for (command, translated) in commands.iter_mut().zip(in_language(lang, installs)) {
            add_translations(command, &json!(translated), "description", &locales);
        }
    }
    commands.into()
}

fn add_translations(english: &mut Value, translated: &Value, field: &str, locales: &str) {
    for locale in locales.split_whitespace() {
        english[format!("{field}_localizations")][locale] = translated[field].clone();
    }
    for (list, field) in [("options", "description"), ("choices", "name")] {
        let items = english
            .get_mut(list)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten();
        for (index, item) in items.enumerate() {
            add_translations(item, &translated[list][index], field, locales);
        }
    }
}

fn in_language(lang: Language, installs: Installs) -> [CreateCommand; 3] {
    let mut installers = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if installs == Installs::ServersAndUsers {
        installers.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    let command = |name, description, options| {
        CreateCommand::new(name)
            .description(description)
            .set_options(options)
            .integration_types(installers.clone())
            .contexts(contexts.clone())
    };
    let jump = option(TEXT, "move", tr!(lang, "command-jump-move"))
        .required(true)
        .set_autocomplete(true);
    [
        command("jump", tr!(lang, "command-jump"), vec![jump]),
        command("peg", tr!(lang, "command-peg"), player_commands(lang)),
        command(
            "peg-admin",
            tr!(lang, "command-admin"),
            admin_commands(lang),
        )
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild]),
    ]
}

fn player_commands(lang: Language) -> Vec<CreateCommandOption> {
    let most_holes = Hole::MOST;
    let board = || choice::<Board>(lang, "board", tr!(lang, "option-board"));
    let any_board = || choice::<BoardChoice>(lang, "board", tr!(lang, "option-board"));
    let empty = || number("empty", tr!(lang, "option-empty"), 1, most_holes.into());
    let figure = || choice::<Figure>(lang, "figure", tr!(lang, "option-figure"));
    let level = || {
        number(
            "level",
            tr!(lang, "option-level"),
            1,
            Level::LAST.get().into(),
        )
    };
    let pegs = || option(TEXT, "pegs", tr!(lang, "option-pegs"));
    let jumps = || number("jumps", tr!(lang, "option-jumps"), 1, most_holes.into());
    let start = [
        any_board(),
        empty(),
        figure(),
        minutes(tr!(lang, "command-start-minutes")),
        number(
            "seats",
            tr!(lang, "command-start-seats"),
            1,
            Seats::MOST.get().into(),
        ),
        option(Boolean, "host_only", tr!(lang, "command-start-host-only")),
        option(Boolean, "hints", tr!(lang, "command-start-hints")),
        level(),
        number(
            "finish",
            tr!(lang, "command-start-finish"),
            1,
            most_holes.into(),
        ),
        pegs(),
        choice::<Grade>(lang, "random", tr!(lang, "command-start-random")),
    ];
    vec![
        sub("start", tr!(lang, "command-start"), start),
        sub(
            "today",
            tr!(lang, "command-today"),
            [option(TEXT, "date", tr!(lang, "command-today-date"))],
        ),
        sub("daily", tr!(lang, "command-daily"), []),
        sub("levels", tr!(lang, "command-levels"), []),
        sub("join", tr!(lang, "command-join"), []),
        sub("leave", tr!(lang, "command-leave"), []),
        sub("skip", tr!(lang, "command-skip"), []),
        sub(
            "helper",
            tr!(lang, "command-helper"),
            [option(User, "user", tr!(lang, "command-helper-user"))],
        ),
        sub(
            "remove",
            tr!(lang, "command-remove"),
            [option(User, "player", tr!(lang, "option-player")).required(true)],
        ),
        sub("undo", tr!(lang, "command-undo"), [jumps()]),
        sub("redo", tr!(lang, "command-redo"), [jumps()]),
        sub("restart", tr!(lang, "command-restart"), []),
        sub("end", tr!(lang, "command-end"), []),
        sub(
            "board",
            tr!(lang, "command-board"),
            [option(Boolean, "text", tr!(lang, "command-board-text"))],
        ),
        sub("log", tr!(lang, "command-log"), []),
        sub("hint", tr!(lang, "command-hint"), []),
        sub("solve", tr!(lang, "command-solve"), []),
        sub("key", tr!(lang, "command-key"), []),
        sub("review", tr!(lang, "command-review"), []),
        sub(
            "stats",
            tr!(lang, "command-stats"),
            [option(User, "player", tr!(lang, "command-stats-player"))],
        ),
        sub(
            "leaderboard",
            tr!(lang, "command-leaderboard"),
            [
                board(),
                choice::<Period>(lang, "period", tr!(lang, "command-leaderboard-period")),
                choice::<RankBy>(lang, "by", tr!(lang, "command-leaderboard-by")),
                option(Integer, "season", tr!(lang, "command-leaderboard-season")).min_int_value(1),
            ],
        ),
        sub(
            "me",
            tr!(lang, "command-me"),
            [
                option(Boolean, "ping", tr!(lang, "command-me-ping")),
                option(Boolean, "text", tr!(lang, "command-me-text")),
            ],
        ),
        sub("forget", tr!(lang, "command-forget"), []),
        sub(
            "kit",
            tr!(lang, "command-kit"),
            [
                any_board(),
                empty(),
                choice::<Paper>(lang, "paper", tr!(lang, "command-kit-paper")),
                figure(),
                level(),
                pegs(),
            ],
        ),
        sub(
            "help",
            tr!(lang, "command-help"),
            [choice::<HelpTopic>(
                lang,
                "topic",
                tr!(lang, "command-help-topic"),
            )],
        ),
    ]
}

fn admin_commands(lang: Language) -> Vec<CreateCommandOption> {
    let language = option(TEXT, "language", tr!(lang, "command-settings-language"));
    let language = Language::all()
        .fold(language, |option, each| {
            option.add_string_choice(each.own_name(), each.code())
        })
        .add_string_choice(tr!(lang, "choice-language-auto"), AUTOMATIC);
    let settings = [
        choice::<Board>(lang, "board", tr!(lang, "command-settings-board")),
        minutes(tr!(lang, "command-settings-minutes")),
        option(TEXT, "time_zone", tr!(lang, "command-settings-time-zone")).set_autocomplete(true),
        option(
            Channel,
            "daily_channel",
            tr!(lang, "command-settings-daily-channel"),
        )
        .channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::PublicThread,
        ]),
        number(
            "daily_hour",
            tr!(lang, "command-settings-daily-hour"),
            0,
            Hour::LAST.get() as u64,
        ),
        option(
            Boolean,
            "daily_off",
            tr!(lang, "command-settings-daily-off"),
        ),
        option(
            Boolean,
            "daily_together",
            tr!(lang, "command-settings-daily-together"),
        ),
        language,
        option(
            CommandOptionType::Role,
            "daily_role",
            tr!(lang, "command-settings-daily-role"),
        ),
        option(
            Boolean,
            "daily_role_off",
            tr!(lang, "command-settings-daily-role-off"),
        ),
    ];
    let remove = [
        option(User, "player", tr!(lang, "option-player")).required(true),
        option(Boolean, "restore", tr!(lang, "command-unrank-restore")),
    ];
    vec![
        sub("settings", tr!(lang, "command-settings"), settings),
        sub("reset", tr!(lang, "command-reset"), []),
        sub("remove", tr!(lang, "command-unrank"), remove),
        sub("export", tr!(lang, "command-export"), []),
    ]
}

fn option(kind: CommandOptionType, name: &str, description: String) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}

fn sub(
    name: &str,
    description: String,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    option(SubCommand, name, description).set_sub_options(options)
}

fn number(name: &str, description: String, least: u64, most: u64) -> CreateCommandOption {
    option(Integer, name, description)
        .min_int_value(least)
        .max_int_value(most)
}

fn minutes(description: String) -> CreateCommandOption {
    number("minutes", description, 0, Minutes::MOST.get().into())
}

fn choice<T: Choice>(lang: Language, name: &str, description: String) -> CreateCommandOption {
    let add = |option: CreateCommandOption, value: &T| {
        option.add_string_choice(value.label(lang), value.name())
    };
    T::ALL.iter().fold(option(TEXT, name, description), add)
}
