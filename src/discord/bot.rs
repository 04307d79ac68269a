//! The bot's life: connecting and reconnecting, taking events, and stopping in good order.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serenity::all::ApplicationId;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::discord::Access;
use crate::discord::Bot;
use crate::discord::Fatal;
use crate::discord::api::application;
use crate::discord::api::client::{Failure, Rest};
use crate::discord::delivery::boards::note;
use crate::discord::delivery::queue::Lanes;
use crate::discord::delivery::replies::Door;
use crate::discord::gateway::shards::{self, End};
use crate::discord::input::events::{Incoming, News};
use crate::service::{ServerId, Service};

const EVENTS_WAITING: usize = 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(4);
const TIME_TO_TIDY: Duration = Duration::from_millis(1200);
const SHORTEST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(300);

/// Runs the bot until `stop` comes. It must be given a runtime with one thread: see [`Door::admit`].
pub async fn run(
    access: Access,
    service: Service,
    stop: impl Future<Output = ()>,
) -> Result<(), Fatal> {
    let lanes = Arc::new(Lanes::default());
    service.watch(lanes.clone());
    let bot = Arc::new(Bot {
        service,
        rest: Rest::new(access)?,
        lanes,
        tasks: TaskTracker::new(),
        stopping: CancellationToken::new(),
        hears_plain_chat: AtomicBool::new(false),
        is_connected: AtomicBool::new(false),
    });
    let (sender, mut events) = mpsc::channel(EVENTS_WAITING);
    let mut connection = tokio::spawn(Arc::clone(&bot).stay_connected(sender));
    let mut reception = Reception {
        bot: &bot,
        door: Door::default(),
        has_greeted: false,
    };

    let outcome = tokio::select! {
        ended = &mut connection => ended.unwrap_or(Err(Fatal::Crashed)),
        () = stop => Ok(()),
        () = bot.service.keep_time(&bot) => Ok(()),
        () = reception.receive_all(&mut events) => (&mut connection).await.unwrap_or(Err(Fatal::Crashed)),
    };

    tracing::debug!("stopping");
    bot.stopping.cancel();
    events.close();
    reception.receive_all(&mut events).await;
    bot.tasks.close();
    if timeout(TIME_TO_FINISH, bot.tasks.wait()).await.is_err() {
        tracing::warn!(
            "stopped with {} requests unfinished; their boards catch up at the next press",
            bot.tasks.len()
        );
    }
    let _ = timeout(TIME_TO_TIDY, bot.service.checkpoint()).await;
    if !connection.is_finished() {
        let _ = timeout(TIME_TO_TIDY, connection).await;
    }
    outcome
}

struct Reception<'a> {
    bot: &'a Arc<Bot>,
    door: Door,
    has_greeted: bool,
}

impl Reception<'_> {
    async fn receive_all(&mut self, events: &mut mpsc::Receiver<Incoming>) {
        while let Some(incoming) = events.recv().await {
            self.receive(incoming);
        }
    }

    fn receive(&mut self, incoming: Incoming) {
        let bot = Arc::clone(self.bot);
        match incoming {
            Incoming::Call(caller, ask, source) => self.door.admit(&bot, caller, ask, source),
            Incoming::News(news) => {
                // `Ready` comes again with every shard and every reconnection.
                if let News::Ready { application, .. } = news
                    && !std::mem::replace(&mut self.has_greeted, true)
                {
                    tokio::spawn(Arc::clone(&bot).greet(application));
                }
                self.bot.tasks.spawn(async move {
                    note("record a change of servers", bot.record(news).await)
                });
            }
        }
    }
}

impl Bot {
    async fn record(&self, news: News) -> crate::service::StorageResult<()> {
        match news {
            News::Ready { servers, shard, .. } => {
                let (id, total) = shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
                let is_on_shard =
                    move |server: ServerId| (server.0 >> 22) % u64::from(total) == u64::from(id);
                self.service.servers_listed(servers, is_on_shard).await
            }
            News::ServerPresent(server) => self.service.server_present(server).await,
            News::ServerRemoved(server) => self.service.server_removed(server).await,
            News::ChannelGone(place) => self.service.channel_gone(place).await,
        }
    }

    async fn greet(self: Arc<Self>, application: ApplicationId) {
        for line in application::summary(Some(application), self.hears_plain_chat.load(Relaxed)) {
            let _ = writeln!(std::io::stdout(), "{line}");
        }
        let mut backoff = Backoff::default();
        loop {
            match self.rest.register_commands(application).await {
                Ok(()) => return tracing::info!("registered the commands"),
                Err(failure @ Failure::Unavailable(_)) => {
                    backoff
                        .wait(&format!("could not register the commands: {failure}"))
                        .await
                }
                Err(failure) => {
                    return tracing::error!("could not register the commands: {failure}");
                }
            }
        }
    }

    async fn stay_connected(self: Arc<Self>, events: mpsc::Sender<Incoming>) -> Result<(), Fatal> {
        let (mut backoff, mut was_refused_chat) = (Backoff::default(), false);
        loop {
            let began = Instant::now();
            let Some(prepared) = self
                .stopping
                .run_until_cancelled(self.prepare(was_refused_chat))
                .await
            else {
                return Ok(());
            };
            let trouble = match prepared {
                Ok(info) => match shards::connect(Arc::clone(&self), info, events.clone()).await {
                    End::Stopped => return Ok(()),
                    End::BadToken => return Err(Fatal::BadToken),
                    End::BadIntents if !self.hears_plain_chat.load(Relaxed) => {
                        return Err(Fatal::BadIntents);
                    }
                    End::BadIntents => {
                        was_refused_chat = true;
                        "Discord refused the Message Content intent, so plain chat moves are off"
                            .into()
                    }
                    End::Broken(how) => format!("the gateway failed, as {how}"),
                },
                Err(Failure::BadToken) => return Err(Fatal::BadToken),
                Err(failure) => {
                    format!("could not reach {}: {failure}", self.rest.access().origin())
                }
            };
            if began.elapsed() > LONGEST_BACKOFF {
                backoff = Backoff::default();
            }
            self.stopping
                .run_until_cancelled(backoff.wait(&trouble))
                .await;
        }
    }

    /// Finds out where to connect, and with which intents.
    async fn prepare(&self, was_refused_chat: bool) -> Result<application::GatewayInfo, Failure> {
        let info = self.rest.gateway().await?;
        let application = match self.rest.application().await {
            Err(Failure::BadToken) => return Err(Failure::BadToken),
            other => other
                .inspect_err(|failure| tracing::warn!("could not ask about intents: {failure}"))
                .ok(),
        };
        if application
            .as_ref()
            .is_some_and(|application| application.has_endpoint)
        {
            tracing::error!("{}", Fatal::EndpointSet);
        }
        let may_read_chat = application.is_some_and(|application| application.may_read_chat);
        self.hears_plain_chat
            .store(may_read_chat && !was_refused_chat, Relaxed);
        if let Some(wait) = info.wait() {
            tracing::warn!(
                "today's connections are used up; waiting {} s for more",
                wait.as_secs()
            );
            sleep(wait).await;
        }
        Ok(info)
    }
}

#[derive(Default)]
struct Backoff(Duration);

impl Backoff {
    async fn wait(&mut self, trouble: &str) {
        self.0 = (self.0 * 2).clamp(SHORTEST_BACKOFF, LONGEST_BACKOFF);
        tracing::warn!("{trouble}; trying again in {} s", self.0.as_secs());
        sleep(self.0).await;
    }
}
