//! The commands for whoever hosts the bot: `run`, `serve`, `check` and `backup`.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use tokio_util::sync::CancellationToken;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::{runtime, say};
use crate::clock::Clock;
use crate::config::Config;
use crate::discord::Access;
use crate::log::note_if_failed;
use crate::service::{FileState, NoBot, OpenError, Service};
use crate::web::Site;
use crate::{discord, service, web};

#[derive(Debug, thiserror::Error)]
#[error(
    "no token is set. Create an application at https://discord.com/developers/applications, copy the token from its \
     Bot page, and set DISCORD_TOKEN to it. To play without one, run `onepeg serve` for the browser, or \
     `onepeg play`."
)]
pub struct NoToken;

const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8015);

pub fn run(config: Option<&Path>) -> anyhow::Result<()> {
    let config = Config::load(config)?;
    host(&config, Some(access(&config)?))
}

pub fn serve(config: Option<&Path>, listen: Option<SocketAddr>) -> anyhow::Result<()> {
    let mut config = Config::load(config)?;
    config.listen = listen.or(config.listen).or(Some(USUAL_ADDRESS));
    host(&config, None)
}

/// Runs the bot if there is `access`, and the page if the settings say where.
fn host(config: &Config, access: Option<Access>) -> anyhow::Result<()> {
    start_log(config.log);
    let runtime = runtime()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let clock = Clock::of_process();
        let service =
            Arc::new(Service::open(&config.database, clock.clone()).map_err(about(config))?);
        tracing::debug!(database = %config.database.display(), "opened the database");

        let stopping = CancellationToken::new();
        listen(config, &service, &clock, &stopping)?;
        let stop = async {
            stop.await;
            stopping.cancel();
        };
        match access {
            Some(access) => discord::run(access, service, clock, stop).await?,
            None => {
                tokio::select! {
                    () = stop => {}
                    () = service.keep_time(&NoBot) => {}
                }
                service.checkpoint().await?;
            }
        }
        tracing::info!("stopped");
        Ok(())
    });
    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

/// Starts the log on standard error.
/// A library's lines could hold a token or a whole message, so only two kinds of them are shown.
/// Those say why serenity could not connect, and why Discord closed a connection.
fn start_log(level: LevelFilter) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let warnings = level.min(LevelFilter::WARN);
    let shown = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), level)
        .with_target("serenity::gateway::bridge::shard_queuer", warnings)
        .with_target("serenity::gateway::shard", warnings);
    tracing_subscriber::registry()
        .with(lines)
        .with(shown)
        .init();
}

fn listen(
    config: &Config,
    service: &Arc<Service>,
    clock: &Clock,
    stopping: &CancellationToken,
) -> anyhow::Result<()> {
    let cannot = |address| format!("cannot listen on {address}");
    if let Some(listen) = config.listen {
        allow_many_connections();
        let site = Site {
            listen,
            public_url: config.public_url.clone(),
            trusted_proxy: config.trusted_proxy,
        };
        let started = web::start(site, Arc::clone(service), clock.clone(), stopping.clone());
        let address = started.with_context(|| cannot(listen))?;
        // Nobody may be reading, and that is no reason to stop.
        note_if_failed("print the address", say(where_to_find(address)));
    }
    if let Some(listen) = config.metrics_listen {
        let started = web::monitor::start(listen, Arc::clone(service), stopping.clone());
        let address = started.with_context(|| cannot(listen))?;
        tracing::info!("the metrics are on {address}, at /metrics");
    }
    Ok(())
}

/// Says where a browser finds the page. Loopback stands in for 0.0.0.0, to which no browser can go.
fn where_to_find(mut page: SocketAddr) -> String {
    let network = web::network_address(page);
    match page.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => page.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => page.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    match network {
        Some(network) => {
            format!("The page is at http://{network}\nOn this computer it is also at http://{page}")
        }
        None => format!("The page is at http://{page}"),
    }
}

/// Raises the limit on open files, on Linux. Each page holds a file descriptor, and the usual soft limit is 1,024.
fn allow_many_connections() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        note_if_failed(
            "raise the limit on open files",
            setrlimit(
                Resource::Nofile,
                Rlimit {
                    current: maximum,
                    maximum,
                },
            ),
        );
    }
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
    let stopping = CancellationToken::new();
    let is_stopped = {
        let stopping = stopping.clone();
        move || stopping.is_cancelled()
    };
    let (database, destination) = (config.database.clone(), copy.to_owned());
    let outcome = runtime()?.block_on(async {
        // A signal that ended the process would leave half a copy behind.
        let stop = stop_signal()?;
        tokio::spawn(async move {
            stop.await;
            stopping.cancel();
        });
        let copying = move || service::backup(&database, &destination, is_stopped);
        anyhow::Ok(tokio::task::spawn_blocking(copying).await?)
    })?;
    outcome.map_err(about(&config))?;
    Ok(say(format_args!(
        "Copied {} to {}.",
        config.database.display(),
        copy.display()
    ))?)
}

fn access(config: &Config) -> anyhow::Result<Access> {
    let token = config.token.clone().ok_or(NoToken)?;
    if config.public_url.is_some() && config.listen.is_none() {
        bail!(
            "public_url is set and listen is not, so its links would lead nowhere; set listen, such as to {USUAL_ADDRESS}"
        );
    }
    Ok(Access {
        token,
        proxy: config.api_proxy.clone(),
        contact: config.contact.clone(),
        public_url: config.public_url.clone(),
    })
}

fn about(config: &Config) -> impl Fn(OpenError) -> anyhow::Error {
    |error| anyhow!("the database {} {error}", config.database.display())
}

/// A future that ends at SIGTERM or SIGINT. It listens from this call on, not from when it is first awaited.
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
