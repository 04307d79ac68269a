//! Seeded runs of random actions by random people.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::num::NonZeroUsize;

use fastrand::Rng;

use super::*;
use crate::game::{Event, Game, Phase, Seats, Table};
use crate::ids::GameId;
use crate::puzzle::BoardChoice;
use crate::puzzle::Named;
use crate::store::LoggedResult;

const PEOPLE: u64 = 6;

fn random_action(random: &mut Rng, view: &View) -> Action<Person> {
    let other = person(random.u64(1..=PEOPLE)).person;
    let any_jump = random.choice(view.position.board().jumps()).unwrap();
    match random.u8(0..40) {
        0..4 => Action::Join,
        4 => Action::Leave,
        5 | 6 => Action::Skip,
        7 | 8 => Action::Undo(NonZeroUsize::new(random.usize(1..4)).unwrap()),
        9 | 10 => Action::Redo(NonZeroUsize::MIN),
        11 if random.u8(..4) == 0 => Action::Restart,
        12 => Action::SetHelper(random.bool().then_some(other)),
        13 if random.u8(..4) == 0 => Action::Remove(other),
        14 | 15 => Action::KeepExploring,
        16 => Action::StillThinking,
        17 => Action::Jump(any_jump.into()),
        _ => Action::Jump(
            random
                .choice(view.position.jumps().collect::<Vec<_>>())
                .unwrap_or(any_jump)
                .into(),
        ),
    }
}

/// Mostly the mover, so that games get somewhere.
fn random_caller(random: &mut Rng, view: &View) -> Caller {
    let mover = view.mover().filter(|_| random.u8(..3) > 0);
    Caller {
        place: view.place,
        ..person(mover.map_or(random.u64(1..=PEOPLE), |mover| mover.user.0))
    }
}

impl Rig {
    async fn stored_game(&self, id: GameId) -> Game {
        let row = self
            .service
            .store
            .read(move |db| db.game(id))
            .await
            .unwrap();
        row.unwrap().game.at(self.service.now())
    }

    /// What the rules make of an action, before it has been through the database.
    async fn decide(&self, caller: &Caller, id: GameId, action: Action<Person>) -> Option<Game> {
        let decided = self.service.commit_for(caller, move |context, caller| {
            let actor = context.enrol(caller, caller.place)?;
            let action = action.name_others(|person| context.player(caller.place, &person))?;
            let game = context.after_waiting(&context.db.game(id)?.unwrap())?;
            Ok(game.act(actor, &action, context.now).ok())
        });
        decided.await.unwrap().map(|change| change.game)
    }
}

fn assert_invariants(game: &Game) {
    let Game {
        table,
        attempt,
        setup,
        ..
    } = game;
    assert_eq!(
        usize::from(game.position().peg_count()),
        usize::from(setup.puzzle.start.peg_count()) - attempt.played.len()
    );
    assert_eq!(
        table.mover().is_some_and(|mover| table.is_seated(mover)),
        !table.seats.is_empty()
    );
    assert!((1..=Table::JUMPS_A_TURN).contains(&table.jumps_left));
    assert!(table.seats.len() <= setup.seats.get().into());
    assert_eq!(
        table.seated().collect::<HashSet<_>>().len(),
        table.seats.len()
    );
    assert!(
        table
            .seated()
            .all(|player| !table.removed.contains(&player))
    );
    assert!(table.host.is_some() || table.seats.is_empty());
    let should_run =
        game.phase() == Phase::InPlay && !table.seats.is_empty() && setup.limit != Minutes::UNTIMED;
    assert_eq!(game.clock.deadline().is_some(), should_run);
}

