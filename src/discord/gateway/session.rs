//! One session of one shard: serenity's client on a thread of its own, watched from outside.
//!
//! Serenity identifies, keeps the heartbeat and resumes. Left to itself it would also start new sessions whatever the
//! day's allowance, wait for ever on a resume that hangs, and spin on a closed socket. Each of those ends the thread.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    Client, ClientBuilder, GatewayError, GatewayIntents, HttpBuilder, ShardManager, ShardRunnerInfo,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::link::{Link, Listener};
use super::turnstile::Turnstile;

/// The watch looks at serenity this often.
const GLANCE: Duration = Duration::from_millis(100);
const BETWEEN_CONNECTIONS: Duration = Duration::from_secs(1);
const GOODBYE_TIME: Duration = Duration::from_secs(1);
/// A shard's thread that has not yielded for this many glances is spinning.
const GLANCES_MISSED: u32 = 30;

/// Why a session is over.
pub(super) enum Ending {
    Stopped,
    BadToken,
    BadIntents,
    /// The session was lost, and another is to be started. The text says what became of it.
    Lost(String),
}

/// What the shard's thread shares with the watch on the main one.
struct Session {
    link: Arc<Link>,
    intents: GatewayIntents,
    manager: OnceLock<Arc<ShardManager>>,
    has_pulse: AtomicBool,
}

/// Runs a session to its end. Dropping the future ends the session too.
pub(super) async fn run(link: Arc<Link>, intents: GatewayIntents) -> Ending {
    let name = format!("shard {}", link.shard.index);
    let session = Arc::new(Session {
        link,
        intents,
        manager: OnceLock::new(),
        has_pulse: AtomicBool::new(true),
    });
    let abandoned = CancellationToken::new();
    let _abandon_when_dropped = abandoned.clone().drop_guard();
    let (report, ending) = oneshot::channel();
    let own = Arc::clone(&session);
    let thread = std::thread::Builder::new().name(name).spawn(move || {
        let ending = own
            .run_here(&abandoned)
            .unwrap_or_else(|error| Ending::Lost(format!("{error:#}")));
        // Nobody waits for a session that was abandoned.
        report.send(ending).ok();
    });
    if let Err(error) = thread {
        return Ending::Lost(format!("it could not have a thread: {error}"));
    }
    tokio::select! {
        ending = ending => ending.unwrap_or(Ending::Lost("it ran into a bug".into())),
        () = session.stop_a_spin() => Ending::Lost("it was closed for good".into()),
    }
}

