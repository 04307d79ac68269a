//! Reads a command's options. Discord checks them too, but against whatever was last registered.

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue, User};

use crate::discord::input::request::BadInput;
use crate::discord::limits;
use crate::puzzle::Named;
use crate::service::{ChannelId, Person, UserId};

pub struct Options<'a> {
    data: &'a CommandData,
    subcommand: &'a str,
    given: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        match data
            .options
            .first()
            .map(|first| (&first.name, &first.value))
        {
            Some((subcommand, CommandDataOptionValue::SubCommand(given))) => Self {
                data,
                subcommand,
                given,
            },
            _ => Self {
                data,
                subcommand: "",
                given: &data.options,
            },
        }
    }

    pub fn command(&self) -> (&str, &str) {
        (&self.data.name, self.subcommand)
    }

    /// The option that is being typed, and its text so far.
    pub fn focused(&self) -> Option<(&str, &str)> {
        self.given.iter().find_map(|option| match &option.value {
            CommandDataOptionValue::Autocomplete { value, .. } => {
                Some((option.name.as_str(), value.as_str()))
            }
            _ => None,
        })
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str()
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64()
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.value(name)
            .and_then(CommandDataOptionValue::as_bool)
            .unwrap_or_default()
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        self.value(name)?
            .as_channel_id()
            .map(|id| ChannelId(id.get()))
    }

    pub fn named<T: Named>(&self, name: &'static str) -> Result<Option<T>, BadInput> {
        let read = |text| {
            T::named(text).ok_or_else(|| BadInput::Option(name, format!("one of {}", T::names())))
        };
        self.text(name).map(read).transpose()
    }

    /// `least` and `most` describe what `new` accepts.
    pub fn ranged<T>(
        &self,
        name: &'static str,
        new: fn(i64) -> Option<T>,
        least: i64,
        most: i64,
    ) -> Result<Option<T>, BadInput> {
        let read = |number| {
            new(number)
                .ok_or_else(|| BadInput::Option(name, format!("a number from {least} to {most}")))
        };
        self.integer(name).map(read).transpose()
    }

    pub fn person(&self, name: &'static str) -> Result<Option<Person>, BadInput> {
        let Some(id) = self
            .value(name)
            .and_then(CommandDataOptionValue::as_user_id)
        else {
            return Ok(None);
        };
        let resolved = &self.data.resolved;
        match resolved.users.get(&id) {
            Some(user) if user.bot => Err(BadInput::Bot),
            Some(user) => Ok(Some(person(
                user,
                resolved
                    .members
                    .get(&id)
                    .and_then(|member| member.nick.as_deref()),
            ))),
            None => Err(BadInput::Option(name, "a person".into())),
        }
    }

    fn value(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.given
            .iter()
            .find(|option| option.name == name)
            .map(|option| &option.value)
    }
}

/// Someone under the name that the channel sees.
pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = nickname
        .unwrap_or(user.display_name())
        .chars()
        .filter(|c| !c.is_control());
    Person {
        user: UserId(user.id.get()),
        name: name.take(limits::NAME_CHARACTERS).collect(),
    }
}