#[tokio::test]
async fn random_play_holds_the_invariants_and_reloads_as_it_was_saved() {
    let mut kinds_done = HashSet::new();
    let mut refusals = 0;
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let rig = Rig::on(Store::in_memory().unwrap(), "2027-01-04T12:00Z");
        let puzzle = PuzzleChoice::Described(Description {
            board: random.choice(
                [Board::TRIANGLE, Board::TRIANGLE21, Board::ENGLISH].map(BoardChoice::Named),
            ),
            empty: Some(random.i64(1..16)),
            figure: None,
            level: None,
            pegs: None,
            random: None,
            finish: None,
        });
        let options = GameOptions {
            hints_off: false,
            limit: None,
            seats: Seats::new(random.i64(1..6)),
            host_only: random.u8(..5) == 0,
        };
        let mut view = rig
            .service
            .start(&person(1), puzzle, options)
            .await
            .unwrap()
            .view;
        for _ in 0..250 {
            let caller = random_caller(&mut random, &view);
            if random.u8(..8) == 0 {
                rig.pass(random.i64(1..200));
                if random.bool() {
                    rig.service.tick().await.unwrap();
                }
                view = rig.service.view(&caller, Target::Channel).await.unwrap();
            }
            let action = random_action(&mut random, &view);
            let revision = view.revision;
            let expected = rig.decide(&caller, view.game, action.clone()).await;
            match rig.service.act(&caller, view.target(), action).await {
                Ok(changed) => {
                    assert_eq!(
                        Some(rig.stored_game(changed.game).await),
                        expected,
                        "seed {seed}"
                    );
                    view = changed;
                }
                Err(Problem::Refused(..)) => refusals += 1,
                Err(other) => panic!("seed {seed}: {other:?}"),
            }
            let reloaded = rig.service.view(&caller, Target::Channel).await.unwrap();
            assert_eq!(
                (reloaded.edition, &reloaded.plays),
                (view.edition, &view.plays),
                "seed {seed}"
            );
            assert!(view.revision >= revision);
            assert_invariants(&rig.stored_game(view.game).await);
            kinds_done.extend(view.event().map(std::mem::discriminant));
        }
    }
    assert!(
        refusals > 1000 && kinds_done.len() >= 11,
        "{refusals} refusals, {} kinds of event",
        kinds_done.len()
    );
    assert!(kinds_done.contains(&std::mem::discriminant(&Event::Resumed)));
}

/// Each of a person's attempts, with its best result: the start, the pegs left and whether it was
/// assisted.
fn recount<'a>(
    results: impl Iterator<Item = &'a LoggedResult>,
    user: UserId,
) -> Vec<(Position, u8, bool)> {
    let own: Vec<_> = results
        .filter(|result| {
            result
                .person
                .as_ref()
                .is_some_and(|person| person.user == user)
        })
        .collect();
    let attempts: BTreeSet<_> = own.iter().map(|result| result.credit.attempt).collect();
    let best = |attempt| {
        let credits = own
            .iter()
            .map(|result| result.credit)
            .filter(|credit| credit.attempt == attempt);
        credits
            .map(|credit| (credit.start, credit.pegs_left, credit.assisted))
            .min_by_key(|game| (game.1, game.2))
            .unwrap()
    };
    attempts.into_iter().map(best).collect()
}

/// A season and a half of small games in two servers, some of them hinted, undone and finished
/// again.
async fn play_at_random(rig: &Rig, random: &mut Rng) {
    for round in 0..160 {
        rig.pass(random.i64(0..40_000));
        if round == 50 {
            rig.service.begin_season(&person(1), 2).await.unwrap();
        }
        let place = Place::Channel(Channel {
            server: Some(ServerId(SERVER.0 + u64::from(round % 4 == 0))),
            id: ChannelId(round),
        });
        let someone = |random: &mut Rng| Caller {
            place,
            ..person(random.u64(1..=PEOPLE))
        };
        let board = *random.choice(&Board::ALL[..2]).unwrap();
        let usual = Position::usual_start(board);
        let key = Solver::new().key(Puzzle::new(usual)).jumps;
        let opening = &key[..key.len() - random.usize(2..6)];
        let is_whole = random.bool();
        let start = if is_whole {
            usual
        } else {
            usual.after_all(opening.iter().copied())
        };
        let host = someone(random);
        let mut view = rig
            .service
            .start(&host, PuzzleChoice::given(Puzzle::new(start)), UNTIMED)
            .await
            .unwrap()
            .view;
        for &jump in opening.iter().filter(|_| is_whole) {
            let jumped = rig
                .service
                .act(&host, Target::Channel, Action::Jump(jump.into()));
            view = jumped.await.unwrap();
        }
        for _ in 0..random.usize(5..25) {
            let caller = random_caller(random, &view);
            let outcome = match random.u8(..40) {
                0 => {
                    rig.service
                        .hint(&caller, Target::Channel, None, Sharing::Usual)
                        .await
                }
                _ => {
                    rig.service
                        .act(&caller, Target::Channel, random_action(random, &view))
                        .await
                }
            };
            view = outcome.unwrap_or(view);
        }
    }
}