impl Session {
    fn run_here(&self, abandoned: &CancellationToken) -> anyhow::Result<Ending> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let ending = runtime.block_on(async {
            tokio::select! {
                biased;
                () = abandoned.cancelled() => Ok(Ending::Stopped),
                ending = self.keep_pulse() => Ok(ending),
                ending = self.serve() => ending,
            }
        });
        // This closes the socket, and waits for no name lookup that hangs.
        runtime.shutdown_background();
        ending
    }

    async fn serve(&self) -> anyhow::Result<Ending> {
        let mut client = self.client().await?;
        let manager = self
            .manager
            .get_or_init(|| Arc::clone(&client.shard_manager));
        let mut turnstile = Turnstile::new(Arc::clone(&client.ws_url));
        // Where its own question about the address has failed, serenity has put in discord.com's.
        turnstile.close(&self.link.url()).await;
        let shard = self.link.shard;
        Ok(tokio::select! {
            biased;
            outcome = client.start_shard(shard.index, shard.count) => ending_of(outcome),
            ending = self.watch(manager, &mut turnstile) => ending,
        })
    }

    /// Builds serenity's client. Its HTTP client asks only for the gateway's address: all other calls are `api`'s.
    async fn client(&self) -> anyhow::Result<Client> {
        let access = self.link.gateway.api.access();
        // Serenity ignores a proxy unless its rate limiter is off.
        let http = HttpBuilder::new(access.token.reveal())
            .client(access.http_client()?)
            .proxy(access.origin())
            .ratelimiter_disabled(true);
        let builder = ClientBuilder::new_with_http(http.build(), self.intents);
        Ok(builder
            .raw_event_handler(Listener(Arc::clone(&self.link)))
            .await?)
    }

    /// Lets serenity make its first connection, and any number to resume that session.
    async fn watch(&self, manager: &ShardManager, turnstile: &mut Turnstile) -> Ending {
        let link = &self.link;
        while !turnstile.lets_one_through() {
            tokio::task::yield_now().await;
        }
        let mut connected_at = Instant::now();
        let mut last_latency = None;
        loop {
            turnstile.close(&link.url()).await;
            if link
                .gateway
                .stopping
                .run_until_cancelled(sleep(GLANCE))
                .await
                .is_none()
            {
                return say_goodbye(manager, turnstile).await;
            }
            // Serenity takes a shard off its list before it starts a new session for it.
            let latency = with_runner(manager, |runner| runner.latency);
            if let Some(latency) = latency.filter(|&latency| latency != last_latency) {
                last_latency = latency;
                link.note_sign_of_life();
            }
            turnstile.close(&link.url()).await;
            if connected_at.elapsed() >= BETWEEN_CONNECTIONS && turnstile.lets_one_through() {
                if latency.is_none() || !link.was_ready() {
                    return Ending::Lost("it has ended".into());
                }
                connected_at = Instant::now();
                if link.note_break() {
                    tracing::info!(
                        "shard {} has no connection to Discord; resuming",
                        link.shard.index
                    );
                }
            }
        }
    }

    /// Shows the main thread that this one still yields, until the session is overdue.
    async fn keep_pulse(&self) -> Ending {
        while !self.link.is_overdue() {
            self.has_pulse.store(true, Relaxed);
            sleep(GLANCE).await;
        }
        Ending::Lost("it did not start in time".into())
    }

    /// Returns once the shard's thread has stopped yielding, and has been told to end.
    async fn stop_a_spin(&self) {
        let mut missed = 0;
        while missed < GLANCES_MISSED {
            sleep(GLANCE).await;
            missed = if self.has_pulse.swap(false, Relaxed) {
                0
            } else {
                missed + 1
            };
        }
        // The loop still reads its messages, and leaves when a send fails. Asked to shut down, it would spin for ever.
        if let Some(manager) = self.manager.get() {
            with_runner(manager, |runner| {
                runner.runner_tx.websocket_message(Vec::new().into())
            });
        }
    }
}

/// Closes with the code that ends the session, so that the bot shows as offline at once.
async fn say_goodbye(manager: &ShardManager, turnstile: &mut Turnstile) -> Ending {
    let until = Instant::now() + GOODBYE_TIME;
    if with_runner(manager, |runner| runner.runner_tx.shutdown_clean()).is_some() {
        // Serenity wants to connect again once Discord has answered.
        while Instant::now() < until && !turnstile.lets_one_through() {
            sleep(GLANCE).await;
        }
    }
    Ending::Stopped
}

/// Reads from serenity's runner of the shard, or gives `None` while serenity has no connection for it.
/// Serenity never holds the lock on its runners across an `await` that waits.
fn with_runner<T>(manager: &ShardManager, read: impl FnOnce(&ShardRunnerInfo) -> T) -> Option<T> {
    manager.runners.try_lock().ok()?.values().next().map(read)
}

fn ending_of(outcome: serenity::Result<()>) -> Ending {
    use GatewayError::{DisallowedGatewayIntents, InvalidAuthentication, InvalidGatewayIntents};
    match outcome {
        Err(serenity::Error::Gateway(InvalidAuthentication)) => Ending::BadToken,
        Err(serenity::Error::Gateway(InvalidGatewayIntents | DisallowedGatewayIntents)) => {
            Ending::BadIntents
        }
        Err(error) => Ending::Lost(error.to_string()),
        Ok(()) => Ending::Lost("it was shut down".into()),
    }
}
