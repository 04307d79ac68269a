//! Tests of the rules: turns, seats, helpers and history.

mod newcomers;

use std::num::NonZeroUsize;

use jiff::ToSpan;

use super::*;
use crate::puzzle::notation::Typed;
use crate::puzzle::{Board, Jump, Puzzle};

const ANA: PlayerId = PlayerId(1);
const BEN: PlayerId = PlayerId(2);
const CY: PlayerId = PlayerId(3);
const DEE: PlayerId = PlayerId(4);
const UNDO: Action = Action::Undo(NonZeroUsize::MIN);

pub const TRIANGLE_KEY: &str = "4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13";

pub fn typed<P>(text: &str) -> Action<P> {
    Action::TypedJumps(Typed::parse(text).unwrap())
}

pub fn setup() -> Setup {
    let start = Position::usual_start(Board::TRIANGLE);
    Setup {
        kind: Kind::ServerChannel,
        puzzle: Puzzle::new(start),
        daily: None,
        origin: Origin::Standard,
        pars: Default::default(),
        limit: Minutes::USUAL,
        seats: Seats::MOST,
        host_only: false,
        hints_off: false,
    }
}

struct Sitting {
    game: Game,
    now: Timestamp,
}

impl Sitting {
    /// Ana hosts, and the others join in order.
    fn with(setup: Setup, others: &[PlayerId]) -> Self {
        let now = Timestamp::UNIX_EPOCH;
        let mut sitting = Self {
            game: Game::new(setup, ANA, now),
            now,
        };
        others
            .iter()
            .for_each(|&player| drop(sitting.act(player, Action::Join).unwrap()));
        sitting
    }

    fn act(&mut self, player: PlayerId, action: Action) -> Result<Event, Refusal> {
        let Change { game, event } = self.game.act(actor(player), &action, self.now)?;
        self.game = game;
        Ok(event)
    }

    fn wait(&mut self, seconds: i64) -> Option<Event> {
        self.now += seconds.seconds();
        let Change { game, event } = self.game.tick(self.now)?;
        self.game = game;
        Some(event)
    }

    fn turn(&self) -> (PlayerId, u8) {
        (self.game.table.mover().unwrap(), self.game.table.jumps_left)
    }

    fn last_play(&self) -> (PlayerId, Jump) {
        self.game
            .attempt
            .played
            .last()
            .map(|play| (play.player, play.jump))
            .unwrap()
    }
}

fn actor(player: PlayerId) -> Actor {
    Actor {
        player,
        is_moderator: false,
        is_marked: false,
    }
}

#[test]
fn more_jumps_than_the_turn_holds_are_refused_unless_alone() {
    let mut pair = Sitting::with(setup(), &[BEN]);
    assert_eq!(
        pair.act(ANA, typed("4-1 6-4 1-6")),
        Err(Refusal::TooManyJumps { typed: 3, left: 2 })
    );
    let mut alone = Sitting::with(setup(), &[]);
    alone.act(ANA, typed(TRIANGLE_KEY)).unwrap();
    assert_eq!(alone.game.phase(), Phase::Finished);
}

#[test]
fn undo_returns_the_turn_to_the_player_who_jumped() {
    let mut sitting = Sitting::with(setup(), &[BEN, CY]);
    sitting.act(ANA, typed("4-1 6-4")).unwrap();
    sitting.act(BEN, Action::Skip).unwrap();
    assert_eq!(sitting.act(DEE, UNDO), Err(Refusal::NotTeam));
    sitting.act(CY, UNDO).unwrap();
    assert_eq!(sitting.turn(), (ANA, 1));
    sitting.act(CY, Action::Redo(NonZeroUsize::MIN)).unwrap();
    assert_eq!((sitting.turn(), sitting.last_play().0), ((BEN, 2), ANA));
}

