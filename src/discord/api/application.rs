//! The application as Discord's developer portal has it: its token, its intents and its commands.

use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::ApplicationFlags;

use super::Backoff;
use super::call::{HttpCall, Route};
use super::failure::code;
use super::json::id_of;
use super::mentions::Mentions;
use super::{Access, Api, Failure};
use crate::clock::Clock;
use crate::discord::input::permissions::Installs;
use crate::discord::input::permissions::Typing;
use crate::discord::input::{ApplicationId, permissions};
use crate::lock::lock;

/// How long an attempt to register the commands may take. Discord is slow over those that have many translations.
const REGISTRATION_TIME_LIMIT: Duration = Duration::from_secs(60);
const COMMANDS_ALONE: &str = "The portal's Add App link installs the commands without the bot. \
    Use the invite link, or add the `bot` scope to Guild Install on the portal's Installation page.";

/// What trying again would not mend.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token: reset it on the Bot page of the developer portal, and set DISCORD_TOKEN to it"
    )]
    BadToken,
    #[error(
        "Discord refused the bot's intents: check Privileged Gateway Intents on the Bot page of the developer portal"
    )]
    BadIntents,
    #[error(
        "the Interactions Endpoint URL is set, so no command would arrive: clear it in the developer portal"
    )]
    EndpointSet,
    #[error("could not reach {0}")]
    Unreachable(String, #[source] Failure),
    #[error("could not set up HTTPS")]
    NoClient(#[from] reqwest::Error),
    #[error("the connection ran into a bug: start the bot again")]
    Crashed,
}

pub struct Application {
    pub id: Option<ApplicationId>,
    pub typing: Typing,
    pub installs: Installs,
    pub has_endpoint: bool,
    /// Whether the portal's own Add App link adds the commands without the bot.
    pub adds_commands_alone: bool,
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u16,
    #[serde(rename = "session_start_limit")]
    pub start_limit: Option<StartLimit>,
}

/// How many more sessions may be started today.
#[derive(Clone, Copy, Deserialize)]
pub struct StartLimit {
    pub remaining: u32,
    /// How long it is until the day's allowance of sessions is renewed, in milliseconds.
    pub reset_after: u32,
}

impl Api {
    pub async fn application(&self) -> super::Result<Application> {
        let json = self
            .call(HttpCall::new(
                Route::Application,
                Method::GET,
                "/oauth2/applications/@me",
            ))
            .await?;
        let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let flags = json["flags"].as_u64().unwrap_or_default();
        let install = &json["integration_types_config"]["0"]["oauth2_install_params"];
        let scopes = install["scopes"]
            .as_array()
            .or(json["install_params"]["scopes"].as_array());
        Ok(Application {
            adds_commands_alone: scopes.is_some_and(|scopes| !scopes.contains(&"bot".into())),
            id: id_of(&json).map(ApplicationId),
            installs: match json["integration_types_config"].get("1") {
                Some(_) => Installs::ServersAndUsers,
                None => Installs::Servers,
            },
            typing: if flags & intent.bits() != 0 {
                Typing::PlainChat
            } else {
                Typing::Command
            },
            has_endpoint: json["interactions_endpoint_url"]
                .as_str()
                .is_some_and(|url| !url.is_empty()),
        })
    }

    /// Asks about the application again after a failure, until Discord answers.
    pub async fn application_at_last(&self) -> Application {
        let mut backoff = Backoff::default();
        let mut trouble = "Discord has not said how the application is set up".to_owned();
        loop {
            backoff.wait(&trouble).await;
            match self.application().await {
                Ok(application) => return application,
                Err(failure) => trouble = format!("could not ask about the application: {failure}"),
            }
        }
    }

    pub async fn gateway(&self) -> super::Result<GatewayInfo> {
        let json = self
            .call(HttpCall::new(
                Route::Application,
                Method::GET,
                "/gateway/bot",
            ))
            .await?;
        serde_json::from_value(json)
            .map_err(|error| Failure::Unavailable(format!("the answer names no gateway: {error}")))
    }

    pub async fn register_commands(
        &self,
        application: ApplicationId,
        commands: &[Value],
    ) -> super::Result<()> {
        let registered = self.overwrite_commands(application, commands).await?;
        *lock(&self.mentions) = Mentions::of(&registered);
        Ok(())
    }

    async fn overwrite_commands(
        &self,
        application: ApplicationId,
        commands: &[Value],
    ) -> super::Result<Value> {
        const ENTRY_POINT: u64 = 4;
        let path = format!("/applications/{application}/commands");
        let call = |method| HttpCall {
            time_limit: REGISTRATION_TIME_LIMIT,
            ..HttpCall::new(Route::Application, method, &path)
        };
        match self.call(call(Method::PUT).json(&commands)).await {
            Err(failure) if failure.code() == Some(code::ENTRY_POINT_LEFT_OUT) => {}
            settled => return settled,
        }
        // An app with Activities has a command of Discord's making, which an overwrite has to keep.
        let registered = self.call(call(Method::GET)).await?;
        let mut all: Vec<Value> = registered.as_array().cloned().unwrap_or_default();
        all.retain(|command| command["type"] == ENTRY_POINT);
        all.extend(commands.iter().cloned());
        self.call(call(Method::PUT).json(&all)).await
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    let permissions = permissions::ASKED_FOR.bits();
    let query = format!("scope=bot%20applications.commands&permissions={permissions}");
    format!("https://discord.com/oauth2/authorize?client_id={application}&{query}")
}

/// The lines that tell a host the invite link, and whether plain chat moves are on.
pub fn summary(application: Option<ApplicationId>, typing: Typing) -> Vec<String> {
    let invite = |id| format!("Invite link: {}", invite_link(id));
    let chat = match typing {
        Typing::PlainChat => "Plain chat moves are on.",
        Typing::Command => {
            "Plain chat moves are off. To turn them on, enable the Message Content intent in the developer portal."
        }
    };
    application
        .map(invite)
        .into_iter()
        .chain([chat.into()])
        .collect()
}

/// The line that tells an operator whether people can install the app for themselves, and by which link.
pub fn install_summary(application: Option<ApplicationId>, installs: Installs) -> String {
    let query = "integration_type=1&scope=applications.commands";
    match (installs, application) {
  (Installs::ServersAndUsers, Some(id)) => format!("User installs are on. For group DMs and any server: https://discord.com/oauth2/authorize?client_id={id}&{query}"),
  (Installs::ServersAndUsers, None) => "User installs are on.".into(),
  (Installs::Servers, _) => "User installs are off. For games in group DMs, tick User Install on the portal's Installation page, and restart.".into(),
 }
}

/// Asks Discord about the token and the intents, without connecting the bot.
pub async fn check(access: Access) -> Result<Vec<String>, Fatal> {
    let origin = access.origin().to_owned();
    match Api::new(access, Clock::Real)?.application().await {
        Ok(application) if application.has_endpoint => Err(Fatal::EndpointSet),
        Ok(application) => {
            let mut lines = summary(application.id, application.typing);
            lines.push(install_summary(application.id, application.installs));
            lines.extend(
                application
                    .adds_commands_alone
                    .then(|| COMMANDS_ALONE.into()),
            );
            Ok(lines)
        }
        Err(Failure::BadToken) => Err(Fatal::BadToken),
        Err(failure) => Err(Fatal::Unreachable(origin, failure)),
    }
}
