//! From what someone asks for to a puzzle that can be played, or to why it cannot.

use crate::game::{Challenge, Origin};
use crate::ids::UserId;
use crate::puzzle::{Board, Figure, Hole, KitPuzzle, Level, Position, Puzzle, notation};
use crate::service::access::secret::random;
use crate::service::{BadPuzzle, Caller, Day, Result, Service, Settings};
use crate::solver::random::Grade;
use crate::solver::{Answer, Finishes, Solver, pars, random};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleChoice {
    /// A puzzle as it was described. The server's settings fill in the rest.
    Described(Description),
    /// A puzzle that is played as it is, whether or not it can be solved.
    Given(Challenge),
}

/// A puzzle as it was asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub board: Option<Board>,
    pub empty: Option<i64>,
    pub figure: Option<Figure>,
    pub level: Option<i64>,
    pub pegs: Option<String>,
    pub random: Option<Grade>,
    pub finish: Option<i64>,
}

impl PuzzleChoice {
    /// Chooses exactly this puzzle, with its par if that is in the table.
    pub fn given(puzzle: Puzzle) -> Self {
        Self::Given(Challenge::standard(puzzle))
    }

    pub fn start(start: Position) -> Self {
        Self::Described(Description::of_start(start))
    }

    pub fn level(level: Level) -> Self {
        Self::Given(Challenge::of_level(level))
    }

    pub fn random(board: Board, grade: Grade) -> Self {
        Self::Described(Description {
            board: Some(board),
            random: Some(grade),
            ..Description::USUAL
        })
    }

    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Described(asked) if asked.pegs.is_some() || asked.random.is_some())
    }

    /// Turns the choice into a challenge. That needs no solver, once [`Service::prepare`] has had the choice.
    pub(super) fn resolve(&self, settings: &Settings) -> Result<Challenge> {
        let asked = match self {
            Self::Given(challenge) => return Ok(*challenge),
            Self::Described(asked) => asked,
        };
        asked.check()?;
        if let Some(number) = asked.level {
            let level = Level::new(number).ok_or(BadPuzzle::NoSuchLevel(number))?;
            if asked
                .board
                .is_some_and(|board| board != level.puzzle().start.board())
            {
                return Err(BadPuzzle::Clash("level", "board").into());
            }
            return Ok(Challenge::of_level(level));
        }
        let board = asked.board.unwrap_or(settings.board);
        let start = match (asked.figure, hole(board, asked.empty)?) {
            (Some(figure), _) => figure.position(),
            (None, empty) => Position::start(board, empty.unwrap_or(board.usual_empty())),
        };
        let challenge = Challenge::standard(Puzzle {
            start,
            finish: hole(start.board(), asked.finish)?,
        });
        if challenge.pars.usual.is_none() {
            return Err(unsolvable(challenge.puzzle, Finishes::listed(start)).into());
        }
        Ok(challenge)
    }
}

impl Description {
    pub const USUAL: Self = Self {
        board: None,
        empty: None,
        figure: None,
        level: None,
        pegs: None,
        random: None,
        finish: None,
    };

    /// Describes a start that has one empty hole, or is a figure.
    pub fn of_start(start: Position) -> Self {
        Self {
            board: Some(start.board()),
            empty: start.only_empty_hole().map(|hole| hole.number().into()),
            figure: Figure::of(start),
            ..Self::USUAL
        }
    }

    fn check(&self) -> std::result::Result<(), BadPuzzle> {
        let starts = [
            ("level", self.level.is_some()),
            ("random", self.random.is_some()),
            ("pegs", self.pegs.is_some()),
            ("figure", self.figure.is_some()),
            ("empty", self.empty.is_some()),
        ];
        let given: Vec<&str> = starts
            .into_iter()
            .filter_map(|(name, is_given)| is_given.then_some(name))
            .collect();
        match given[..] {
            ["figure", "empty"] => Err(BadPuzzle::FigureWithOtherStart),
            ["figure"] if self.board.is_some_and(|board| board != Figure::BOARD) => {
                Err(BadPuzzle::FigureWithOtherStart)
            }
            [one, other, ..] => Err(BadPuzzle::Clash(one, other)),
            [whole @ ("level" | "random")] if self.finish.is_some() => {
                Err(BadPuzzle::Clash(whole, "finish"))
            }
            _ => Ok(()),
        }
    }
}