#[test]
fn undo_and_redo_leave_the_turn_alone_when_the_jumper_has_gone() {
    let mut sitting = Sitting::with(setup(), &[BEN, CY]);
    sitting.act(ANA, typed("4-1")).unwrap();
    sitting.act(ANA, Action::Leave).unwrap();
    assert_eq!(
        (sitting.turn(), sitting.game.table.host),
        ((BEN, 2), Some(BEN))
    );
    sitting.act(CY, UNDO).unwrap();
    sitting.act(CY, Action::Redo(NonZeroUsize::MIN)).unwrap();
    assert_eq!((sitting.turn(), sitting.last_play().0), ((BEN, 2), ANA));
}

#[test]
fn a_new_jump_ends_redo() {
    let mut sitting = Sitting::with(setup(), &[]);
    for action in [typed("4-1"), UNDO, typed("6-1")] {
        sitting.act(ANA, action).unwrap();
    }
    assert_eq!(
        sitting.act(ANA, Action::Redo(NonZeroUsize::MIN)),
        Err(Refusal::NothingToRedo)
    );
}

#[test]
fn a_helper_jumps_for_their_player_and_does_nothing_else() {
    let mut sitting = Sitting::with(setup(), &[BEN]);
    sitting.act(ANA, Action::SetHelper(Some(DEE))).unwrap();
    sitting.act(DEE, typed("4-1")).unwrap();
    assert_eq!(sitting.last_play().0, ANA);
    assert_eq!(sitting.act(DEE, UNDO), Err(Refusal::NotTeam));
    assert_eq!(sitting.act(DEE, Action::Skip), Err(Refusal::NotTeam));
    assert_eq!(
        sitting.game.check_help(actor(DEE), Help::Hint),
        Err(Refusal::Spectator(ANA))
    );
    sitting.act(DEE, typed("6-4")).unwrap();
    assert_eq!(sitting.act(DEE, typed("1-6")), Err(Refusal::Spectator(BEN)));
}

#[test]
fn a_removed_player_cannot_come_back_even_as_a_helper() {
    let mut sitting = Sitting::with(setup(), &[BEN, CY]);
    assert_eq!(sitting.act(CY, Action::Remove(BEN)), Err(Refusal::NotHost));
    sitting.act(ANA, Action::Remove(BEN)).unwrap();
    assert_eq!(sitting.act(BEN, Action::Join), Err(Refusal::Removed));
    assert_eq!(
        sitting.act(CY, Action::SetHelper(Some(BEN))),
        Err(Refusal::HelperWasRemoved)
    );
    let moderator = Actor {
        player: DEE,
        is_moderator: true,
        is_marked: false,
    };
    assert!(
        sitting
            .game
            .act(moderator, &Action::Remove(ANA), sitting.now)
            .is_ok()
    );
}

#[test]
fn two_idle_skips_with_no_jump_between_free_the_seat() {
    let mut sitting = Sitting::with(setup(), &[BEN]);
    assert_eq!(sitting.wait(119), None);
    assert_eq!(
        sitting.act(BEN, Action::Skip),
        Err(Refusal::MoverNotIdle(ANA))
    );
    assert_eq!(sitting.wait(1), Some(Event::MoverIdle));
    assert_eq!(sitting.wait(200), None, "the mover is pinged once");
    assert_eq!(sitting.act(BEN, Action::Skip), Ok(Event::Skipped(ANA)));
    sitting.act(BEN, Action::Skip).unwrap();
    sitting.wait(120);
    assert_eq!(sitting.act(BEN, Action::Skip), Ok(Event::Unseated(ANA)));
    assert_eq!(
        (
            sitting.game.table.seated().collect::<Vec<_>>(),
            sitting.game.table.host
        ),
        (vec![BEN], Some(BEN))
    );
}

