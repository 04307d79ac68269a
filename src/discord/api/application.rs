//! The application as Discord's developer portal has it: its token, its intents and its commands.

use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{ApplicationFlags, ApplicationId, CreateCommand};

use super::client::HttpCall;
use super::json::snowflake;
use super::{Api, Failure};
use crate::config::Token;
use crate::discord::permissions::{self, Typing};
use crate::discord::time::TimeSource;

#[derive(Clone, Debug)]
pub struct Access {
    pub token: Token,
    /// Takes every call in Discord's place.
    pub proxy: Option<String>,
}

impl Access {
    pub fn origin(&self) -> &str {
        self.proxy.as_deref().unwrap_or("https://discord.com")
    }
}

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
    #[error("could not reach {0}: {1}")]
    Unreachable(String, Failure),
    #[error("could not set up HTTPS: {0}")]
    NoClient(#[from] reqwest::Error),
    #[error("the connection ran into a bug: start the bot again")]
    Crashed,
}

pub struct Application {
    pub id: Option<ApplicationId>,
    pub typing: Typing,
    pub has_endpoint: bool,
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    session_start_limit: Option<StartLimit>,
}

#[derive(Deserialize)]
struct StartLimit {
    remaining: u32,
    reset_after: u64,
}

impl GatewayInfo {
    /// Connecting with the day's allowance used up would get the token reset.
    pub fn wait(&self) -> Option<Duration> {
        let limit = self
            .session_start_limit
            .as_ref()
            .filter(|limit| limit.remaining < self.shards)?;
        Some(Duration::from_millis(limit.reset_after))
    }
}

impl Api {
    pub async fn application(&self) -> super::Result<Application> {
        let json = self
            .call(HttpCall::new(Method::GET, "/oauth2/applications/@me"))
            .await?;
        let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        let flags = json["flags"].as_u64().unwrap_or_default();
        Ok(Application {
            id: snowflake(&json["id"])
                .filter(|&id| id != 0)
                .map(ApplicationId::new),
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

    pub async fn gateway(&self) -> super::Result<GatewayInfo> {
        let json = self
            .call(HttpCall::new(Method::GET, "/gateway/bot"))
            .await?;
        serde_json::from_value(json)
            .map_err(|_| Failure::Unavailable("the answer names no gateway".into()))
    }

    pub async fn register_commands(
        &self,
        application: ApplicationId,
        commands: &[CreateCommand],
    ) -> super::Result<()> {
        let call = HttpCall::new(Method::PUT, format!("/applications/{application}/commands"));
        self.call(call.json(&commands)).await.map(drop)
    }
}

/// What a host should know, a line each.
pub fn summary(application: Option<ApplicationId>, typing: Typing) -> Vec<String> {
    let invite = |id| {
        let scope = "scope=bot%20applications.commands";
        format!(
            "Invite link: https://discord.com/oauth2/authorize?client_id={id}&{scope}&permissions={}",
            permissions::ASKED_FOR.bits()
        )
    };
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

/// Asks Discord about the token and the intents, without connecting the bot.
pub async fn check(access: Access) -> Result<Vec<String>, Fatal> {
    let origin = access.origin().to_owned();
    match Api::new(access, TimeSource::Real)?.application().await {
        Ok(application) if application.has_endpoint => Err(Fatal::EndpointSet),
        Ok(application) => Ok(summary(application.id, application.typing)),
        Err(Failure::BadToken) => Err(Fatal::BadToken),
        Err(failure) => Err(Fatal::Unreachable(origin, failure)),
    }
}
