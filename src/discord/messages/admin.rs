//! What managers read.

use super::{confirm, escape};
use crate::discord::control::Control;
use crate::discord::messages::english::{self as words, count};
use crate::discord::messages::message::Message;
use crate::game::Minutes;
use crate::service::{Export, Person, Ranking, Settings};

pub fn settings(settings: &Settings) -> Message {
    let limit = if settings.limit == Minutes::UNTIMED {
        "untimed".into()
    } else {
        count(settings.limit.get(), "minute")
    };
    let hour = format!("{:02}:00", settings.daily_hour.get());
    let daily = match settings.daily_channel {
        Some(channel) => format!("announced in <#{channel}> at {hour}"),
        None => format!("not announced; set `daily_channel` to have it at {hour}"),
    };
    Message::lines([
        "**Settings**".into(),
        format!("Default board: {}", words::board(settings.board)),
        format!("Default time to explore: {limit}"),
        format!(
            "Time zone: `{}`",
            settings.time_zone.iana_name().unwrap_or("UTC")
        ),
        format!("Daily puzzle: {daily}"),
    ])
}

pub fn ask_to_reset(season: u32) -> Message {
    let question = format!(
        "Begin season {season}? The leaderboard starts empty. Stats and the export keep all history."
    );
    confirm(question, Control::BeginSeason(season))
}

pub fn season_begun(season: u32) -> Message {
    Message::text(format!("Season {season} has begun."))
}

pub fn ask_to_unrank(person: &Person) -> Message {
    let question = format!(
        "Take **{}** off this server's rankings? They can still play.",
        escape(&person.name)
    );
    confirm(question, Control::Unrank(person.user))
}

pub fn ranked(ranking: Ranking) -> Message {
    Message::text(match ranking {
        Ranking::Ranked => "They are back in the rankings.",
        Ranking::Unranked => {
            "They are off the rankings. `/peg-admin remove` with `restore` puts them back."
        }
    })
}

pub fn export(export: Export) -> Vec<Message> {
    const ABOUT: &str = "Every result of this server, with a row for each player credited.";
    match export {
        Export::Csv(csv) => {
            vec![Message::text(ABOUT).file("onepeg-results.csv", csv, "Results as CSV")]
        }
        Export::Gzipped(parts) => {
            let total = parts.len();
            let message = |(number, part): (usize, Vec<u8>)| {
                let text = format!(
                    "{ABOUT} It is large, so it is compressed: this is part {number} of {total}."
                );
                Message::text(text).file(
                    format!("onepeg-results-{number}.csv.gz"),
                    part,
                    "Results as compressed CSV",
                )
            };
            (1..).zip(parts).map(message).collect()
        }
    }
}
