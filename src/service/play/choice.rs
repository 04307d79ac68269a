//! From what someone asks for to a puzzle that can be played, or to why it cannot.

use crate::game::Challenge;
use crate::puzzle::{Board, BoardChoice, Figure, Hole, KitPuzzle, Level, Position, Puzzle};
use crate::service::{BadPuzzle, Caller, Result, Service, Settings};
use crate::solver::random::Grade;
use crate::solver::{Finishes, pars};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleChoice {
    /// A puzzle as it was described. The server's settings fill in the rest.
    Described(Description),
    /// A puzzle that is played as it is, whether or not it can be solved.
    Given(Challenge),
    /// Exactly this puzzle, whether or not it can be solved. The solver has yet to measure it.
    Exact(Puzzle),
}

/// A puzzle as it was asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub board: Option<BoardChoice>,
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

    pub fn random(board: BoardChoice, grade: Grade) -> Self {
        Self::Described(Description {
            board: Some(board),
            random: Some(grade),
            ..Description::USUAL
        })
    }

    pub fn is_slow(&self) -> bool {
        match self {
            Self::Described(asked) => asked.pegs.is_some() || asked.random.is_some(),
            Self::Given(_) => false,
            Self::Exact(_) => true,
        }
    }

    /// Turns the choice into a challenge. That needs no solver, once [`Service::prepare`] has had the choice.
    pub(super) fn resolve(&self, settings: &Settings) -> Result<Challenge> {
        let asked = match self {
            Self::Given(challenge) => return Ok(*challenge),
            Self::Exact(puzzle) => return Ok(Challenge::standard(*puzzle)),
            Self::Described(asked) => asked,
        };
        asked.check()?;
        if let Some(number) = asked.level {
            let level = Level::new(number).ok_or(BadPuzzle::NoSuchLevel(number))?;
            if asked
                .board
                .is_some_and(|board| board != BoardChoice::Named(level.puzzle().start.board()))
            {
                return Err(BadPuzzle::Clash("level", "board").into());
            }
            return Ok(Challenge::of_level(level));
        }
        let BoardChoice::Named(board) = asked.board.unwrap_or(BoardChoice::Named(settings.board))
        else {
            return Err(BadPuzzle::NoShape.into());
        };
        let start = match (asked.figure, hole(board, asked.empty)?) {
            (Some(figure), _) => figure.position(),
            (None, empty) => Position::start(board, empty.unwrap_or(board.usual_empty())),
        };
        let challenge = Challenge::standard(Puzzle {
            start,
            finish: hole(start.board(), asked.finish)?,
        });
        if pars::is_lost(challenge.puzzle) {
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
            board: Some(BoardChoice::of(start.board())),
            empty: start.only_empty_hole().map(|hole| hole.number().into()),
            figure: Figure::of(start),
            ..Self::USUAL
        }
    }

    pub(super) fn check(&self) -> std::result::Result<(), BadPuzzle> {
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
            ["figure"]
                if self
                    .board
                    .is_some_and(|board| board != BoardChoice::Named(Figure::BOARD)) =>
            {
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
        // A kit shows no par, so it does not wait for one.
        if let PuzzleChoice::Described(asked) = &choice
            && asked.pegs.is_some()
        {
            let board = self.board_of(caller, asked).await?;
            let (puzzle, listed) = self.read_pegs(caller.person.user, asked, board).await?;
            let level = listed.and_then(|challenge| challenge.origin.level());
            return Ok(KitPuzzle { puzzle, level });
        }
        self.read_for(caller, move |context, caller| {
            let challenge = choice.resolve(&context.settings(caller.place.server())?)?;
            Ok(KitPuzzle {
                puzzle: challenge.puzzle,
                level: challenge.origin.level(),
            })
        })
        .await
    }
}

pub(super) fn hole(
    board: Board,
    number: Option<i64>,
) -> std::result::Result<Option<Hole>, BadPuzzle> {
    number
        .map(|number| {
            board
                .hole(number)
                .ok_or(BadPuzzle::NoSuchHole { board, number })
        })
        .transpose()
}

pub(super) fn unsolvable(puzzle: Puzzle, finishes: Finishes) -> BadPuzzle {
    let Puzzle { start, finish } = puzzle;
    // With no finish in reach at all, the start is what has to change.
    let wanted = finish.filter(|_| !finishes.found.is_empty());
    let empty_holes = start
        .is_whole()
        .then(|| pars::solvable_empty_holes(start.board(), wanted));
    BadPuzzle::Unsolvable {
        puzzle,
        finishes,
        empty_holes: empty_holes.unwrap_or_default(),
    }
}
