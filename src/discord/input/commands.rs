//! The slash commands: what is registered, and what each of them asks for.

use std::num::NonZeroUsize;

use serenity::all::CommandOptionType::{self, Boolean, Channel, Integer, SubCommand, User};
use serenity::all::{
    ChannelType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use crate::discord::input::options::Options;
use crate::discord::input::request::{Ask, BadInput, Parsed};
use crate::discord::messages::HelpTopic;
use crate::game::{Action, Consent, Minutes, Seats};
use crate::puzzle::{Board, Figure, Named};
use crate::render::Paper;
use crate::service::{
    DailyChannel, GameOptions, Hour, Period, Person, PuzzleChoice, Ranking, SettingsChange, Target,
};

const TEXT: CommandOptionType = CommandOptionType::String;

pub fn definitions() -> [CreateCommand; 3] {
    let command = |name, description, options| {
        CreateCommand::new(name)
            .description(description)
            .set_options(options)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
    };
    let jump = option(TEXT, "move", "A jump such as 4 over 2, or several")
        .required(true)
        .set_autocomplete(true);
    [
        command("jump", "Play a jump on this channel's board", vec![jump]),
        command("peg", "Cooperative peg solitaire", player_commands()),
        command(
            "peg-admin",
            "Manage peg solitaire in this server",
            admin_commands(),
        )
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .contexts(vec![InteractionContext::Guild]),
    ]
}

fn player_commands() -> Vec<CreateCommandOption> {
    let most_holes = Board::ALL
        .iter()
        .map(|board| board.hole_count())
        .max()
        .unwrap_or_default();
    let board = || choice::<Board>("board", "Which board");
    let empty = || number("empty", "The hole that starts empty", 1, most_holes.into());
    let start = [
        board(),
        empty(),
        choice::<Figure>("figure", "A classic figure on the English board"),
        minutes("Minutes to explore before the board pauses; 0 is untimed"),
        number("seats", "How many may sit", 1, Seats::MOST.get().into()),
        option(
            Boolean,
            "host_only",
            "Host without taking a seat, as a teacher would",
        ),
    ];
    vec![
        sub("start", "Start a game in this channel", start),
        sub("daily", "Start today's puzzle", []),
        sub("join", "Take a seat", []),
        sub("leave", "Give up your seat", []),
        sub("skip", "Pass the turn on", []),
        sub(
            "helper",
            "Name someone who may make your jumps",
            [option(User, "user", "Leave out to have no helper")],
        ),
        sub(
            "remove",
            "Remove a player from this game (host)",
            [option(User, "player", "Who").required(true)],
        ),
        sub(
            "undo",
            "Take jumps back",
            [number("jumps", "How many", 1, most_holes.into())],
        ),
        sub("redo", "Replay a jump that was undone", []),
        sub("restart", "Set the same start up again", []),
        sub("end", "End this game", []),
        sub(
            "board",
            "Post the board again",
            [option(Boolean, "text", "Give it privately, in words")],
        ),
        sub("log", "Who jumped what", []),
        sub("hint", "Show the peg to move, then the jump (mover)", []),
        sub("solve", "See privately how well each jump can end", []),
        sub(
            "key",
            "See privately a full route from the start (host)",
            [],
        ),
        sub(
            "review",
            "Replay a finished game, with the jumps that cost a peg",
            [],
        ),
        sub(
            "stats",
            "A player's results",
            [option(User, "player", "Leave out for your own")],
        ),
        sub(
            "leaderboard",
            "This server's rankings",
            [
                board(),
                choice::<Period>("period", "This week, this month or all time"),
            ],
        ),
        sub("forget", "Erase your id and name everywhere", []),
        sub(
            "kit",
            "A board, counters and rules to print",
            [board(), empty(), choice::<Paper>("paper", "Paper size")],
        ),
        sub(
            "help",
            "How to play",
            [choice::<HelpTopic>("topic", "What to read about")],
        ),
    ]
}

fn admin_commands() -> Vec<CreateCommandOption> {
    let settings = [
        choice::<Board>("board", "The default board"),
        minutes("The default minutes to explore; 0 is untimed"),
        option(TEXT, "time_zone", "Such as Europe/Berlin").set_autocomplete(true),
        option(
            Channel,
            "daily_channel",
            "Where to announce the daily puzzle",
        )
        .channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::PublicThread,
        ]),
        number(
            "daily_hour",
            "The hour at which to announce it",
            0,
            Hour::LAST.get() as u64,
        ),
        option(Boolean, "daily_off", "Stop announcing it"),
    ];
    let remove = [
        option(User, "player", "Who").required(true),
        option(Boolean, "restore", "Put them back instead"),
    ];
    vec![
        sub(
            "settings",
            "Show or change this server's settings",
            settings,
        ),
        sub("reset", "Begin a new season; history is kept", []),
        sub("remove", "Take a player off the rankings", remove),
        sub("export", "Download every result as CSV", []),
    ]
}

