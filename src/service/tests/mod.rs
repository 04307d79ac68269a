//! Tests that need a clock of their own, or a look inside the database.

mod calendar;
mod daily;
mod erasure;
mod marks;
mod outages;
mod properties;
mod records;
mod scale;
mod timers;

use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use jiff::SignedDuration;
use tempfile::TempDir;
use tokio::sync::watch;

use super::upkeep::hearing::Hearing;
use super::{Consent, *};
use crate::clock::Reading;
use crate::game::tests::{TRIANGLE_KEY, typed};
use crate::game::{Action, Minutes};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::place::{Channel, Place};
use crate::puzzle::{Board, Position, Puzzle};
use crate::solver::Solver;
use crate::store;

const SERVER: ServerId = ServerId(70);
const UNTIMED: GameOptions = GameOptions {
    limit: Some(Minutes::UNTIMED),
    seats: None,
    host_only: false,
    hints_off: false,
};
const TRIANGLE: PuzzleChoice = PuzzleChoice::Described(Description::USUAL);

struct Rig {
    service: Service,
    clock: watch::Sender<Reading>,
    folder: Option<TempDir>,
}

impl Rig {
    fn at(time: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).unwrap();
        Self {
            folder: Some(folder),
            ..Self::on(store, time)
        }
    }

    fn on(store: Store, time: &str) -> Self {
        let (clock, reading) = watch::channel(Reading::stopped_at(time.parse().unwrap()));
        Self {
            service: Service::new(store, Clock::Manual(reading)),
            clock,
            folder: None,
        }
    }

    /// A new service on the same database, which knows only what was stored.
    async fn restart(&mut self) {
        self.service = Service::new(self.service.store.clone(), self.service.clock.clone());
        let hearing = Hearing {
            was_away: true,
            silences: Vec::new(),
        };
        self.service.note_hearing(hearing).await.unwrap();
    }

    fn set_time(&self, time: &str) {
        self.clock
            .send_replace(Reading::stopped_at(time.parse().unwrap()));
    }

    fn pass(&self, seconds: i64) {
        self.clock.send_replace(Reading::stopped_at(
            self.service.now() + SignedDuration::from_secs(seconds),
        ));
    }

    async fn sql(&self, sql: &'static str) {
        self.service
            .store
            .read(move |db| Ok::<_, store::Error>(db.connection().execute_batch(sql)?))
            .await
            .unwrap();
    }

    async fn rows(&self, table: &str) -> u32 {
        let sql = format!("SELECT count(*) FROM {table}");
        let count = move |db: &store::Db| {
            Ok::<_, store::Error>(db.connection().query_row(&sql, (), |row| row.get(0))?)
        };
        self.service.store.read(count).await.unwrap()
    }

    async fn act(&self, caller: &Caller, action: Action<Person>) -> View {
        self.service
            .act(caller, Target::Playing, action)
            .await
            .unwrap()
    }

    /// Plays the open game out, as well as it can be played.
    async fn finish(&self, caller: &Caller) -> View {
        let position = self
            .service
            .view(caller, Target::Playing)
            .await
            .unwrap()
            .position;
        self.act(
            caller,
            typed(&crate::puzzle::notation::in_full(
                Solver::new().key(Puzzle::new(position)).jumps,
            )),
        )
        .await
    }

    async fn win(&self, caller: &Caller, start: Position) -> View {
        self.service
            .start(caller, PuzzleChoice::given(Puzzle::new(start)), UNTIMED)
            .await
            .unwrap();
        self.finish(caller).await
    }

    async fn set(&self, change: SettingsChange) {
        self.service
            .change_settings(&person(1), change)
            .await
            .unwrap();
    }

    async fn set_zone(&self, zone: &str) {
        self.set(SettingsChange {
            time_zone: Some(zone.into()),
            ..SettingsChange::default()
        })
        .await;
    }
}

fn is_assisted(finished: View) -> bool {
    !finished.finish.unwrap().assisted.is_empty()
}

fn channel(id: ChannelId) -> Place {
    Place::Channel(Channel {
        server: Some(SERVER),
        id,
    })
}

