//! Serenity's shards, on a thread and a runtime of their own.
//!
//! Serenity runs each event in its own task. With one thread those tasks keep the order of their
//! events, and dropping the runtime stops even a shard that has hung.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use serenity::all::{
    ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents, HttpBuilder,
    RawEventHandler, ShardManager,
};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::{Gateway, Health};
use crate::discord::api::GatewayInfo;
use crate::discord::input;
use crate::service::UserId;

const SETUP_TIME: Duration = Duration::from_secs(20);
const GOODBYE_TIME: Duration = Duration::from_secs(1);
const WATCH_EVERY: Duration = Duration::from_millis(500);
/// More than three of Discord's heartbeats.
const SILENCE_ALLOWED: Duration = Duration::from_secs(150);
/// Shards start one after another, a little less than this apart.
const START_TIME: Duration = Duration::from_secs(6);

pub enum End {
    Stopped,
    BadToken,
    BadIntents,
    /// Worth another try.
    Broken(&'static str),
}

pub async fn connect(gateway: Gateway, info: GatewayInfo) -> End {
    let (ended, end) = oneshot::channel();
    thread::spawn(move || {
        if let Ok(runtime) = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
        {
            let end = runtime.block_on(run_shards(&gateway, info));
            runtime.shutdown_background();
            gateway.health.is_connected.store(false, Relaxed);
            let _ = ended.send(end);
        }
    });
    end.await.unwrap_or(End::Broken("its thread stopped"))
}

async fn run_shards(gateway: &Gateway, info: GatewayInfo) -> End {
    let access = gateway.api.access();
    // With its limiter on, serenity would ignore the proxy.
    let http = HttpBuilder::new(access.token.reveal())
        .proxy(access.origin())
        .ratelimiter_disabled(true)
        .build();
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(
        GatewayIntents::MESSAGE_CONTENT,
        gateway.health.hears_plain_chat.load(Relaxed),
    );
    let builder = ClientBuilder::new_with_http(http, intents).raw_event_handler(Forwarder {
        gateway: gateway.clone(),
        bot: AtomicU64::new(0),
    });
    let Ok(Ok(mut client)) = timeout(SETUP_TIME, builder).await else {
        return End::Broken("it could not be set up");
    };
    // Serenity has asked for the address too, and falls back to Discord's own if that failed.
    *client.ws_url.lock().await = info.url;

    let manager = Arc::clone(&client.shard_manager);
    let shards = info.shards.max(1);
    let end = tokio::select! {
        result = client.start_shards(shards) => match result {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => End::BadToken,
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents | GatewayError::InvalidGatewayIntents)) => {
                End::BadIntents
            }
            _ => End::Broken("its shards stopped"),
        },
        () = watch(&gateway.health, &manager, shards) => End::Broken("a shard went silent"),
        () = gateway.stopping.cancelled() => End::Stopped,
    };
    let _ = timeout(GOODBYE_TIME, manager.shutdown_all()).await;
    end
}

/// Keeps `is_connected` true to the facts, and returns once a shard has hung.
async fn watch(health: &Health, manager: &ShardManager, shards: u32) {
    let started = Instant::now();
    // A shard's latency changes with every heartbeat that is acknowledged.
    let mut last_signs: HashMap<u32, (Option<Duration>, Instant)> = HashMap::new();
    loop {
        sleep(WATCH_EVERY).await;
        let mut connected = 0;
        for (id, runner) in manager
            .runners
            .lock()
            .await
            .iter()
            .filter(|(_, runner)| runner.stage == ConnectionStage::Connected)
        {
            connected += 1;
            if last_signs
                .get(&id.0)
                .is_none_or(|&(latency, _)| latency != runner.latency)
            {
                last_signs.insert(id.0, (runner.latency, Instant::now()));
            }
        }
        match (
            health.is_connected.swap(connected == shards, Relaxed),
            connected == shards,
        ) {
            (false, true) => {
                tracing::info!(shards, "onepeg {} is connected", env!("CARGO_PKG_VERSION"))
            }
            (true, false) => tracing::warn!("lost the connection to Discord, and is reconnecting"),
            _ => {}
        }
        let silence = |shard| {
            last_signs
                .get(&shard)
                .map_or(started, |&(_, at)| at)
                .elapsed()
        };
        if (0..shards).any(|shard| silence(shard) > SILENCE_ALLOWED + START_TIME * shards) {
            return;
        }
    }
}

struct Forwarder {
    gateway: Gateway,
    /// The bot's own user, once READY has named it.
    bot: AtomicU64,
}

#[serenity::async_trait]
impl RawEventHandler for Forwarder {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = &event {
            self.bot.store(event.ready.user.id.get(), Relaxed);
        }
        let bot = UserId(self.bot.load(Relaxed));
        if let Some(incoming) = input::read(event, bot, self.gateway.time.now()) {
            // This fails only once the bot is stopping.
            let _ = self.gateway.events.send(incoming).await;
        }
    }
}
