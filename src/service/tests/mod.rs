//! Tests that need a clock of their own, or a look inside the database.

mod calendar;
mod properties;
mod records;
mod scale;
mod timers;

use std::sync::{Arc, Mutex};

use jiff::SignedDuration;
use tempfile::TempDir;

use super::*;
use crate::game::tests::{TRIANGLE_KEY, typed};
use crate::game::{Action, ChannelId, Consent, Minutes, ServerId, UserId};
use crate::puzzle::Position;
use crate::solver::Solver;
use crate::store::{Person, Place};

const SERVER: ServerId = ServerId(70);
const UNTIMED: GameOptions = GameOptions {
    limit: Some(Minutes::UNTIMED),
    seats: None,
    host_only: false,
};
const TRIANGLE: PuzzleChoice = PuzzleChoice::Chosen {
    board: None,
    empty: None,
    figure: None,
};

struct Rig {
    service: Service,
    now: Arc<Mutex<Timestamp>>,
    _folder: Option<TempDir>,
}

impl Rig {
    fn at(time: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).unwrap();
        Self {
            _folder: Some(folder),
            ..Self::on(store, time)
        }
    }

    fn on(store: Store, time: &str) -> Self {
        let now = Arc::new(Mutex::new(time.parse().unwrap()));
        let clock = Arc::clone(&now);
        Self {
            service: Service::with_clock(store, move || *clock.lock().unwrap()),
            now,
            _folder: None,
        }
    }

    /// A new service on the same database, which knows only what was stored.
    async fn restart(&mut self) {
        let clock = Arc::clone(&self.now);
        self.service =
            Service::with_clock(self.service.store.clone(), move || *clock.lock().unwrap());
        self.service.back_online().await.unwrap();
    }

    fn set_time(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
    }

    fn pass(&self, seconds: i64) {
        *self.now.lock().unwrap() += SignedDuration::from_secs(seconds);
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
            .act(caller, Target::Channel, action)
            .await
            .unwrap()
    }

    /// Plays the open game out, as well as it can be played.
    async fn finish(&self, caller: &Caller) -> View {
        let position = self
            .service
            .view(caller, Target::Channel)
            .await
            .unwrap()
            .game()
            .position();
        self.act(
            caller,
            typed(&crate::words::list(Solver::new().key(position).unwrap())),
        )
        .await
    }

    async fn win(&self, caller: &Caller, start: Position) -> View {
        self.service
            .start(caller, PuzzleChoice::Given(start, None), UNTIMED)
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

fn person(number: u64) -> Caller {
    Caller {
        person: Person {
            user: UserId(number),
            name: format!("Player {number}"),
        },
        place: Place {
            server: Some(SERVER),
            channel: ChannelId(80),
        },
        is_moderator: false,
        is_manager: true,
        event: None,
    }
}

#[tokio::test]
async fn a_read_only_database_refuses_the_jump_and_keeps_the_game() {
    let (rig, ana) = (Rig::at("2027-01-04T12:00Z"), person(1));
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
        rig.service.view(&ana, Target::Channel).await.unwrap().saved,
        before.saved
    );
    rig.sql("PRAGMA query_only = OFF").await;
    assert_eq!(
        rig.act(&ana, typed("4-1"))
            .await
            .game()
            .attempt
            .played
            .len(),
        1
    );
}

#[tokio::test]
async fn a_last_jump_and_its_result_are_stored_together_or_not_at_all() {
    let (rig, ana) = (Rig::at("2027-01-04T12:00Z"), person(1));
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

#[tokio::test]
async fn a_peg_is_picked_up_without_a_write() {
    let rig = Rig::at("2027-01-04T12:00Z");
    let ana = person(1);
    rig.service.start(&ana, TRIANGLE, UNTIMED).await.unwrap();
    rig.sql("PRAGMA query_only = ON").await;
    let peg = Board::Triangle.hole(4).unwrap();
    let view = rig.service.pick_up(&ana, Target::Channel, Some(peg)).await;
    assert_eq!(view.unwrap().occasion, Occasion::PickedUp(peg));
}
