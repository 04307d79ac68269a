//! A stand-in for Discord on loopback: a WebSocket gateway and an HTTP API, with the real binary
//! connected to them. It keeps messages as Discord does, and records every breach of Discord's
//! rules, which fails the test when its [`World`] is dropped.
#![cfg(unix)]

mod api;
mod browser;
mod channel;
mod events;
mod gateway;
mod labels;
mod limits;
mod process;
mod rates;
mod shortcuts;
mod state;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;

pub use browser::{Browser, Site, path_of};
pub use channel::{Channel, ChannelKind, Interaction};
pub use events::{ANA, BEN, CY, DEE, EVE, MANAGER, Person};
pub use gateway::Outbound;
pub use process::Process;
pub use rates::BucketSize;
pub use shortcuts::{ENGLISH_DEAD_END, OwnBoard, TRIANGLE_KEY};
pub use state::{Effect, Message, State};

pub const TOKEN: &str = "stand-in.secret.token";
pub const BOT: u64 = 900_000_000_000_000_001;
pub const SERVER: u64 = 500 << 22;
pub const OTHER_SERVER: u64 = SERVER + 1;
/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Default)]
pub struct Discord {
    state: Mutex<State>,
    changed: Condvar,
}

impl Discord {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_all();
        result
    }

    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, mut find: impl FnMut(&State) -> Option<T>) -> T {
        let mut state = self.lock();
        let started = Instant::now();
        loop {
            if let Some(found) = find(&state) {
                return found;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "waited in vain for {what}\n{}",
                state.describe()
            );
            state = self
                .changed
                .wait_timeout(state, Duration::from_secs(1))
                .unwrap()
                .0;
        }
    }
}

/// The stand-in, a folder, and the bot if it is running.
pub struct World {
    pub discord: Arc<Discord>,
    pub bot: Option<Process>,
    pub program: PathBuf,
    folder: tempfile::TempDir,
    _runtime: tokio::runtime::Runtime,
}

impl World {
    #[expect(clippy::new_without_default, reason = "it starts a process")]
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(set_up: impl FnOnce(&mut State)) -> Self {
        let mut world = Self::without_bot();
        world.discord.change(set_up);
        world.start();
        // Until then, the commands that a message names cannot be tapped.
        world.bot().prints("registered the commands");
        world
    }

    pub fn without_bot() -> Self {
        // The first is set to try an installed copy. Cargo sets the second.
        let program = env::var_os("ONEPEG_UNDER_TEST").or(env::var_os("CARGO_BIN_EXE_onepeg"));
        Self::without_bot_for(program.expect("this is run by cargo").into())
    }