#[test]
fn still_thinking_buys_two_more_minutes() {
    let mut sitting = Sitting::with(setup(), &[BEN]);
    sitting.wait(120);
    sitting.act(ANA, Action::StillThinking).unwrap();
    assert_eq!(
        sitting.act(BEN, Action::Skip),
        Err(Refusal::MoverNotIdle(ANA))
    );
    assert_eq!(
        (sitting.wait(119), sitting.wait(1)),
        (None, Some(Event::MoverIdle))
    );
}

#[test]
fn a_teachers_game_waits_for_a_player_and_pings_nobody() {
    let mut sitting = Sitting::with(
        Setup {
            host_only: true,
            ..setup()
        },
        &[],
    );
    assert_eq!(sitting.wait(3000), None);
    assert_eq!(sitting.act(ANA, typed("4-1")), Err(Refusal::NobodySeated));
    sitting.act(BEN, Action::Join).unwrap();
    sitting.act(CY, Action::Join).unwrap();
    assert_eq!(
        (sitting.wait(899), sitting.wait(1)),
        (None, Some(Event::Paused))
    );
    assert_eq!(
        sitting.game.check_help(actor(BEN), Help::Solve),
        Err(Refusal::NotHost)
    );
    assert_eq!(sitting.game.check_help(actor(ANA), Help::FollowKey), Ok(()));
}

#[test]
fn the_limit_pauses_the_board_even_before_the_timer_fires() {
    let mut sitting = Sitting::with(setup(), &[]);
    sitting.now += 15.minutes();
    assert_eq!(sitting.act(ANA, typed("4-1")), Err(Refusal::Paused));
    sitting.act(ANA, Action::KeepExploring).unwrap();
    assert_eq!(
        sitting.game.clock.deadline(),
        Some(sitting.now + 15.minutes())
    );
}

#[test]
fn the_clock_stands_still_while_the_game_is_finished() {
    let mut sitting = Sitting::with(setup(), &[]);
    sitting.wait(300);
    sitting.act(ANA, typed(TRIANGLE_KEY)).unwrap();
    assert_eq!(sitting.wait(5000), None);
    sitting.act(ANA, UNDO).unwrap();
    assert_eq!(
        sitting.game.clock.deadline(),
        Some(sitting.now + 10.minutes())
    );
}

#[test]
fn each_restart_is_opened_by_the_next_seat_and_asks_first_in_play() {
    let mut sitting = Sitting::with(setup(), &[BEN, CY]);
    sitting.act(ANA, typed("4-1 6-4")).unwrap();
    sitting.act(BEN, typed("1-6 7-2")).unwrap();
    assert_eq!(
        sitting.act(BEN, Action::Restart),
        Err(Refusal::NotHostInPlay)
    );
    assert!(sitting.game.has_jumps_to_lose());
    sitting.act(ANA, Action::Restart).unwrap();
    assert_eq!(
        (sitting.turn(), sitting.game.position()),
        ((BEN, 2), setup().puzzle.start)
    );
    sitting.act(BEN, Action::Leave).unwrap();
    sitting.act(ANA, Action::Restart).unwrap();
    assert_eq!(sitting.turn(), (CY, 2));
}

#[test]
fn strangers_replace_a_game_only_once_it_has_been_left() {
    let mut sitting = Sitting::with(
        Setup {
            limit: Minutes::UNTIMED,
            ..setup()
        },
        &[],
    );
    let may = |sitting: &Sitting, player, seconds: i64| {
        sitting.game.may_replace(
            actor(player),
            sitting.now + seconds.seconds(),
            &Outages::default(),
        )
    };
    assert_eq!(
        [
            may(&sitting, ANA, 0),
            may(&sitting, BEN, 3599),
            may(&sitting, BEN, 3600)
        ],
        [false, false, true]
    );
    sitting.act(ANA, typed(TRIANGLE_KEY)).unwrap();
    assert_eq!(
        [
            may(&sitting, ANA, 0),
            may(&sitting, BEN, 119),
            may(&sitting, BEN, 120)
        ],
        [true, false, true]
    );
}