fn person(number: u64) -> Caller {
    Caller {
        person: Person {
            user: UserId(number),
            name: format!("Player {number}"),
        },
        place: Place::Channel(Channel {
            server: Some(SERVER),
            id: ChannelId(80),
        }),
        way_in: WayIn::Bot,
        role: Role::Manager,
        consent: Consent::Given,
        languages: Default::default(),
        utc_offset: Default::default(),
        event: None,
        pressed: None,
    }
}

#[tokio::test]
async fn a_read_only_database_refuses_the_jump_and_keeps_the_game() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let before = rig
        .service
        .start(&ana, TRIANGLE, UNTIMED)
        .await
        .unwrap()
        .view;
    rig.sql("PRAGMA query_only = ON").await;
    assert!(matches!(
        rig.service.act(&ana, Target::Channel, typed("4-1")).await,
        Err(Problem::Storage(_))
    ));
    assert_eq!(
        rig.service.view(&ana, Target::Channel).await.unwrap(),
        before
    );
    rig.sql("PRAGMA query_only = OFF").await;
    assert_eq!(rig.act(&ana, typed("4-1")).await.plays.len(), 1);
}

#[tokio::test]
async fn a_last_jump_and_its_result_are_stored_together_or_not_at_all() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.sql(
        "CREATE TRIGGER fault BEFORE INSERT ON credits BEGIN SELECT RAISE(ABORT, 'fault'); END",
    )
    .await;
    assert!(matches!(
        rig.service
            .act(&ana, Target::Channel, typed(TRIANGLE_KEY))
            .await,
        Err(Problem::Storage(_))
    ));
    assert_eq!((rig.rows("plays").await, rig.rows("results").await), (0, 0));
}

#[derive(Default)]
struct Heard(Mutex<Vec<Arc<View>>>);

impl Watcher for Heard {
    fn game_changed(&self, view: &Arc<View>) {
        self.0.lock().unwrap().push(Arc::clone(view));
    }
}

#[tokio::test]
async fn watchers_hear_of_a_commit_whose_request_was_cancelled() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    let heard = Arc::new(Heard::default());
    rig.service.watch(heard.clone());

    let (release, held) = std::sync::mpsc::channel::<()>();
    let hold_writer = rig
        .service
        .store
        .read(move |_| Ok::<_, store::Error>(held.recv()));
    assert!(hold_writer.now_or_never().is_none());
    assert!(
        rig.service
            .act(&ana, Target::Channel, typed("4-1"))
            .now_or_never()
            .is_none()
    );
    drop(release);

    let view = rig.service.view(&ana, Target::Channel).await.unwrap();
    assert_eq!(
        (view.plays.len(), &heard.0.lock().unwrap()[0].plays),
        (1, &view.plays)
    );
}

#[tokio::test]
async fn watchers_hear_of_each_commit_and_of_nothing_else() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    let heard = Arc::new(Heard(Mutex::default()));
    rig.service.watch(heard.clone());
    let take = || -> Vec<View> {
        heard
            .0
            .lock()
            .unwrap()
            .drain(..)
            .map(Arc::unwrap_or_clone)
            .collect()
    };

    let started = rig
        .service
        .start(&ana, TRIANGLE, GameOptions::default())
        .await
        .unwrap();
    let jumped = rig.act(&ana, typed("4-1")).await;
    assert_eq!(take(), [started.view, jumped]);

    rig.service
        .act(&ana, Target::Channel, typed("4-1"))
        .await
        .unwrap_err();
    rig.sql("CREATE TRIGGER fault BEFORE INSERT ON marks BEGIN SELECT RAISE(ABORT, 'fault'); END")
        .await;
    rig.service
        .hint(&ana, Target::Channel, None, Sharing::Usual)
        .await
        .unwrap_err();
    assert_eq!(take(), [], "a refusal, and a change that was rolled back");

    rig.pass(15 * 60);
    rig.service.tick().await.unwrap();
    assert_eq!(take()[0].phase, crate::game::Phase::Paused);
    rig.service.forget(&ana).await.unwrap();
    let forgotten = &take()[0];
    assert!(forgotten.plays.is_empty() && forgotten.player(UserId(1)).is_none());
}