fn option(kind: CommandOptionType, name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}

fn sub(
    name: &str,
    description: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    option(SubCommand, name, description).set_sub_options(options)
}

fn number(name: &str, description: &str, least: u64, most: u64) -> CreateCommandOption {
    option(Integer, name, description)
        .min_int_value(least)
        .max_int_value(most)
}

fn minutes(description: &str) -> CreateCommandOption {
    number("minutes", description, 0, Minutes::MOST.get().into())
}

/// A choice's name is its value, because clients sometimes send the one for the other.
fn choice<T: Named>(name: &str, description: &str) -> CreateCommandOption {
    T::ALL
        .iter()
        .fold(option(TEXT, name, description), |option, value| {
            option.add_string_choice(value.name(), value.name())
        })
}

pub fn read(options: &Options, caller: &Person, largest_file: usize) -> Parsed {
    let act = |action| Ask::Act(Target::Channel, action);
    let limit = || options.ranged("minutes", Minutes::new, 0, Minutes::MOST.get().into());
    let player = || {
        options
            .person("player")?
            .ok_or(BadInput::Option("player", "a person".into()))
    };
    let puzzle = || {
        Ok(PuzzleChoice::Described {
            board: options.named("board")?,
            empty: options.integer("empty"),
            figure: options.named("figure")?,
        })
    };
    Ok(match options.command() {
        ("jump", _) => Ask::jump(Target::Channel, options.text("move").unwrap_or_default())?,
        ("peg", "start") => {
            let seats = options.ranged("seats", Seats::new, 1, Seats::MOST.get().into())?;
            Ask::Start(
                puzzle()?,
                GameOptions {
                    limit: limit()?,
                    seats,
                    host_only: options.is_set("host_only"),
                },
            )
        }
        ("peg", "daily") => Ask::Daily,
        ("peg", "join") => act(Action::Join),
        ("peg", "leave") => act(Action::Leave),
        ("peg", "skip") => act(Action::Skip),
        ("peg", "helper") => act(Action::SetHelper(options.person("user")?)),
        ("peg", "remove") => act(Action::Remove(player()?)),
        ("peg", "undo") => {
            let count = |count: i64| NonZeroUsize::new(count.try_into().ok()?);
            let count = options
                .integer("jumps")
                .map_or(Some(NonZeroUsize::MIN), count);
            act(Action::Undo(count.ok_or(BadInput::Option(
                "jumps",
                "a number from 1 up".into(),
            ))?))
        }
        ("peg", "redo") => act(Action::Redo),
        ("peg", "restart") => act(Action::Restart(Consent::NotAsked)),
        ("peg", "end") => act(Action::End(Consent::NotAsked)),
        ("peg", "board") if options.is_set("text") => Ask::TextBoard,
        ("peg", "board") => Ask::Board,
        ("peg", "log") => Ask::Log(Target::Channel, 0),
        ("peg", "hint") => Ask::Hint(Target::Channel, None),
        ("peg", "solve") => Ask::Solve,
        ("peg", "key") => Ask::Key,
        ("peg", "review") => Ask::Review(Target::Channel),
        ("peg", "stats") => Ask::Stats(options.person("player")?.unwrap_or_else(|| caller.clone())),
        ("peg", "leaderboard") => Ask::Leaderboard(
            options.named("board")?,
            options.named("period")?.unwrap_or_default(),
            0,
        ),
        ("peg", "forget") => Ask::Forget(Consent::NotAsked),
        ("peg", "kit") => Ask::Kit(puzzle()?, options.named("paper")?.unwrap_or_default()),
        ("peg", "help") => Ask::Help(options.named("topic")?),
        ("peg-admin", "settings") => Ask::Settings(SettingsChange {
            board: options.named("board")?,
            limit: limit()?,
            time_zone: options.text("time_zone").map(String::from),
            daily_channel: match options.channel("daily_channel") {
                _ if options.is_set("daily_off") => DailyChannel::Off,
                channel => channel.map_or(DailyChannel::Unchanged, DailyChannel::Set),
            },
            daily_hour: options.ranged("daily_hour", Hour::new, 0, Hour::LAST.get().into())?,
        }),
        ("peg-admin", "reset") => Ask::ProposeReset,
        ("peg-admin", "remove") if options.is_set("restore") => {
            Ask::SetRanking(player()?.user, Ranking::Ranked)
        }
        ("peg-admin", "remove") => Ask::ProposeUnranking(player()?),
        ("peg-admin", "export") => Ask::Export(largest_file),
        _ => return Err(BadInput::Unknown),
    })
}

pub fn read_unfinished(options: &Options) -> Parsed {
    match options.focused() {
        Some(("move", text)) => Ok(Ask::SuggestJumps(text.into())),
        Some(("time_zone", text)) => Ok(Ask::SuggestTimeZones(text.into())),
        _ => Err(BadInput::Unknown),
    }
}
