//! Reads a command's options. Discord checks them too, but against whatever was last registered.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue, CommandDataResolved, User,
};

use super::BadInput;
use crate::discord::limits;
use crate::puzzle::Named;
use crate::service::{ChannelId, Person, UserId};

pub struct Options<'a> {
    pub command: &'a str,
    /// Empty where there is none.
    pub subcommand: &'a str,
    given: &'a [CommandDataOption],
    resolved: &'a CommandDataResolved,
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        let mut options = Self {
            command: &data.name,
            subcommand: "",
            given: &data.options,
            resolved: &data.resolved,
        };
        if let Some(first) = data.options.first()
            && let CommandDataOptionValue::SubCommand(given) = &first.value
        {
            options.subcommand = &first.name;
            options.given = given;
        }
        options
    }

    /// The text so far, if this is the option that is being typed.
    pub fn unfinished(&self, option: &str) -> Option<&str> {
        match self.value(option)? {
            CommandDataOptionValue::Autocomplete { value, .. } => Some(value),
            _ => None,
        }
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        self.value(option)?.as_str()
    }

    pub fn integer(&self, option: &str) -> Option<i64> {
        self.value(option)?.as_i64()
    }

    pub fn is_set(&self, option: &str) -> bool {
        self.value(option).and_then(CommandDataOptionValue::as_bool) == Some(true)
    }

    pub fn channel(&self, option: &str) -> Option<ChannelId> {
        let id = self.value(option)?.as_channel_id()?;
        Some(ChannelId(id.get()))
    }

    pub fn named<T: Named>(&self, option: &'static str) -> Result<Option<T>, BadInput> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        let choices = T::ALL.iter().map(|value| value.name()).collect();
        T::named(text)
            .map(Some)
            .ok_or(BadInput::NotAChoice { option, choices })
    }

    /// `range` describes what `new` accepts.
    pub fn ranged<T>(
        &self,
        option: &'static str,
        new: fn(i64) -> Option<T>,
        range: RangeInclusive<i64>,
    ) -> Result<Option<T>, BadInput> {
        let Some(number) = self.integer(option) else {
            return Ok(None);
        };
        new(number)
            .map(Some)
            .ok_or(BadInput::OutOfRange { option, range })
    }

    pub fn person(&self, option: &'static str) -> Result<Option<Person>, BadInput> {
        let Some(id) = self
            .value(option)
            .and_then(CommandDataOptionValue::as_user_id)
        else {
            return Ok(None);
        };
        let user = self
            .resolved
            .users
            .get(&id)
            .ok_or(BadInput::NotAPerson { option })?;
        if user.bot {
            return Err(BadInput::Bot);
        }
        let member = self.resolved.members.get(&id);
        Ok(Some(person(
            user,
            member.and_then(|member| member.nick.as_deref()),
        )))
    }

    fn value(&self, option: &str) -> Option<&CommandDataOptionValue> {
        let given = self.given.iter().find(|given| given.name == option)?;
        Some(&given.value)
    }
}

/// Someone under the name that the channel sees.
pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let name = nickname.unwrap_or(user.display_name());
    let printable = name.chars().filter(|c| !c.is_control());
    Person {
        user: UserId(user.id.get()),
        name: printable.take(limits::NAME_CHARACTERS).collect(),
    }
}
