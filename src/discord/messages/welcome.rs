//! A server's first day: the welcome, and setting the daily up in a few taps.

use jiff::Timestamp;

use super::{Button, MenuOption, Message, Row, Style};
use crate::calendar::time_zones;
use crate::discord::input::custom_id::CustomId;
use crate::ids::ChannelId;
use crate::puzzle::{Board, Level, Position, Puzzle};
use crate::words::{Language, tr};

/// A well-known city for each set of clocks that many people live by, west to east, in a menu for each part of the world.
const TIME_ZONES: [&str; 3] = [
    "Pacific/Honolulu America/Anchorage America/Los_Angeles America/Phoenix America/Denver America/Mexico_City \
     America/Chicago America/Bogota America/New_York America/Caracas America/Halifax America/Santiago \
     America/St_Johns America/Sao_Paulo America/Argentina/Buenos_Aires",
    "UTC Europe/London Europe/Lisbon Africa/Lagos Europe/Madrid Europe/Paris Europe/Berlin Europe/Warsaw \
     Africa/Johannesburg Africa/Cairo Europe/Athens Europe/Kyiv Africa/Nairobi Europe/Istanbul Europe/Moscow",
    "Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Karachi Asia/Yekaterinburg Asia/Kolkata Asia/Kathmandu \
     Asia/Dhaka Asia/Bangkok Asia/Jakarta Asia/Singapore Asia/Shanghai Asia/Manila Australia/Perth Asia/Tokyo Asia/Seoul \
     Australia/Adelaide Australia/Brisbane Australia/Sydney Pacific/Auckland",
];

/// Whether a message offers to set the daily up. Pressing that checks the permission in any case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Players,
    PlayersAndManagers,
}

pub fn welcome(lang: Language) -> Message {
    let picture = lang.picture(Puzzle::new(Position::usual_start(Board::default())), &[]);
    let message = Message {
        rows: first_steps(lang, Readers::PlayersAndManagers),
        ..Message::text(tr!(lang, "welcome"))
    };
    message.picture(lang, &picture, &[]).with_optional_file()
}

/// The buttons that lead to a first game.
pub(super) fn first_steps(lang: Language, readers: Readers) -> Vec<Row> {
    let mut buttons = vec![
        Button::new(CustomId::Today, tr!(lang, "button-daily"), Style::Success),
        Button::new(
            CustomId::PlayLevel(Level::FIRST),
            tr!(lang, "button-learn"),
            Style::Primary,
        ),
        Button::new(
            CustomId::StartTable,
            tr!(lang, "button-start-table"),
            Style::Primary,
        ),
    ];
    if readers == Readers::PlayersAndManagers {
        buttons.push(Button::new(
            CustomId::SetUp,
            tr!(lang, "button-set-up"),
            Style::Secondary,
        ));
    }
    super::board::widgets::phone_rows(buttons)
}

pub fn ask_channel(lang: Language, here: Option<ChannelId>) -> Message {
    let menu = Row::Channels {
        custom_id: CustomId::SetUpChannelMenu,
        placeholder: tr!(lang, "menu-channels"),
    };
    let this_one = here.map(|channel| {
        Button::new(
            CustomId::SetUpIn(channel),
            tr!(lang, "button-this-channel"),
            Style::Primary,
        )
    });
    Message {
        rows: vec![menu],
        ..Message::text(tr!(lang, "set-up-channel"))
    }
    .buttons(this_one)
}

/// Each city is shown with its time, so that a manager can tell theirs by the clock.
pub fn ask_time_zone(lang: Language, channel: ChannelId, now: Timestamp) -> Message {
    let option = |name: &str| {
        let time = time_zones::of_name(name)?
            .to_datetime(now)
            .strftime("%H:%M");
        let city = name.rsplit('/').next()?.replace('_', " ");
        Some(MenuOption::new(format!("{time} · {city}"), name.into()))
    };
    let parts = [
        tr!(lang, "menu-americas"),
        tr!(lang, "menu-europe-africa"),
        tr!(lang, "menu-asia-pacific"),
    ];
    let question = Message::text(tr!(
        lang,
        "set-up-time-zone",
        channel = format!("<#{channel}>")
    ));
    parts.into_iter().zip(TIME_ZONES).enumerate().fold(
        question,
        |message, (number, (part, zones))| {
            message.menu(
                CustomId::TimeZoneMenu(channel, number),
                part,
                zones.split_whitespace().filter_map(option).collect(),
            )
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_time_zone_is_found_under_its_own_name() {
        for name in TIME_ZONES.iter().flat_map(|zones| zones.split_whitespace()) {
            assert_eq!(
                time_zones::find(name)
                    .map(|zone| time_zones::name(&zone))
                    .as_deref(),
                Some(name)
            );
        }
    }
}
