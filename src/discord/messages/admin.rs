//! What managers read.

use jiff::Timestamp;

use super::markdown::escape;
use super::problems::{Unsent, permissions};
use super::{Button, Message, Style, confirm};
use crate::discord::input::custom_id::CustomId;
use crate::export::Export;
use crate::game::Minutes;
use crate::ids::ChannelId;
use crate::service::{Person, Ranking, Settings};
use crate::words::{Language, tr};

pub fn settings(lang: Language, settings: &Settings, now: Timestamp) -> Message {
    let limit = match settings.limit {
        Minutes::UNTIMED => tr!(lang, "settings-untimed"),
        limit => tr!(lang, "settings-minutes", minutes = limit.get()),
    };
    let hour = format!("{:02}", settings.daily_hour.get());
    let daily = match settings.daily_channel {
        Some(channel) => tr!(
            lang,
            "settings-daily-on",
            channel = format!("<#{channel}>"),
            hour = hour
        ),
        None if settings.has_lost_channel => tr!(lang, "settings-daily-lost"),
        None => tr!(lang, "settings-daily-off"),
    };
    let role = match settings.daily_role {
        Some(role) => tr!(lang, "settings-role", role = format!("<@&{role}>")),
        None if settings.has_lost_role => tr!(lang, "settings-role-lost"),
        None => tr!(lang, "settings-role-none"),
    };
    let set_up = Button::new(CustomId::SetUp, tr!(lang, "button-set-up"), Style::Primary);
    let zone = settings.time_zone_name();
    let time = settings
        .time_zone
        .to_datetime(now)
        .strftime("%H:%M")
        .to_string();
    let together = if settings.daily_together {
        tr!(lang, "settings-together-on")
    } else {
        tr!(lang, "settings-together-off")
    };
    let language = match &settings.language {
        Some(locale) => tr!(
            lang,
            "settings-language",
            language = Language::of(Some(locale)).own_name()
        ),
        None => tr!(lang, "settings-language-auto"),
    };
    let may_be_spoilt = settings.daily_together && settings.daily_channel.is_some();
    let offer = Button::new(
        CustomId::KeepDailyPrivate,
        tr!(lang, "button-daily-private"),
        Style::Secondary,
    );
    Message::lines([
        tr!(lang, "settings-heading"),
        tr!(lang, "settings-board", board = lang.board(settings.board)),
        limit,
        tr!(lang, "settings-time-zone", zone = zone, time = time),
        daily,
        role,
        together,
        language,
    ])
    .buttons(may_be_spoilt.then_some(offer))
    .buttons(settings.daily_channel.is_none().then_some(set_up))
}

pub fn daily_channel_trial(lang: Language) -> Message {
    Message::text(tr!(lang, "daily-channel-trial"))
}

pub fn daily_channel_unusable(lang: Language, channel: ChannelId, why: &Unsent) -> Message {
    let channel = format!("<#{channel}>");
    Message::text(match why {
        Unsent::Forbidden(lacking) => tr!(
            lang,
            "daily-channel-forbidden",
            channel = channel,
            permissions = permissions(lang, lacking)
        ),
        Unsent::ThreadLocked => tr!(lang, "daily-channel-locked", channel = channel),
        Unsent::Refused(reason) => tr!(
            lang,
            "daily-channel-refused",
            channel = channel,
            reason = escape(reason)
        ),
        Unsent::PrivateThread | Unsent::KeptPrivate | Unsent::InDoubt | Unsent::Other => {
            tr!(lang, "daily-channel-failed", channel = channel)
        }
    })
}

pub fn ask_to_reset(lang: Language, season: u32) -> Message {
    let question = tr!(lang, "season-question", season = season);
    confirm(lang, question, CustomId::BeginSeason(season))
}

pub fn season_begun(lang: Language, season: u32) -> Message {
    Message::text(tr!(lang, "season-begun", season = season))
}

pub fn ask_to_unrank(lang: Language, person: &Person) -> Message {
    let question = tr!(lang, "unrank-question", player = escape(&person.name));
    confirm(lang, question, CustomId::Unrank(person.user))
}

pub fn ranking_set(lang: Language, ranking: Ranking) -> Message {
    Message::text(match ranking {
        Ranking::Ranked => tr!(lang, "unrank-restored"),
        Ranking::Unranked => tr!(lang, "unrank-done"),
    })
}

pub fn export(lang: Language, export: Export) -> Vec<Message> {
    match export {
        Export::Csv(csv) => {
            let message = Message::text(tr!(lang, "export"));
            vec![message.file(lang, "onepeg-results.csv", csv, tr!(lang, "export-alt"))]
        }
        Export::Gzipped(parts) => {
            let total = parts.len();
            let message = |(number, bytes): (usize, Vec<u8>)| {
                let text = tr!(lang, "export-part", part = number, parts = total);
                let name = format!("onepeg-results-{number}.csv.gz");
                Message::text(text).file(lang, name, bytes, tr!(lang, "export-part-alt"))
            };
            (1..).zip(parts).map(message).collect()
        }
    }
}
