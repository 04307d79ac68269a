//! Reads a command's options. Discord checks them too, but against whatever was last registered.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::discord::input::BadInput;
use crate::discord::input::choices::Choice;
use crate::discord::input::wire::{CommandOption, Data, Number, Resolved};
use crate::ids::ChannelId;
use crate::service::{Locale, Person};
use crate::words::{Language, tr};

/// The value of `language` that sets none.
pub const AUTOMATIC: &str = "auto";

pub struct Options<'a> {
    pub command: &'a str,
    /// Empty where there is none.
    pub subcommand: &'a str,
    given: &'a [CommandOption],
    resolved: Option<&'a Resolved>,
}

impl<'a> Options<'a> {
    pub fn of(data: &'a Data) -> Self {
        const SUBCOMMAND: u32 = 1;
        let top = data.options.as_deref().unwrap_or_default();
        let subcommand = top.first().filter(|first| first.kind == SUBCOMMAND);
        Self {
            command: data.name.as_deref().unwrap_or_default(),
            subcommand: subcommand.map_or("", |subcommand| &subcommand.name),
            given: subcommand.map_or(top, |subcommand| {
                subcommand.options.as_deref().unwrap_or_default()
            }),
            resolved: data.resolved.as_ref(),
        }
    }

    /// The text so far, if this is the option that is being typed.
    pub fn unfinished(&self, option: &str) -> Option<&str> {
        let focused = self
            .given
            .iter()
            .find(|given| given.focused == Some(true))?;
        self.text(option).filter(|_| focused.name == option)
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        self.value(option)?.as_str()
    }

    pub fn integer(&self, option: &str) -> Option<i64> {
        self.value(option)?.as_i64()
    }

    pub fn is_set(&self, option: &str) -> bool {
        self.boolean(option) == Some(true)
    }

    pub fn boolean(&self, option: &str) -> Option<bool> {
        self.value(option)?.as_bool()
    }

    pub fn channel(&self, option: &str) -> Option<ChannelId> {
        Some(ChannelId(Number::of(self.value(option)?)?.0))
    }

    pub fn named<T: Choice>(&self, option: &'static str) -> Result<Option<T>, BadInput> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        let choices = T::ALL.iter().map(|value| value.name()).collect();
        // Clients sometimes send a choice's label for its value.
        let is_labelled = |choice: &T| Language::all().any(|lang| choice.label(lang) == text);
        T::named(text)
            .or_else(|| T::ALL.iter().copied().find(is_labelled))
            .map(Some)
            .ok_or(BadInput::NotAChoice { option, choices })
    }

    /// `Some(None)` is the choice that leaves it to each game.
    pub fn language(&self, option: &'static str) -> Result<Option<Option<Locale>>, BadInput> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        let is_auto = |lang: Language| text == tr!(lang, "choice-language-auto");
        if text.trim().eq_ignore_ascii_case(AUTOMATIC) || Language::all().any(is_auto) {
            return Ok(Some(None));
        }
        match Language::find(text).or_else(|| Language::all().find(|lang| lang.own_name() == text))
        {
            Some(lang) => Ok(Some(Locale::new(lang.code()))),
            None => Err(BadInput::NotAChoice {
                option,
                choices: [Language::codes(), vec![AUTOMATIC]].concat(),
            }),
        }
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
        let Some(id) = self.value(option).and_then(Number::of) else {
            return Ok(None);
        };
        let user = self
            .resolved
            .and_then(|resolved| resolved.users.as_ref()?.get(&id));
        let user = user.ok_or(BadInput::NotAPerson { option })?;
        if user.is_bot() {
            return Err(BadInput::Bot);
        }
        let member = self
            .resolved
            .and_then(|resolved| resolved.members.as_ref()?.get(&id));
        Ok(Some(user.person(member)))
    }

    fn value(&self, option: &str) -> Option<&Value> {
        let given = self.given.iter().find(|given| given.name == option)?;
        given.value.as_ref()
    }
}
