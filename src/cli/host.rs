//! The commands for whoever hosts the bot: `run`, `check` and `backup`.

use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::anyhow;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::{runtime, say};
use crate::config::Config;
use crate::discord::{self, Access};
use crate::service::{self, FileState, OpenError, Service};
use crate::time::TimeSource;

#[derive(Debug, thiserror::Error)]
#[error(
    "no token is set. Create an application at https://discord.com/developers/applications, copy the token from its \
     Bot page, and set DISCORD_TOKEN to it. To try the game without one, run `onepeg play`."
)]
pub struct NoToken;

pub fn run(config: Option<&Path>) -> anyhow::Result<()> {
    let config = Config::load(config)?;
    let access = access(&config)?;
    // Only this crate's lines, since a library's could hold a token or a whole message.
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target(env!("CARGO_CRATE_NAME"), config.log))
        .init();

    let runtime = runtime()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let service = Service::open(&config.database).map_err(about(&config))?;
        tracing::debug!(database = %config.database.display(), "opened the database");
        discord::run(access, Arc::new(service), TimeSource::of_process(), stop).await?;
        tracing::info!("stopped");
        Ok(())
    });
    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

pub fn check(config: Option<&Path>) -> anyhow::Result<()> {
    let config = Config::load(config)?;
    say("The settings are fine.")?;
    let state = match service::inspect(&config.database).map_err(about(&config))? {
        FileState::Usable => "is fine",
        FileState::NotYetCreated => "will be created",
    };
    say(format_args!(
        "The database {} {state}.",
        config.database.display()
    ))?;
    let summary = runtime()?.block_on(discord::check(access(&config)?))?;
    say("Discord accepts the token.")?;
    Ok(summary.into_iter().try_for_each(say)?)
}

pub fn backup(config: Option<&Path>, copy: &Path) -> anyhow::Result<()> {
    let config = Config::load(config)?;
    service::backup(&config.database, copy).map_err(about(&config))?;
    Ok(say(format_args!(
        "Copied {} to {}.",
        config.database.display(),
        copy.display()
    ))?)
}

fn access(config: &Config) -> Result<Access, NoToken> {
    Ok(Access {
        token: config.token.clone().ok_or(NoToken)?,
        proxy: config.api_proxy.clone(),
        contact: config.contact.clone(),
    })
}

fn about(config: &Config) -> impl Fn(OpenError) -> anyhow::Error {
    |error| anyhow!("the database {} {error}", config.database.display())
}

/// Listens from this call on, not from when the future is first awaited.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
