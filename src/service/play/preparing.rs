//! The slow part of choosing a puzzle: growing it, proving that it can be solved, and finding its par.

use super::choice::{Description, PuzzleChoice, hole, unsolvable};
use crate::game::{Challenge, Origin};
use crate::ids::UserId;
use crate::puzzle::{BoardChoice, Level, Outlook, Pars, Puzzle, Verdict, notation};
use crate::service::access::secret::random;
use crate::service::{BadPuzzle, Caller, Problem, Result, Service};
use crate::solver::random::Grade;
use crate::solver::{Answer, Finishes, Solver, pars, random};

impl Service {
    /// Does the slow part of a choice, outside any transaction. Most have none, and so keep their place in the queue.
    pub(super) async fn prepare(
        &self,
        caller: &Caller,
        choice: PuzzleChoice,
    ) -> Result<PuzzleChoice> {
        let mut challenge = match &choice {
            PuzzleChoice::Described(asked) if choice.is_slow() => {
                self.work_out(caller, asked).await?
            }
            PuzzleChoice::Exact(puzzle) => self.challenge(caller.person.user, *puzzle).await?,
            _ => return Ok(choice),
        };
        // Today's daily, set up by hand, would otherwise ask nothing and show its jumps to all.
        if challenge.origin == Origin::Pegs
            && let Some(label) = self.as_todays_daily(caller, challenge.puzzle).await?
        {
            challenge.daily = Some(label);
            challenge.origin = Origin::Standard;
        }
        Ok(PuzzleChoice::Given(challenge))
    }

    async fn work_out(&self, caller: &Caller, asked: &Description) -> Result<Challenge> {
        let user = caller.person.user;
        let board = self.board_of(caller, asked).await?;
        if let Some(grade) = asked.random {
            return self.random_challenge(user, board, grade).await;
        }
        match self.read_pegs(user, asked, board).await? {
            (_, Some(listed)) => Ok(listed),
            (puzzle, None) => self.measure(user, puzzle).await,
        }
    }

    /// The board of a description whose options go together, or else the server's usual one.
    pub(super) async fn board_of(
        &self,
        caller: &Caller,
        asked: &Description,
    ) -> Result<BoardChoice> {
        asked.check()?;
        let usual = self.read_for(caller, |context, caller| {
            Ok(context.settings(caller.place.server())?.board)
        });
        Ok(asked.board.unwrap_or(BoardChoice::Named(usual.await?)))
    }

    /// Reads and judges the puzzle in `pegs`.
    /// A text that gives its own board may be a classic start or a level, whose challenge then comes with it.
    pub(super) async fn read_pegs(
        &self,
        asker: UserId,
        asked: &Description,
        board: BoardChoice,
    ) -> Result<(Puzzle, Option<Challenge>)> {
        let text = asked.pegs.as_deref().unwrap_or_default();
        let mut puzzle =
            notation::read_puzzle(text, board).map_err(|bad| BadPuzzle::Unreadable(board, bad))?;
        puzzle.finish = hole(puzzle.start.board(), asked.finish)?.or(puzzle.finish);
        self.judge(asker, puzzle).await?;
        let listed = listed(puzzle).filter(|_| notation::gives_its_board(text, board));
        Ok((puzzle, listed))
    }

    pub async fn random_challenge(
        &self,
        asker: UserId,
        board: BoardChoice,
        grade: Grade,
    ) -> Result<Challenge> {
        let seed = u64::from_be_bytes(random());
        let (puzzle, one_in) = self
            .offload(move || random::puzzle(board, grade, seed))
            .await?;
        Ok(Challenge {
            origin: Origin::Random { one_in },
            ..self.measure(asker, puzzle).await?
        })
    }

    /// The challenge that a puzzle is: a classic start, a level, or else pegs that someone has set.
    pub(super) async fn challenge(&self, asker: UserId, puzzle: Puzzle) -> Result<Challenge> {
        match listed(puzzle) {
            Some(challenge) => Ok(challenge),
            None if puzzle.start.is_finished() => Err(BadPuzzle::NoJump.into()),
            None => self.measure(asker, puzzle).await,
        }
    }

    /// Whether opening a puzzle would take the solver.
    pub fn needs_measuring(&self, puzzle: Puzzle) -> bool {
        listed(puzzle).is_none() && !self.measured.contains_key(&puzzle)
    }

    /// Finds a puzzle's par, or else the best that it allows. That is done once, however many open its link.
    async fn measure(&self, asker: UserId, puzzle: Puzzle) -> Result<Challenge> {
        let measure = async {
            let (origin, pars) = if self.verdict(asker, puzzle).await? == Verdict::Lost {
                let best = move |solver: &mut Solver| solver.key(puzzle).outlook;
                let outlook = self
                    .pools
                    .ask_solver(asker, best, |outlook| outlook.is_proved());
                let outlook = Outlook {
                    goal: Verdict::Lost,
                    ..outlook.await?
                };
                (Origin::Unsolvable(outlook), Pars::default())
            } else {
                let pars = move |solver: &mut Solver| solver.pars(puzzle);
                let pars = self
                    .pools
                    .ask_solver_for_par(asker, pars, |pars| pars.are_exact());
                (Origin::Pegs, pars.await?)
            };
            Ok::<_, Problem>(Challenge {
                puzzle,
                daily: None,
                origin,
                pars,
            })
        };
        let challenge = self.measured.get_or_insert_async(&puzzle, measure).await?;
        if challenge.origin == Origin::Pegs && challenge.pars.usual.is_none() {
            // A quieter moment may find a par.
            self.measured.remove(&puzzle);
        }
        Ok(challenge)
    }

    async fn verdict(&self, asker: UserId, puzzle: Puzzle) -> Result<Verdict> {
        let win = move |solver: &mut Solver| solver.winning_line(puzzle);
        Ok(
            match self.pools.ask_solver(asker, win, Answer::is_proved).await? {
                Answer::Yes(_) => Verdict::Possible,
                Answer::No => Verdict::Lost,
                Answer::Unsure => Verdict::Unsure,
            },
        )
    }

    /// Refuses a puzzle that is proved to be lost, with what would work instead.
    /// One that is only too hard to judge may be played, and is [`Verdict::Unsure`].
    pub async fn judge(&self, asker: UserId, puzzle: Puzzle) -> Result<Verdict> {
        if puzzle.start.peg_count() < 2 {
            return Err(BadPuzzle::TooFewPegs.into());
        }
        match self.verdict(asker, puzzle).await? {
            Verdict::Lost => {}
            playable => return Ok(playable),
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

/// The challenge of a classic start that can be solved, or of a level.
fn listed(puzzle: Puzzle) -> Option<Challenge> {
    if puzzle.start.is_classic() {
        return (!pars::is_lost(puzzle)).then(|| Challenge::standard(puzzle));
    }
    Level::all()
        .find(|level| level.puzzle() == puzzle)
        .map(Challenge::of_level)
}