#[tokio::test]
async fn stats_and_rankings_agree_with_a_plain_recount() {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.sql("PRAGMA synchronous = OFF").await;
    play_at_random(&rig, &mut Rng::with_seed(11)).await;
    let list = |db: &store::Db| {
        let mut results = Vec::new();
        db.each_result(SERVER, |result| results.push(result))
            .map(|()| results)
    };
    let results = rig.service.store.read(list).await.unwrap();
    assert!(
        results.len() > 100 && results.iter().any(|result| result.credit.assisted),
        "{}",
        results.len()
    );

    for credit in results.iter().map(|result| result.credit) {
        let end = Position::new(
            credit.start.board(),
            credit.start.pegs().take(credit.pegs_left.into()),
        );
        assert_eq!(
            credit.stars.is_solved(),
            Puzzle::new(credit.start).is_solved(end)
        );
    }

    for user in (1..=PEOPLE).map(UserId) {
        let stats = rig.service.stats(&person(1), user).await.unwrap();
        for &board in Board::ALL {
            let games = recount(
                results.iter().filter(|result| {
                    result.credit.start.board() == board && result.credit.start.is_whole()
                }),
                user,
            );
            let mut by_pegs = BTreeMap::new();
            games
                .iter()
                .for_each(|game| *by_pegs.entry(game.1).or_default() += 1);
            let tally = stats.boards.get(&board).cloned().unwrap_or_default();
            assert_eq!(tally.games, by_pegs);
            assert_eq!(
                tally.unassisted_wins as usize,
                games.iter().filter(|game| game.1 == 1 && !game.2).count()
            );
        }
    }

    let today = rig.service.now();
    for (board, &period) in [None, Some(Board::TRIANGLE), None]
        .into_iter()
        .flat_map(|board| {
            [Period::Week, Period::Month, Period::All]
                .iter()
                .map(move |period| (board, period))
        })
    {
        // From here on the scores are those that were kept.
        if board.is_some() {
            while rig.service.score_some().await.unwrap() {}
        }
        let counts = |result: &&LoggedResult| {
            let day = result.finished_at;
            let same =
                |format| day.strftime(format).to_string() == today.strftime(format).to_string();
            let in_period = period == Period::All
                || same(if period == Period::Week {
                    "%G %V"
                } else {
                    "%Y %m"
                });
            result.season == 2
                && in_period
                && board.is_none_or(|board| board == result.credit.start.board())
        };
        let score = |user| {
            let games = recount(results.iter().filter(counts), user);
            let wins = || games.iter().filter(|game| game.1 == 1);
            let different = |wins: Vec<&(Position, u8, bool)>| {
                wins.iter().map(|game| game.0).collect::<HashSet<_>>().len()
            };
            let whole = || games.iter().filter(|game| game.0.is_whole());
            let fewest = whole().map(|game| game.1).min();
            let fewest = fewest.or(wins().next().map(|_| u8::MAX))?;
            Some((
                different(wins().filter(|game| !game.2).collect()),
                different(wins().collect()),
                whole().filter(|game| game.1 == 1).count() as u32,
                Reverse(fewest),
            ))
        };
        let scores: Vec<_> = (1..=PEOPLE)
            .map(UserId)
            .filter_map(|user| Some((user, score(user)?)))
            .collect();
        let mut expected: Vec<_> = scores
            .iter()
            .map(|&(user, own)| {
                (
                    1 + scores.iter().filter(|other| other.1 > own).count(),
                    user,
                    own,
                )
            })
            .collect();
        expected.sort();
        let standings = rig
            .service
            .leaderboard(
                &person(1),
                Scope {
                    board,
                    period,
                    season: None,
                },
            )
            .await
            .unwrap()
            .standings;
        let row = |s: Standing<Score>| {
            (
                s.rank,
                s.person.user,
                (
                    s.score.unassisted_puzzles,
                    s.score.puzzles,
                    s.score.wins,
                    Reverse(s.score.fewest_pegs.unwrap_or(u8::MAX)),
                ),
            )
        };
        assert!(!expected.is_empty());
        let mut rows: Vec<_> = standings.into_iter().map(row).collect();
        assert!(rows.is_sorted_by_key(|row| row.0));
        rows.sort();
        assert_eq!(rows, expected, "{board:?} {period:?}");
    }
}