impl Service {
    /// The puzzle for the players' kit, which is no help.
    pub async fn kit(&self, caller: &Caller, choice: PuzzleChoice) -> Result<KitPuzzle> {
        self.read_for(caller, move |context, caller| {
            let challenge = choice.resolve(&context.settings(caller.place.server())?)?;
            Ok(KitPuzzle {
                puzzle: challenge.puzzle,
                level: challenge.origin.level(),
            })
        })
        .await
    }

    /// Does the slow part of a choice, outside any transaction. Most have none, and so keep their place in the queue.
    pub(super) async fn prepare(
        &self,
        caller: &Caller,
        choice: PuzzleChoice,
    ) -> Result<PuzzleChoice> {
        let asked = match &choice {
            PuzzleChoice::Described(asked) if choice.is_slow() => asked,
            _ => return Ok(choice),
        };
        asked.check()?;
        let usual = self.read_for(caller, |context, caller| {
            Ok(context.settings(caller.place.server())?.board)
        });
        let board = asked.board.unwrap_or(usual.await?);
        let (puzzle, origin) = match asked.random {
            Some(grade) => {
                let seed = u64::from_be_bytes(random());
                let (puzzle, one_in) = self
                    .offload(move || random::puzzle(board, grade, seed))
                    .await?;
                (puzzle, Origin::Random { one_in })
            }
            None => {
                let start = read_pegs(asked.pegs.as_deref().unwrap_or_default(), board)?;
                (
                    Puzzle {
                        start,
                        finish: hole(board, asked.finish)?,
                    },
                    Origin::Pegs,
                )
            }
        };
        let user = caller.person.user;
        self.check_solvable(user, puzzle).await?;
        let pars = move |solver: &mut Solver| solver.pars(puzzle);
        let pars = self
            .pools
            .ask_solver_for_par(user, pars, |pars| pars.are_exact());
        let mut challenge = Challenge {
            puzzle,
            daily: None,
            origin,
            pars: pars.await?,
        };
        if origin == Origin::Pegs {
            // Today's daily, set up by hand, would otherwise ask nothing and show its jumps to all.
            let today = self.daily(self.date_of(caller, Day::Today).await?).await?;
            if today.puzzle.start.canonical() == puzzle.start.canonical() {
                challenge.daily = Some(today.label);
                challenge.origin = Origin::Standard;
            }
        }
        Ok(PuzzleChoice::Given(challenge))
    }

    /// Refuses a puzzle that is proved to be lost. One that is only too hard to judge may be played.
    async fn check_solvable(&self, asker: UserId, puzzle: Puzzle) -> Result<()> {
        let win = move |solver: &mut Solver| solver.winning_line(puzzle);
        if self.pools.ask_solver(asker, win, Answer::is_proved).await? != Answer::No {
            return Ok(());
        }
        let finishes = match puzzle.finish {
            None => Finishes {
                found: Vec::new(),
                are_all: true,
            },
            Some(_) => {
                let others = move |solver: &mut Solver| solver.finishes(puzzle.start);
                self.pools
                    .ask_solver(asker, others, |finishes| finishes.are_all)
                    .await?
            }
        };
        Err(unsolvable(puzzle, finishes).into())
    }
}

fn hole(board: Board, number: Option<i64>) -> std::result::Result<Option<Hole>, BadPuzzle> {
    number
        .map(|number| {
            board
                .hole(number)
                .ok_or(BadPuzzle::NoSuchHole { board, number })
        })
        .transpose()
}

fn read_pegs(text: &str, board: Board) -> std::result::Result<Position, BadPuzzle> {
    match notation::read_position(text, board) {
        Ok(start) if start.peg_count() < 2 => Err(BadPuzzle::TooFewPegs),
        read => read.map_err(|bad| BadPuzzle::Unreadable(board, bad)),
    }
}

fn unsolvable(puzzle: Puzzle, finishes: Finishes) -> BadPuzzle {
    let Puzzle { start, finish } = puzzle;
    // With no finish in reach at all, the start is what has to change.
    let wanted = finish.filter(|_| !finishes.found.is_empty());
    let empty_holes = start
        .only_empty_hole()
        .map(|_| pars::solvable_empty_holes(start.board(), wanted));
    BadPuzzle::Unsolvable {
        puzzle,
        finishes,
        empty_holes: empty_holes.unwrap_or_default(),
    }
}
