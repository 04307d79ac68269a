//! Reads a command's options. Discord checks them too, but against whatever was last registered.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandDataOption, CommandDataOptionValue as Value, CommandDataResolved, CommandInteraction,
    GuildId, Permissions,
};

use crate::discord::input::BadInput;
use crate::discord::input::call::person;
use crate::discord::input::choices::Choice;
use crate::ids::ChannelId;
use crate::ids::RoleId;
use crate::service::{Locale, Person};
use crate::words::{Language, tr};

/// The value of the `language` option that sets no language.
pub const AUTOMATIC: &str = "auto";

pub struct Options<'a> {
    pub command: &'a str,
    /// The name of the subcommand, which is empty where there is none.
    pub subcommand: &'a str,
    given: &'a [CommandDataOption],
    resolved: &'a CommandDataResolved,
    server: Option<GuildId>,
    /// What the bot may do in the channel.
    allowed: Permissions,
}

impl<'a> Options<'a> {
    pub fn of(command: &'a CommandInteraction) -> Self {
        let data = &command.data;
        let (subcommand, given) = match data.options.first() {
            Some(CommandDataOption {
                name,
                value: Value::SubCommand(given),
                ..
            }) => (name.as_str(), given),
            _ => ("", &data.options),
        };
        Self {
            command: &data.name,
            subcommand,
            given,
            resolved: &data.resolved,
            server: command.guild_id,
            allowed: command.app_permissions.unwrap_or_default(),
        }
    }

    /// The text so far, if this is the option that is being typed.
    pub fn unfinished(&self, option: &str) -> Option<&str> {
        match self.value(option)? {
            Value::Autocomplete { value, .. } => Some(value),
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
        self.boolean(option) == Some(true)
    }

    pub fn boolean(&self, option: &str) -> Option<bool> {
        self.value(option)?.as_bool()
    }

    pub fn channel(&self, option: &str) -> Option<ChannelId> {
        Some(ChannelId(self.value(option)?.as_channel_id()?.get()))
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

    /// Reads an option that names a language. `Some(None)` is the choice that leaves the language to each game.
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

    /// Reads an integer option through `new`. `range` describes what `new` accepts, for the refusal.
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
        let Some(id) = self.value(option).and_then(Value::as_user_id) else {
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

    /// Reads an option that names a role, provided that the bot can ping it and that it is not everyone.
    pub fn role_to_ping(&self, option: &str) -> Result<Option<RoleId>, BadInput> {
        let Some(id) = self.value(option).and_then(Value::as_role_id) else {
            return Ok(None);
        };
        // That role has the server's own id.
        if self.server.is_some_and(|server| server.get() == id.get()) {
            return Err(BadInput::Everyone);
        }
        let role = self.resolved.roles.get(&id).ok_or(BadInput::NotARole)?;
        let may_ping = role.mentionable
            || self
                .allowed
                .intersects(Permissions::MENTION_EVERYONE | Permissions::ADMINISTRATOR);
        let id = RoleId(id.get());
        may_ping.then_some(Some(id)).ok_or(BadInput::Unpingable(id))
    }

    fn value(&self, option: &str) -> Option<&Value> {
        let given = self.given.iter().find(|given| given.name == option)?;
        Some(&given.value)
    }
}
