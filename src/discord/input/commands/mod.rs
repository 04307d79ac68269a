//! What each slash command asks for.

mod definitions;
pub mod options;

pub use definitions::definitions;

use std::num::NonZeroUsize;

use super::Request::{Admin, Coach, Play, Records};
use super::custom_id::Contest;
use super::{
    AdminRequest, BadInput, CoachRequest, Parsed, PlayRequest, RecordsRequest, Request, Showing,
};
use crate::discord::input::custom_id::RankBy;
use crate::game::{Action, Help, Minutes, Seats};
use crate::service::{
    Consent, DailyChannel, Day, Description, GameOptions, Hour, Person, PreferencesChange,
    PuzzleChoice, Ranking, Scope, SettingsChange, Target,
};
use options::Options;

pub fn read(options: &Options, caller: &Person, largest_file: usize) -> Parsed {
    match options.command {
        "jump" => Request::typed_jumps(Target::Jumping, options.text("move").unwrap_or_default()),
        "peg" => read_peg(options, caller),
        "peg-admin" => read_admin(options, largest_file).map(Admin),
        _ => Err(BadInput::Unknown),
    }
}

/// Reads a command that is still being typed as a request for suggestions.
pub fn read_unfinished(options: &Options) -> Parsed {
    if let Some(typed) = options.unfinished("move") {
        Ok(Play(PlayRequest::SuggestJumps(typed.into())))
    } else if let Some(typed) = options.unfinished("time_zone") {
        Ok(Admin(AdminRequest::SuggestTimeZones(typed.into())))
    } else {
        Err(BadInput::Unknown)
    }
}

fn read_peg(options: &Options, caller: &Person) -> Parsed {
    let act = |action| Request::act(Target::Channel, action);
    Ok(match options.subcommand {
        "start" => Play(PlayRequest::Start(puzzle(options)?, game_options(options)?)),
        "daily" => Play(PlayRequest::Daily),
        "today" => Play(PlayRequest::OpenDaily(
            options
                .text("date")
                .map_or(Day::Today, |typed| Day::Typed(typed.into())),
        )),
        "join" => act(Action::Join),
        "leave" => act(Action::Leave),
        "skip" => act(Action::Skip),
        "helper" => act(Action::SetHelper(options.person("user")?)),
        "remove" => act(Action::Remove(player(options)?)),
        "undo" => Request::act(Target::Playing, Action::Undo(jump_count(options)?)),
        "redo" => Request::act(Target::Playing, Action::Redo(jump_count(options)?)),
        "restart" => Request::act(Target::Playing, Action::Restart),
        "end" => act(Action::End),
        "board" if options.is_set("text") => Play(PlayRequest::TextBoard(Target::Watching)),
        "board" => Play(PlayRequest::Board(Target::Watching)),
        "log" => Play(PlayRequest::Log {
            target: Target::Watching,
            page: 0,
        }),
        "help" => Play(PlayRequest::Help(options.named("topic")?)),
        "hint" => Request::help(Help::Hint, Target::Playing),
        "solve" => Request::help(Help::Solve, Target::Playing),
        "key" => Request::help(Help::Key, Target::Latest),
        "review" => Request::help(Help::Review, Target::Latest),
        "kit" => {
            let paper = options.named("paper")?.unwrap_or_default();
            Coach(CoachRequest::Kit(puzzle(options)?, paper))
        }
        "stats" => {
            let person = options.person("player")?.unwrap_or_else(|| caller.clone());
            Records(RecordsRequest::Stats(person))
        }
        "leaderboard" => Records(RecordsRequest::Leaderboard {
            contest: contest(options)?,
            page: 0,
            showing: Showing::Privately,
        }),
        "me" => Records(RecordsRequest::Preferences(PreferencesChange {
            ping: options.boolean("ping"),
            text: options.boolean("text"),
        })),
        "levels" => Records(RecordsRequest::Levels),
        "forget" => Records(RecordsRequest::Forget(Consent::NotAsked)),
        _ => return Err(BadInput::Unknown),
    })
}

fn read_admin(options: &Options, largest_file: usize) -> Result<AdminRequest, BadInput> {
    Ok(match options.subcommand {
        "settings" => AdminRequest::Settings(settings(options)?),
        "reset" => AdminRequest::ProposeReset,
        "remove" if options.is_set("restore") => {
            AdminRequest::SetRanking(player(options)?.user, Ranking::Ranked)
        }
        "remove" => AdminRequest::ProposeUnranking(player(options)?),
        "export" => AdminRequest::Export { largest_file },
        _ => return Err(BadInput::Unknown),
    })
}

fn settings(options: &Options) -> Result<SettingsChange, BadInput> {
    let daily_channel = match options.channel("daily_channel") {
        _ if options.is_set("daily_off") => DailyChannel::Off,
        Some(channel) => DailyChannel::Set(channel),
        None => DailyChannel::Unchanged,
    };
    Ok(SettingsChange {
        board: options.named("board")?,
        limit: minutes(options)?,
        time_zone: options.text("time_zone").map(String::from),
        daily_channel,
        daily_together: options.boolean("daily_together"),
        daily_role: if options.is_set("daily_role_off") {
            Some(None)
        } else {
            options.role_to_ping("daily_role")?.map(Some)
        },
        language: options.language("language")?,
        daily_hour: options.ranged("daily_hour", Hour::new, 0..=Hour::LAST.get().into())?,
    })
}

fn contest(options: &Options) -> Result<Contest, BadInput> {
    let option = "season";
    let season = options.integer(option).map(|number| {
        u32::try_from(number)
            .ok()
            .filter(|&number| number > 0)
            .ok_or(BadInput::NotPositive { option })
    });
    let scope = Scope {
        board: options.named("board")?,
        period: options.named("period")?.unwrap_or_default(),
        season: season.transpose()?,
    };
    let contest = Contest::new(options.named("by")?.unwrap_or(RankBy::Puzzles), scope);
    (contest.scope == scope)
        .then_some(contest)
        .ok_or(BadInput::NeedlessScope)
}

fn puzzle(options: &Options) -> Result<PuzzleChoice, BadInput> {
    Ok(PuzzleChoice::Described(Description {
        board: options.named("board")?,
        empty: options.integer("empty"),
        figure: options.named("figure")?,
        level: options.integer("level"),
        pegs: options.text("pegs").map(String::from),
        random: options.named("random")?,
        finish: options.integer("finish"),
    }))
}

fn game_options(options: &Options) -> Result<GameOptions, BadInput> {
    Ok(GameOptions {
        limit: minutes(options)?,
        seats: options.ranged("seats", Seats::new, 1..=Seats::MOST.get().into())?,
        host_only: options.is_set("host_only"),
        hints_off: options.boolean("hints") == Some(false),
    })
}

fn minutes(options: &Options) -> Result<Option<Minutes>, BadInput> {
    options.ranged("minutes", Minutes::new, 0..=Minutes::MOST.get().into())
}

fn player(options: &Options) -> Result<Person, BadInput> {
    let option = "player";
    options
        .person(option)?
        .ok_or(BadInput::NotAPerson { option })
}

fn jump_count(options: &Options) -> Result<NonZeroUsize, BadInput> {
    let option = "jumps";
    let count = usize::try_from(options.integer(option).unwrap_or(1)).ok();
    count
        .and_then(NonZeroUsize::new)
        .ok_or(BadInput::NotPositive { option })
}