    pub fn without_bot_for(program: PathBuf) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let discord = Arc::new(Discord::default());
        let listener = runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        discord.lock().address = listener.local_addr().unwrap().to_string();
        let router = Router::new()
            .route("/", get(gateway::accept))
            .route(gateway::RESUME_PATH, get(gateway::accept))
            .fallback(api::serve)
            .with_state(Arc::clone(&discord));
        runtime.spawn(async {
            axum::serve(
                listener.tap_io(|socket| drop(socket.set_nodelay(true))),
                router,
            )
            .await
        });
        // The usual temporary folder may be in memory, where a commit would cost nothing.
        let on_disk = env::current_exe().unwrap().with_file_name("");
        Self {
            discord,
            bot: None,
            program,
            folder: tempfile::tempdir_in(on_disk).unwrap(),
            _runtime: runtime,
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The program, set up so that it can reach nothing but the stand-in.
    pub fn command(&self, args: &[&str]) -> Command {
        let origin = format!("http://{}", self.discord.lock().address);
        let mut command = Command::new("/bin/sh");
        // Ignoring this signal makes a file size limit fail a write, as a full disk does.
        command
            .args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#])
            .arg(&self.program)
            .args(args);
        command
            .current_dir(self.folder())
            .env_clear()
            .env("DISCORD_TOKEN", TOKEN)
            .env("ONEPEG_API_PROXY", &origin);
        // A request for any other host would come here instead, and count as a breach.
        command
            .env("ALL_PROXY", &origin)
            .env("NO_PROXY", "127.0.0.1");
        if self.discord.lock().manual_time.is_some() {
            // The solver's deadline stands still with all the others.
            command.env("ONEPEG_SOLVER_MILLIS", "600000");
        }
        command
    }

    /// Starts the bot, and waits until it has connected and registered its commands.
    pub fn start(&mut self) {
        self.launch(self.command(&[]));
    }

    pub fn launch(&mut self, command: Command) {
        let registrations = self.discord.lock().registrations;
        self.spawn(command);
        let is_up = |state: &State| {
            state.registrations > registrations && state.connected() == state.shards
        };
        self.discord
            .wait_for("the bot to start", |state| is_up(state).then_some(()));
    }

    /// Starts the program, without waiting for anything.
    pub fn spawn(&mut self, mut command: Command) {
        if self.discord.lock().manual_time.is_some() {
            let ahead = self.discord.lock().calendar_ahead.as_millis();
            command.env("ONEPEG_MANUAL_TIME", format!("0 {ahead}"));
        }
        self.bot = Some(Process::spawn(command));
    }

    /// Lets time pass. Until then, no deadline comes nearer, for the bot or for the stand-in.
    pub fn advance(&mut self, by: Duration) {
        let moved = self.discord.change(|state| {
            state.advance_ids(by);
            state.manual_time.as_mut().map(|time| *time += by)
        });
        match moved {
            Some(()) => {
                self.bot().elapsed += by;
                self.pass(by);
            }
            None => std::thread::sleep(by),
        }
    }

    /// Moves the calendar alone, by which games pause and links expire. Nothing that is on its way is made late.
    pub fn pass(&self, time: Duration) {
        let ahead = self.discord.change(|state| {
            state.calendar_ahead += time;
            state.manual_time.map(|_| state.calendar_ahead)
        });
        match ahead.zip(self.bot.as_ref()) {
            Some((ahead, bot)) => bot.set_clock(ahead),
            None => std::thread::sleep(time),
        }
    }

    pub fn bot(&mut self) -> &mut Process {
        self.bot.as_mut().expect("the bot is running")
    }

    /// Kills the bot outright. What it had not answered, it never will.
    pub fn kill(&mut self) {
        self.bot = None;
        self.discord.wait_for("the gateway to notice", |state| {
            (state.connected() == 0).then_some(())
        });
        self.discord.change(State::excuse_all);
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder().join("onepeg.db")).unwrap()
    }

    pub fn count(&self, rows: &str) -> u32 {
        self.database()
            .query_row(&format!("SELECT count(*) FROM {rows}"), (), |row| {
                row.get(0)
            })
            .unwrap()
    }

    /// For what leaves no trace in Discord.
    #[track_caller]
    pub fn wait_for_count(&self, rows: &str, wanted: u32) {
        eventually(&format!("{wanted} of {rows}"), || {
            (self.count(rows) == wanted).then_some(())
        });
    }

    /// A new channel of the usual server.
    pub fn channel(&self) -> Channel {
        self.channel_in(Some(SERVER))
    }

    /// A channel that the bot is not in, where this person has installed the app. With no server it is a group DM.
    pub fn outside(&self, server: Option<u64>, installer: Person) -> Channel {
        let mut channel = self.channel_in(server);
        if server.is_none() {
            channel.kind = ChannelKind::GroupDm;
        }
        self.discord.lock().outside.insert(channel.id, installer.id);
        channel
    }

    pub fn channel_in(&self, server: Option<u64>) -> Channel {
        Channel {
            discord: Arc::clone(&self.discord),
            server,
            id: self.discord.lock().new_id(),
            kind: ChannelKind::Text,
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord
                .wait_for("every interaction to be answered", |state| {
                    state.is_all_answered().then_some(())
                });
            assert_eq!(self.discord.lock().breaches, [""; 0]);
        }
        self.bot = None;
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
