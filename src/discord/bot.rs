//! Starts the stages, passes each event through them, and stops them in good order.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::{Access, Api, Backoff, Failure, Fatal};
use super::delivery::Delivery;
use super::gateway::{Gateway, Health};
use super::input::permissions::Installs;
use super::input::{ApplicationId, Call, Gate, Incoming, Presence};
use super::{api, handlers, input};
use crate::clock::Clock;
use crate::log::{note_if_failed, warn_if_failed};
use crate::service::{Notice, NoticeReceiver, Service, Silence};

const EVENTS_WAITING: usize = 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(4);
const TIME_TO_TIDY: Duration = Duration::from_millis(1200);

struct Bot {
    service: Arc<Service>,
    api: Arc<Api>,
    health: Arc<Health>,
    delivery: Arc<Delivery>,
    clock: Clock,
    gate: Gate,
    /// The work in hand, which a shutdown waits for.
    tasks: TaskTracker,
    has_introduced_itself: bool,
}

/// Runs the bot until `stop` comes.
///
/// Its runtime must have one thread. Tasks then reach the database in the order of their events.
pub async fn run(
    access: Access,
    service: Arc<Service>,
    clock: Clock,
    stop: impl Future<Output = ()>,
) -> Result<(), Fatal> {
    let stopping = CancellationToken::new();
    let mut bot = Bot::new(access, service, clock, &stopping)?;
    let (sender, mut events) = mpsc::channel(EVENTS_WAITING);
    let gateway = Gateway {
        api: Arc::clone(&bot.api),
        health: Arc::clone(&bot.health),
        clock: bot.clock.clone(),
        stopping: stopping.clone(),
        events: sender,
    };
    let mut connection = tokio::spawn(gateway.stay_connected());
    let service = Arc::clone(&bot.service);
    let notices = Notices {
        health: Arc::clone(&bot.health),
        delivery: Arc::clone(&bot.delivery),
        tasks: bot.tasks.clone(),
    };

    let outcome = tokio::select! {
        ended = &mut connection => ended.unwrap_or(Err(Fatal::Crashed)),
        () = stop => Ok(()),
        () = service.keep_time(&notices) => Ok(()),
        () = bot.receive_all(&mut events) => (&mut connection).await.unwrap_or(Err(Fatal::Crashed)),
    };

    tracing::debug!("stopping");
    stopping.cancel();
    events.close();
    bot.receive_all(&mut events).await;
    bot.finish().await;
    if !connection.is_finished() {
        note_if_failed(
            "close the connection in time",
            timeout(TIME_TO_TIDY, connection).await,
        );
    }
    outcome
}

impl Bot {
    fn new(
        access: Access,
        service: Arc<Service>,
        clock: Clock,
        stopping: &CancellationToken,
    ) -> Result<Self, Fatal> {
        let api = Arc::new(Api::new(access, clock.clone())?);
        let health = Arc::new(Health::new(clock.clone()));
        let delivery = Delivery::new(
            Arc::clone(&service),
            Arc::clone(&api),
            Arc::clone(&health),
            clock.clone(),
            stopping.clone(),
        );
        Ok(Self {
            service,
            api,
            health,
            delivery: Arc::new(delivery),
            clock,
            gate: Gate::new(),
            tasks: TaskTracker::new(),
            has_introduced_itself: false,
        })
    }

    async fn receive_all(&mut self, events: &mut mpsc::Receiver<Incoming>) {
        while let Some(incoming) = events.recv().await {
            match incoming {
                Incoming::Call(call) => self.answer(*call),
                Incoming::Message { channel, id, call } => {
                    self.delivery.chatter.note(channel, id);
                    if let Some(call) = call {
                        self.answer(*call);
                    }
                }
                Incoming::Presence(presence) => self.record(presence),
            }
        }
    }

    fn answer(&mut self, call: Call) {
        let Some(call) = self.gate.admit(call, self.clock.instant()) else {
            return;
        };
        self.tasks.spawn(Arc::clone(&self.delivery).answer(call));
    }

    fn record(&mut self, presence: Presence) {
        // `Ready` comes again with every shard and every reconnection.
        if let Presence::Ready { application, .. } = presence
            && !self.has_introduced_itself
        {
            self.has_introduced_itself = true;
            api::summary(Some(application), self.health.typing())
                .iter()
                .for_each(|line| print(line));
            let installs = self.health.installs.get().copied();
            tokio::spawn(offer_commands(Arc::clone(&self.api), application, installs));
        }
        let service = Arc::clone(&self.service);
        self.tasks.spawn(async move {
            let recorded = handlers::presence::record(&service, presence).await;
            warn_if_failed("record a change of servers", recorded);
        });
    }

    async fn finish(&self) {
        self.tasks.close();
        if self
            .clock
            .within(TIME_TO_FINISH, self.tasks.wait())
            .await
            .is_none()
        {
            let unfinished = self.tasks.len();
            tracing::warn!(
                "stopped with {unfinished} requests unfinished; their boards catch up at the next press"
            );
        }
        let folded = self
            .clock
            .within(TIME_TO_TIDY, self.service.checkpoint())
            .await;
        warn_if_failed("fold the log into the database", folded.transpose());
    }
}

fn print(line: &str) {
    note_if_failed("print a line", writeln!(std::io::stdout(), "{line}"));
}

/// Registers the commands for whoever can install them. Until Discord has said who that is, servers get them.
async fn offer_commands(api: Arc<Api>, application: ApplicationId, known: Option<Installs>) {
    let assumed = known.unwrap_or(Installs::Servers);
    register_commands(&api, application, assumed).await;
    let installs = match known {
        Some(installs) => installs,
        None => api.application_at_last().await.installs,
    };
    if installs != assumed {
        register_commands(&api, application, installs).await;
    }
    print(&api::install_summary(Some(application), installs));
}

async fn register_commands(api: &Api, application: ApplicationId, installs: Installs) {
    let commands = input::definitions(installs);
    let mut backoff = Backoff::default();
    loop {
        match api.register_commands(application, &commands).await {
            Ok(()) => return tracing::info!("registered the commands"),
            Err(failure @ Failure::Unavailable(_)) => {
                backoff
                    .wait(&format!("could not register the commands: {failure}"))
                    .await;
            }
            Err(failure) => return tracing::error!("could not register the commands: {failure}"),
        }
    }
}

/// Joins the service's timers to the delivery.
struct Notices {
    health: Arc<Health>,
    delivery: Arc<Delivery>,
    tasks: TaskTracker,
}

impl NoticeReceiver for Notices {
    fn silences(&self) -> Vec<Silence> {
        self.health.silences()
    }

    fn receive(&self, notice: Notice) {
        let delivery = Arc::clone(&self.delivery);
        self.tasks.spawn(async move { delivery.give(notice).await });
    }
}
